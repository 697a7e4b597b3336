import json
import shutil
from contextlib import closing

import pytest

from grader.classroom.gradebook import Move, weighted_total
from grader.classroom.ledger.ledger import Ledger
from grader.errors import GraderError
from grader.run.runner import Runner
from tests.classroom.samples import DOUBLE, ERROR, FULL, HALF, MISSING, RIGHT, SUITES, zipped

CLASS = {
    "class/ana/EP07_03.py": RIGHT,
    "class/ana/double.py": DOUBLE,
    "class/bia/EP07_03.py": HALF,
    "class/bia/double.py": DOUBLE + "# Mine",
}
TITLES = "student,exercise,file,grade,note\n"


@pytest.fixture(autouse=True)
def _a_class(desk):
    desk.write(CLASS)


def ran(book):
    return [
        (book.students[person].label, name)
        for person, name, found in book.standings()
        if found.attempt and found.attempt.id in book.ran
    ]


def test_the_files_have_the_promised_shape(desk):
    desk.grade(max_grade=10)
    assert desk.table() == [
        ["student", "EP07_03", "double", "total"],
        ["ana", "10", "10", "10"],
        ["bia", "5", "10", "7.50"],
    ]
    assert json.loads((desk.out / "results.json").read_bytes())["format"] == 1
    cases = desk.entries()["bia", "EP07_03"]["cases"]
    assert [(case["name"], case["verdict"]) for case in cases] == [
        ("small", "passed"),
        ("secret", "wrong_output"),
    ]
    assert not (desk.out / "report.html").exists()


def test_the_total_is_weighted_and_waits_for_every_grade_that_counts():
    assert weighted_total([100, 50], [3, 1]) == 87.5
    assert weighted_total([100, None], [3, 1]) is None
    assert weighted_total([100, None], [3, 0]) == 100


def test_only_what_changed_runs_again(desk):
    assert len(ran(desk.grade())) == 4
    before = (desk.out / "results.json").read_bytes()
    assert ran(desk.grade()) == []
    assert (desk.out / "results.json").read_bytes() == before

    desk.write({"class/bia/EP07_03.py": RIGHT + "# Mended"})
    book = desk.grade()
    assert (ran(book), book.moves) == ([("bia", "EP07_03")], [Move("bia", "EP07_03", 50, 100)])

    desk.write({"casos/double.cases": SUITES["double"].replace("4", "5")})
    assert ran(desk.grade()) == [("ana", "double"), ("bia", "double")]
    assert len(ran(desk.grade(force=True))) == 4


def test_new_limits_regrade_and_a_new_weight_does_not(desk):
    spec = "input:\n  - n: {int: [1, 9]}\n"
    desk.grade()
    desk.write({"generators/double.yaml": spec + "weight: 3\n"})
    assert ran(desk.grade()) == []
    assert desk.table()[2] == ["bia", "50", "100", "87.50"]
    desk.write({"generators/double.yaml": spec + "limits: {seconds: 1}\n"})
    assert ran(desk.grade()) == [("ana", "double"), ("bia", "double")]


@pytest.mark.needs("node")
def test_a_missing_toolchain_is_an_error_until_it_is_installed(desk, monkeypatch):
    desk.write({"class/caio/double.js": "console.log(4)"})
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(desk.root))
        with Runner() as without_node:
            desk.grade(runner=without_node)
    assert desk.outcomes("double") == {"ana": FULL, "bia": FULL, "caio": ERROR}
    assert ran(desk.grade()) == [("caio", "double")]
    assert desk.outcomes("double")["caio"] == FULL


def test_an_interrupted_run_leaves_the_old_files_and_resumes(desk):
    desk.grade()
    before = desk.table()
    desk.write({name: code + "\nprint(0)" for name, code in CLASS.items()})

    def interrupt(stage, done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        desk.grade(progress=interrupt)
    assert desk.table() == before
    assert len(ran(desk.grade())) <= 2
    assert desk.table()[1] == ["ana", "0", "0", "0"]


@pytest.mark.parametrize("without_store", [False, True])
def test_a_partial_run_loses_nothing(desk, without_store):
    desk.grade(grades_only=False)
    desk.write({"results/my notes.txt": "Mine", "results/feedback/extra.html": "Mine"})
    before = desk.entries()
    if without_store:
        shutil.rmtree(desk.out / ".grader")  # Then results.json is all that is left.
    desk.write({"late/ana/main.py": "print(5)"})
    desk.grade("late", exercises=["double"], grades_only=False)
    assert desk.table()[1:] == [["ana", "100", "0", "50"], ["bia", "50", "100", "75"]]
    assert desk.entries()["bia", "EP07_03"]["cases"] == before["bia", "EP07_03"]["cases"]
    assert (desk.out / "my notes.txt").exists()
    assert (desk.out / "feedback/extra.html").exists()


def test_one_download_for_each_exercise_adds_up(desk):
    for exercise, code, students in [("EP07_03", HALF, "12"), ("double", DOUBLE, "23")]:
        files = {f"Sá Ana {n} ana{n}/2026-03-01-14-05-09/main.py": code for n in students}
        desk.write({"vpl.zip": zipped(files)})
        desk.grade("vpl.zip", exercises=[exercise])
    assert [line[1:4] for line in desk.table()[1:]] == [
        ["1", "50", "0"],
        ["2", "50", "100"],
        ["3", "0", "100"],
    ]


def test_a_results_file_of_another_origin_is_not_overwritten(desk):
    desk.write({"results/results.json": '{"mine": true}'})
    with pytest.raises(GraderError, match="Move it away"):
        desk.grade()
    assert (desk.out / "results.json").read_text() == '{"mine": true}'


@pytest.mark.parametrize("path", ["results/overrides.csv", "elsewhere.csv"])
def test_overrides_pick_a_file_or_set_a_grade_and_survive_regrading(desk, path):
    overrides = TITLES.replace(",", ";") + "ANA;ep7_3;old/EP07_03.py;;\nbia;double;;72,5;Late\n"
    desk.write({"class/ana/old/EP07_03.py": HALF, path: overrides})
    desk.grade(overrides=desk.root / path if path == "elsewhere.csv" else None)
    for options in ({}, {"force": True}, {"exercises": ["EP07_03"]}):
        desk.grade(**options)
        assert [line[1:3] for line in desk.table()[1:]] == [["50", "100"], ["50", "72.50"]]
    assert desk.entries()["bia", "double"]["override"] == "Late"
    (desk.root / path).unlink()
    desk.grade()
    assert [line[1:3] for line in desk.table()[1:]] == [["", "100"], ["50", "100"]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("zoe,double,,50,", "'zoe' is not in this class"),
        ("ana,triple,,50,", "no exercise 'triple'"),
        ("ana,double,,150,", "not a number from 0 to 100"),
        ("ana,double,,,", "neither a file nor a grade"),
        ("ana,double,,72,5,Late", "more cells than titles"),
    ],
)
def test_a_bad_override_is_refused_with_its_line(desk, line, message):
    desk.write({"results/overrides.csv": TITLES + line})
    with pytest.raises(GraderError, match=f"overrides.csv:2: .*{message}"):
        desk.grade()


def test_late_work_adds_to_the_gradebook_and_an_old_download_does_not_displace_it(desk):
    desk.write({"late/caio/double.py": DOUBLE, "late/bia/EP07_03.py": RIGHT})
    for source in ("class", "late", "late", "class"):
        desk.grade(source)
    assert desk.outcomes("double") == {"ana": FULL, "bia": FULL, "caio": FULL}
    assert desk.outcomes() == {"ana": FULL, "bia": FULL, "caio": MISSING}


def test_a_file_that_is_put_back_counts_again(desk):
    for code, grade in [(HALF, 50), (RIGHT, 100), (HALF, 50)]:
        desk.write({"class/bia/EP07_03.py": code})
        desk.grade()
        assert desk.outcomes()["bia"] == ("graded", grade)


def test_a_second_section_in_the_same_folder_keeps_the_first_and_follows_a_mended_suite(desk):
    desk.grade()
    shutil.rmtree(desk.root / "class")
    desk.write({"class/caio/double.py": DOUBLE})
    desk.grade(exercises=["double"])
    assert desk.outcomes() == {"ana": FULL, "bia": ("graded", 50), "caio": MISSING}
    desk.write({"casos/EP07_03.cases": SUITES["EP07_03"].partition("case=secret")[0]})
    assert desk.grade(exercises=["double"]).moves == [Move("bia", "EP07_03", 50, 100)]


def test_a_suite_that_cannot_be_read_marks_its_grades_and_stops_no_other(desk):
    desk.grade()
    desk.write({"generators/EP07_03.yaml": "limits: ["})
    [note] = desk.grade(exercises=["double"]).notes
    assert "older suite for ana, bia" in note and "EP07_03.yaml" in note
    assert desk.entries()["bia", "EP07_03"]["outdated"]
    assert desk.table()[2] == ["bia", "50", "100", "75", "EP07_03"]


def test_a_download_can_be_withdrawn_and_a_student_removed(desk):
    desk.write({"late/caio/double.py": DOUBLE, "late/bia/EP07_03.py": RIGHT})
    desk.grade()
    before = desk.table()
    desk.grade("late")
    desk.grade("late", withdraw=True)
    assert desk.table() == before
    desk.grade(None, remove=["BIA"])
    assert desk.table() == before[:2]


@pytest.mark.parametrize(("typed", "first"), [("9", 10), ("9", None), ("9/10", 20), ("90 %", 20)])
def test_an_override_keeps_what_it_was_out_of(desk, typed, first):
    desk.grade(max_grade=10)
    desk.write({"results/overrides.csv": f"{TITLES}bia,EP07_03,,{typed},"})
    desk.grade(max_grade=first)
    desk.grade(max_grade=100)
    assert desk.outcomes()["bia"] == ("graded", 90)


def test_a_grade_that_is_set_for_an_unreadable_file_is_not_called_no_grade(desk):
    desk.write(
        {"class/caio/double.pdf": "%PDF", "results/overrides.csv": f"{TITLES}caio,double,,70,"}
    )
    desk.grade(grades_only=False, exercises=["double"])
    page = (desk.out / "feedback/caio.html").read_text(encoding="utf-8")
    assert "Your instructor set this grade" in page
    assert "70/100" in page
    assert "no grade" not in page


def test_a_named_overrides_file_adds_to_the_folders_own(desk):
    desk.write({"results/overrides.csv": f"{TITLES}ana,double,,10,\nbia,double,,20,"})
    desk.write({"more.csv": f"{TITLES}bia,double,,30,"})
    [note] = desk.grade(overrides=desk.root / "more.csv").notes
    assert "more.csv:2 takes the place of" in note
    assert desk.outcomes("double") == {"ana": ("graded", 10), "bia": ("graded", 30)}


def test_an_override_picks_a_file_that_was_named_after_another_exercise(desk):
    desk.write({"class/caio/double.py": RIGHT})
    desk.write({"results/overrides.csv": f"{TITLES}caio,EP07_03,double.py,,"})
    desk.grade()
    assert desk.outcomes()["caio"] == FULL
    desk.write({"results/overrides.csv": TITLES})
    desk.grade()
    assert desk.outcomes()["caio"] == MISSING


def test_a_withdrawn_override_leaves_a_row_that_is_not_graded_again(desk):
    desk.write({"results/overrides.csv": TITLES + "bia,EP07_03,,80,"})
    desk.grade()
    desk.write({"results/overrides.csv": TITLES})
    assert desk.grade(exercises=["double"]).moves == [Move("bia", "EP07_03", 80, 50)]
    assert "override" not in desk.entries()["bia", "EP07_03"]


def test_feedback_that_new_grades_outdate_is_removed(desk):
    desk.grade(grades_only=False)
    desk.write({"results/feedback/extra.html": "Mine"})
    desk.grade()
    assert (desk.out / "report.html").exists() and (desk.out / "feedback/bia.html").exists()
    desk.write({"class/bia/EP07_03.py": RIGHT})
    desk.grade()
    left = {path.name for path in [*desk.out.glob("[!.]*"), *desk.out.glob("feedback/*")]}
    assert left == {"grades.csv", "results.json", "feedback", "extra.html"}


def test_a_download_that_answers_nothing_is_a_question(desk):
    desk.write({"lab/ana/main.py": RIGHT, "lab/bia/main.py": HALF})
    with pytest.raises(GraderError, match=r"main.py.*--exercise"):
        desk.grade("lab")
    assert not (desk.out / "grades.csv").exists()
    desk.grade("lab", exercises=["EP07_03"])
    assert desk.table()[1:] == [["ana", "100", "100"], ["bia", "50", "50"]]


def test_a_library_that_several_import_is_named(desk):
    desk.write({f"class/{name}/double.py": f"import absent_kit # {name}" for name in "xy"})
    [note] = desk.grade().notes
    assert "2 programs for double import absent_kit" in note


def test_a_preview_names_the_input_that_moves_each_grade_and_changes_nothing(desk):
    desk.write({"results/overrides.csv": f"{TITLES}ana,double,,10,"})
    desk.grade(grades_only=False)

    def state():
        files = {path: path.read_bytes() for path in desk.out.glob("**/*.[chjz]*")}
        with closing(Ledger(desk.out)) as ledger:
            return files, ledger.attempts()

    before = state()
    desk.write({"casos/double.cases": SUITES["double"] + 'case=odd\ninput=3\noutput="7"\n'})
    desk.write({"casos/EP07_03.cases": SUITES["EP07_03"].partition("case=secret")[0]})
    assert desk.grade(None, preview=True).moves == [
        Move("bia", "EP07_03", 50, 100, "no longer fails 'secret'"),
        Move("bia", "double", 100, 50, "now fails 'odd', with the input '3'"),
    ]
    assert state() == before


def test_a_named_overrides_file_moves_with_the_course(desk, tmp_path_factory):
    desk.write({"class/ana/double.py": DOUBLE, "o.csv": "student,exercise,grade\nana,double,7"})
    desk.grade(exercises=["double"], overrides=desk.root / "o.csv").ledger.close()
    desk.root = desk.root.rename(tmp_path_factory.mktemp("moved") / "course")
    desk.out = desk.root / "results"
    desk.grade(None)
    assert desk.outcomes("double")["ana"] == ("graded", 7)
