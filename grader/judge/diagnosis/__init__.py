"""Saying what is wrong with a program, once for each cause.

Each module here finds one family of causes, and stays silent when in doubt. To add a cause,
return a `Finding` from one of them and put `diagnosis.KIND` in the message catalogues.

A hidden case can only select one of the fixed sentences. Details come from visible cases alone.
"""

from collections.abc import Mapping, Sequence

from grader.judge.attempt import Attempt
from grader.judge.diagnosis.crashes import crash_findings
from grader.judge.diagnosis.finding import Finding
from grader.judge.diagnosis.mistakes import reproduced_mistakes
from grader.judge.diagnosis.output import OutputReader
from grader.judge.diagnosis.pointers import where_it_fails
from grader.judge.diagnosis.prompts import Prompts
from grader.judge.diagnosis.values import value_findings
from grader.judge.exercise import Mistake
from grader.judge.result import Diagnosis, Verdict
from grader.run.program import Program


def diagnose(
    attempts: Sequence[Attempt], program: Program, mistakes: Sequence[Mistake]
) -> tuple[Diagnosis, ...]:
    """The instructor's named mistakes first, then other causes, the most widespread first."""
    named = reproduced_mistakes(attempts, mistakes)
    explained = {position for mistake in named for position in mistake.cases}
    reader = OutputReader(attempts, Prompts(program))
    findings, readings = {}, {}
    for position, attempt in enumerate(attempts):
        if attempt.evidence and attempt.verdict is Verdict.CRASHED:
            findings[position] = crash_findings(attempt.evidence)
        elif attempt.evidence and attempt.verdict is Verdict.WRONG_OUTPUT:
            readings[position] = reader.read(attempt.evidence, attempt.execution.stdout)
    causes = _shared_causes(findings | value_findings(readings, attempts), attempts)
    found = (*named, *(cause for cause in causes if not explained.issuperset(cause.cases)))
    return found or where_it_fails(attempts, readings)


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
