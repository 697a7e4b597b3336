from grader.cases.read import parse_cases
from grader.course.folder import Course
from grader.exchange.vpl.export import export_exercise
from grader.judge.result import GradeRange
from grader.judge.score import score
from tests.classroom.samples import HALF, SUITES, write_tree


def test_the_hook_and_stock_vpl_give_nothing_for_half(tmp_path, evaluate):
    files = {"casos/sum.cases": SUITES["EP07_03"], "course.yaml": "grade: all or nothing"}
    write_tree(tmp_path / "course", files)
    exported = export_exercise(Course(tmp_path / "course"), "sum").files
    hook = {"vpl_evaluate.sh": exported["vpl_evaluate.sh"]}
    evaluation = evaluate({"sum.py": HALF}, beside=hook)
    assert "1/2" in evaluation.report and evaluation.grade == 0
    stock = parse_cases(exported["vpl_evaluate.cases"], source="stock")
    assert [score(stock, [True, last], GradeRange()) for last in (False, True)] == [0, 100]
