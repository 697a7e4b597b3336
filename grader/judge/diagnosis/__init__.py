"""Saying what is wrong with a program, once for each cause.

Each module here finds one family of causes, and stays silent when in doubt. To add a cause,
return a `Finding` from one of them and put `diagnosis.KIND` in `report/locales/`.

A hidden case can only select one of the fixed sentences. Details come from visible cases alone.
"""

from collections.abc import Mapping, Sequence

from grader.judge.attempt import Attempt
from grader.judge.diagnosis.conditions import shared_condition
from grader.judge.diagnosis.crashes import crash_findings, endless_runs
from grader.judge.diagnosis.fields import table_of
from grader.judge.diagnosis.finding import Finding
from grader.judge.diagnosis.mistakes import reproduced_mistakes
from grader.judge.diagnosis.output import OutputReader
from grader.judge.diagnosis.pointers import wrong_answers
from grader.judge.diagnosis.prompts import Prompts
from grader.judge.diagnosis.relations import related_answer
from grader.judge.diagnosis.values import WrongOutput, value_findings
from grader.judge.exercise import Mistake
from grader.judge.result import Diagnosis, Verdict
from grader.run.program import Program

# These describe the output, and leave open why it is so.
SYMPTOMS = {"value_count", "missing_text", "missing_lines", "no_output"}
# A wrong answer in words or symbols can look like one of these.
LOOKALIKES = {"value_count", "misspelt_label", "punctuation", "letter_case"}


def diagnose(
    attempts: Sequence[Attempt], program: Program, mistakes: Sequence[Mistake]
) -> tuple[Diagnosis, ...]:
    """The instructor's named mistakes first, then other causes, the most widespread first."""
    named = reproduced_mistakes(attempts, mistakes)
    explained = {position for mistake in named for position in mistake.cases}
    crashes, wrong_outputs = _read(attempts, program)
    puzzling = sum(not (each.findings or each.values) for each in wrong_outputs.values())
    causes = [
        cause
        for cause in _shared_causes(crashes | value_findings(wrong_outputs, attempts), attempts)
        if not explained.issuperset(cause.cases)
        and (cause.kind not in LOOKALIKES or len(cause.cases) > puzzling)
    ]
    if named or any(cause.kind not in SYMPTOMS for cause in causes):
        return (*named, *causes)
    table = table_of(attempts, wrong_outputs)
    if related := related_answer(table):
        return (*(cause for cause in causes if cause.kind != "value_count"), *related)
    condition = shared_condition(attempts, program) or endless_runs(attempts)
    return (*causes, *condition, *(() if causes else wrong_answers(table)))


def _read(
    attempts: Sequence[Attempt], program: Program
) -> tuple[dict[int, list[Finding]], dict[int, WrongOutput]]:
    """What each crash says and what each wrong output shows, by the case's position."""
    reader = OutputReader(attempts, Prompts(program))
    crashes, wrong_outputs = {}, {}
    for position, attempt in enumerate(attempts):
        if attempt.evidence and _ran_to_its_end(attempt):
            wrong_outputs[position] = reader.read(attempt.evidence, attempt.execution.stdout)
        elif attempt.evidence and attempt.verdict is Verdict.CRASHED:
            crashes[position] = crash_findings(attempt.evidence)
    return crashes, wrong_outputs


def _ran_to_its_end(attempt: Attempt) -> bool:
    """A `void main` in C ends with any exit code, which makes a wrong output count as a crash."""
    run = attempt.execution
    if attempt.verdict is Verdict.CRASHED:
        return run.exit_code > 0 and bool(run.stdout) and not run.stderr
    return attempt.verdict is Verdict.WRONG_OUTPUT


def _shared_causes(
    findings: Mapping[int, Sequence[Finding]], attempts: Sequence[Attempt]
) -> list[Diagnosis]:
    positions: dict[str, set[int]] = {}
    examples: dict[str, Mapping[str, str]] = {}
    for position, found in findings.items():
        for kind, details in found:
            positions.setdefault(kind, set()).add(position)
            if not attempts[position].case.hidden:
                examples.setdefault(kind, details)
    causes = [
        Diagnosis(kind, examples.get(kind, {}), tuple(sorted(cases)))
        for kind, cases in positions.items()
    ]
    return sorted(causes, key=lambda cause: -len(cause.cases))
