"""The grade, by VPL's arithmetic."""

from array import array
from collections.abc import Sequence

from grader.cases.case import Case
from grader.judge.result import GradeRange


def score(
    cases: Sequence[Case],
    passed: Sequence[bool],
    grade_range: GradeRange,
    *,
    all_or_nothing: bool = False,
) -> float:
    """Each failure costs its reduction, by default an equal share. There is a floor, no ceiling.

    A reduction in points is in points of `grade_range`, as in a VPL activity with that range.
    """
    if all_or_nothing:
        return grade_range.maximum if all(passed) else grade_range.minimum
    floor, grade = _single(grade_range.minimum), _single(grade_range.maximum)
    span = _single(grade - floor)
    for case, has_passed in zip(cases, passed, strict=True):
        if not has_passed:
            grade = max(floor, _single(grade - _cost(case, span, len(cases))))
    return round(grade, 2) + 0.0  # The sum turns -0.0 into 0.0.


def _cost(case: Case, span: float, count: int) -> float:
    if case.reduction is None:
        return _single(span / count)
    amount = _single(case.reduction.amount)
    return _single(_single(span * amount) / 100) if case.reduction.percent else amount


def _single(value: float) -> float:
    """VPL computes in single precision, which can change the second decimal."""
    return array("f", [value])[0]
