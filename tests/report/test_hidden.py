"""Nothing that a student is told depends on a hidden case, apart from its verdict."""

import json
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from grader.cases.case import Case
from grader.judge.answers import fingerprint, outputs_for
from grader.judge.exercise import Exercise, Mistake, Rules
from grader.judge.grade import judge_runs
from grader.judge.result import Diagnosis, Result, Status
from grader.judge.trial.trial import Runs
from grader.notebook import SuiteResult
from grader.report.html import render_html
from grader.report.json import FROM_VISIBLE, result_from_json, result_to_json
from grader.report.text import render_text
from grader.report.vpl import render_vpl
from grader.run.execution import Ending, Execution
from grader.run.program import Program


def in_a_notebook(result):
    shown = SuiteResult("en")
    shown.results.append(result)
    return str(shown), repr(shown.diagnoses), repr(shown.results)


def after_storing(result):
    return result_to_json(result_from_json(result_to_json(result, fingerprints=True)))


RENDERERS = [render_text, render_html, render_vpl, result_to_json, in_a_notebook, after_storing]
PROGRAM = Program("a.py", {"a.py": b"n = input('n: ')"})
ERRORS = ["KeyError: 7", "ZeroDivisionError", "NameError: name 'x' is not defined", "Oops: 12"]
SLIPS = ["Sum: {}", "sum: {}", "n: Sum: {}", "Sum:{}", "Total: {}", "Sum: {}.0", "{}\nSum: {}", ""]
MISTAKE = Mistake("shy", "Speak up.", {fingerprint(f"{n}\n"): fingerprint("0") for n in (1, 2, 3)})


def exited(stdout="", stderr="", code=0):
    return Execution(Ending.EXITED, code, stdout.encode(), stderr.encode(), 0, 0)


@st.composite
def runs(draw, verdict):
    """A case, and a run of it that earns this verdict."""
    number = draw(st.integers(1, 9) | st.integers(-(10**6), 10**6))
    case = Case("case", f"{number}\n", outputs_for([f"Sum: {number}"], Rules()))
    if verdict == "passed":
        return case, exited(f"Sum: {number}", draw(st.sampled_from(["", "debug"])))
    if verdict == "wrong":
        text = draw(st.sampled_from([*SLIPS[1:], "0", "Sum: {}1"]))
        return case, exited(text.replace("{}", str(number)))
    if verdict == "crashed":
        trace = f'  File "a.py", line {draw(st.integers(1, 99))}\n{draw(st.sampled_from(ERRORS))}'
        return case, exited(draw(st.sampled_from(["", "0"])), trace, draw(st.integers(1, 255)))
    return case, Execution(Ending(verdict), -9, str(number).encode(), b"", 0, 0)


@st.composite
def twin_results(draw):
    """Two results, whose hidden cases share nothing but their verdicts."""
    verdicts = st.sampled_from(["passed", "wrong", "wrong", "crashed", "timeout", "memory_limit"])
    plan = draw(st.lists(st.tuples(verdicts, st.booleans()), min_size=2, max_size=7))
    assume(any(hidden for _, hidden in plan))
    twins = [], []
    for verdict, hidden in plan:
        shared = draw(runs(verdict))
        for twin in twins:
            case, execution = draw(runs(verdict)) if hidden else shared
            twin.append((replace(case, fail_message="Hidden." if hidden else None), execution))
    return [judged(*zip(*twin, strict=True)) for twin in twins]


def judged(cases, executions):
    exercise = Exercise("e", cases, Rules(mistakes=(MISTAKE,)))
    return judge_runs(
        cases,
        [Runs(list(range(len(cases))), [executions])],
        program=PROGRAM,
        exercise=exercise,
        runner=None,
    )


@settings(max_examples=150)
@given(twin_results())
def test_every_renderer_shows_the_same_whatever_the_hidden_cases_hold(twins):
    one, other = twins
    for render in RENDERERS:
        assert render(one) == render(other), render.__name__
    assert not any(one.cases[at].hidden for cause in one.diagnoses for at in cause.cases)


@settings(max_examples=40)
@given(twin_results(), st.sampled_from(["missing_key", "too_small", "letter_case"]))
def test_what_the_first_release_stored_tells_nothing_of_them_either(twins, kind):
    stored = [result_to_json(twin, fingerprints=True) for twin in twins]
    everywhere = list(range(len(twins[0].cases)))
    stored[0]["diagnoses"].insert(
        0, {"kind": kind, "text": "!", "details": {}, "cases": everywhere}
    )
    for data in stored:
        del data[FROM_VISIBLE]
    one, other = map(result_from_json, stored)
    for render in RENDERERS:
        assert render(one) == render(other), render.__name__


def test_an_old_result_keeps_the_causes_that_its_visible_cases_show():
    visible = Case("", "1\n", outputs_for(["Sum: 1"], Rules()))
    cases = [visible, replace(visible, fail_message="!")]
    stored = result_to_json(judged(cases, [exited("n: Sum: 1")] * 2))
    del stored[FROM_VISIBLE]
    assert [(each.kind, each.cases) for each in result_from_json(stored).diagnoses] == [
        ("prompt", (0,))
    ]


def test_a_pattern_that_fails_does_not_show_a_hidden_answer():
    result = judged([Case("big", "", ("/(86420/",), fail_message="!")], [exited("1")])
    assert result.status is Status.ERROR
    assert "big" in result.message
    assert "86420" not in result.message


@pytest.mark.parametrize("render", RENDERERS)
def test_a_stored_diagnosis_of_a_deleted_kind_still_renders(render):
    stored = result_to_json(Result("e", Status.GRADED, 0.0))
    del stored[FROM_VISIBLE]
    stored["diagnoses"] = [{"kind": "offset", "text": "Off by two", "details": {}, "cases": [0]}]
    assert "Off by two" in json.dumps(render(result_from_json(stored)))
    textless = Result("e", Status.GRADED, 0.0, diagnoses=(Diagnosis("offset", {}, (0,)),))
    assert "case 1" not in json.dumps(render(textless))
