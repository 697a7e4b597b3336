"""Saying what is wrong with a program, once for each cause, from what its runs have shown.

A slip of format is confirmed by undoing it and passing, and a crash by its traceback. To add a
cause, return a `Diagnosis` from one of the modules here, and add `diagnosis.KIND` to
`report/locales/`. What needs more runs of the program is in `grader.hints`.

Of a hidden case only the verdict comes in here, so nothing else of it can come out.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from grader.cases.case import Case
from grader.judge.diagnosis.crashes import crash_cause, ran_to_its_end
from grader.judge.diagnosis.limits import limits_reached
from grader.judge.diagnosis.mistakes import reproduced_mistakes
from grader.judge.diagnosis.slips import slips_in
from grader.judge.exercise import Mistake
from grader.judge.result import Diagnosis, Failure, Verdict
from grader.run.program import Program


def diagnose(
    verdicts: Sequence[Verdict],
    failures: Mapping[int, Failure],
    visible: Mapping[int, Case],
    program: Program | None = None,
    mistakes: Sequence[Mistake] = (),
    practice: Sequence[Case] = (),
) -> tuple[Diagnosis, ...]:
    """The instructor's named mistakes first, then other causes, the most widespread first.

    `verdicts` are those of all the cases. `visible` has the visible ones by their positions, and
    `failures` those of them that failed. The answers of the `practice` cases tell a slip from an
    answer that suits another input.
    """
    named = reproduced_mistakes(failures, visible, mistakes)
    explained = {position for mistake in named for position in mistake.cases}
    outputs = {at: each.evidence for at, each in failures.items() if ran_to_its_end(each)}
    crashes = (
        replace(cause, cases=(position,))
        for position, (evidence, verdict) in failures.items()
        if verdict is Verdict.CRASHED and position not in outputs
        if (cause := crash_cause(evidence, program))
    )
    causes = _merged([*crashes, *slips_in(outputs, [*visible.values(), *practice], program)])
    return (
        *named,
        *(cause for cause in causes if not explained.issuperset(cause.cases)),
        *limits_reached(verdicts, failures),
    )


def _merged(causes: Iterable[Diagnosis]) -> list[Diagnosis]:
    """One for each kind and line, with the example of its first case."""
    merged: dict[tuple[str, int | None], Diagnosis] = {}
    for cause in causes:
        first = merged.setdefault((cause.kind, cause.line), cause)
        if first is not cause:
            merged[cause.kind, cause.line] = replace(first, cases=first.cases + cause.cases)
    return sorted(merged.values(), key=lambda cause: -len(cause.cases))
