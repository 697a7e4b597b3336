"""Agreement with what VPL's own evaluators were recorded to do."""

import json

import pytest

from grader import matches, read_cases
from grader.cases.case import Evaluator


def rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.mark.parametrize("evaluator", Evaluator)
def test_every_recorded_verdict(shared, evaluator):
    recorded = rows(shared / "vpl/verdicts.jsonl")
    verdicts = [matches(row["expected"], row["printed"], evaluator=evaluator) for row in recorded]
    assert len(recorded) == 900
    assert verdicts == [row[evaluator.value] for row in recorded]


def test_every_published_file(shared):
    recorded = rows(shared / "vpl/cases/parsed.jsonl")
    assert recorded
    for row in recorded:
        cases = read_cases(shared / "vpl/cases" / row["file"])
        assert [as_recorded(case) for case in cases] == row["cases"], row["file"]


def as_recorded(case):
    reduction = case.reduction
    points = reduction and pytest.approx(reduction.amount / (10 if reduction.percent else 1), 1e-4)
    return {"name": case.name, "input": case.input, "outputs": [*case.outputs], "reduction": points}
