import json

from grader.cases.case import Case, Evaluator, Reduction
from grader.judge.exercise import Exercise, Match, Mistake, Rules
from grader.judge.stored import exercise_from_json, exercise_to_json
from grader.run.limits import Limits
from grader.run.program import Program


def test_an_exercise_survives_json():
    checker = Program("check.py", {"check.py": b"\xff"})
    mistakes = (Mistake("name", "hint", {"a": "b"}),)
    rules = Rules(Limits(cpu_seconds=5), Match.CHECKER, 0.5, checker, mistakes, 2.0, 3)
    cases = (
        Case("é", "1\n", ("2", "3"), Reduction(5, True), "no", "a", "run", ("-x",), 4, True, 0.5),
        Case("", "", ()),
    )
    exercise = Exercise("e", cases, rules, {"data/image": b"\0\x89"}, Evaluator.GIOTES)
    assert exercise_from_json(json.loads(json.dumps(exercise_to_json(exercise)))) == exercise
