import json

import pytest

from grader.cases.case import Case, Evaluator, Reduction
from grader.course.stamp import Stamp, parse_stamp, stamp_bytes
from grader.errors import GraderError
from grader.judge.exercise import Exercise, Match, Mistake, Rules
from grader.judge.stored import exercise_from_json, exercise_to_json
from grader.run.limits import Limits
from grader.run.program import Program


def test_an_exercise_survives_json():
    checker = Program("check.py", {"check.py": b"\xff"})
    mistakes = (Mistake("name", "hint", {"a": "b"}),)
    rules = Rules(
        Limits(cpu_seconds=5), Match.CHECKER, 0.5, checker, mistakes, weight=2.0, withheld_cases=3
    )
    cases = (
        Case("é", "1\n", ("2", "3"), Reduction(5, True), "no", "a", "run", ("-x",), 4, True, 0.5),
        Case("", "", ()),
    )
    exercise = Exercise("e", cases, rules, {"data/image": b"\0\x89"}, Evaluator.GIOTES)
    assert exercise_from_json(json.loads(json.dumps(exercise_to_json(exercise)))) == exercise


@pytest.mark.parametrize("edit", [{"tolerance": "small"}, {"limits": {"cpu_seconds": "2 s"}}])
def test_a_stamp_with_text_for_a_number_is_refused(edit):
    stamp = json.loads(stamp_bytes(Stamp("", Rules())))
    stamp["rules"] |= edit
    with pytest.raises(GraderError, match="not as the grader wrote it"):
        parse_stamp(json.dumps(stamp).encode(), source="sum.json")
