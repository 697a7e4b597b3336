"""Under "Based on", VPL joins the base activity's script and the activity's own."""

import pytest

from grader.cases.read import parse_cases
from grader.exchange.vpl.script import hook_script
from grader.judge.exercise import Exercise

CUSTOM = b"""printf '#!/bin/sh\\necho "Grade :=>> 7"' > vpl_execution; chmod +x vpl_execution\n"""


def hook_expecting(answer):
    suite = f'case=a\ninput=2\noutput="{answer}"\n'.encode()
    return hook_script(Exercise("double", parse_cases(suite, source="double.cases")))


@pytest.mark.parametrize(("own", "grade"), [(None, 10), (CUSTOM, 7), (b"\n", 0)])
def test_the_activitys_own_hook_wins(evaluate, own, grade):
    joined = hook_expecting(5) + (own or hook_expecting(4))
    program = {"double.py": "print(2 * int(input()))"}
    assert evaluate(program, beside={"vpl_evaluate.sh": joined}).grade == grade
