"""The lines of a wrong program to look at, found by experiments with its mutants."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from grader.author.mutants.schemata.protocol import Bounds, PlainRun, Switch
from grader.author.mutants.schemata.repairs import MARKS, is_clearing
from grader.author.mutants.schemata.schemata import Invoke, Schemata, build_schemata
from grader.cases.case import Case
from grader.cases.expected import readable
from grader.hints.changes import KINDS, kind_of
from grader.hints.mend import Mender, Round
from grader.hints.nearness import BUT_FOR_FORMAT, Gauge
from grader.hints.printing import line_that_prints
from grader.hints.python import python_schemata
from grader.hints.python_repairs import NUDGE
from grader.judge.compare.verdict import Comparer
from grader.judge.experiments.hints import MOST_LINES
from grader.judge.result import Diagnosis
from grader.languages.known import PYTHON
from grader.languages.lexer import without_comments
from grader.languages.text import text_with_lf
from grader.run.limits import MIB, Limits
from grader.run.program import Program

FEWEST_CASES = 2  # With one, many a wrong change passes.
_MOST_MUTANTS, _MOST_IN_PYTHON = 1200, 600
# A case that takes more than the least steps is tried only for want of a cheaper one that fails.
_BOUNDS = Bounds(least_steps=1500, most_steps=30_000)
_BOUNDS_IN_PYTHON = Bounds(least_steps=250, most_steps=3000)
_MOST_COSTLY = 2
# The counts bound the work. These only stop a server that a program has wrecked.
_LIMITS = Limits(cpu_seconds=6, wall_seconds=12, memory_bytes=1024 * MIB, output_bytes=64 * MIB)


def lines_to_look_at(
    program: Program, cases: Sequence[Case], failed: Case, comparer: Comparer, invoke: Invoke
) -> list[Diagnosis]:
    """Best first. The student may see the `cases`, which come smallest first and hold `failed`."""
    if program.language == PYTHON:
        bounds = _BOUNDS_IN_PYTHON
        schemata = python_schemata(program, invoke, _LIMITS, most=_MOST_IN_PYTHON, written=comparer.rules.output_files)
    else:
        bounds = _BOUNDS
        schemata = build_schemata(program, invoke, _LIMITS, most=_MOST_MUTANTS, repairing=True)
    reply = schemata and schemata.run([], [case.given for case in cases], bounds)
    if not (schemata and reply):
        return []
    gauge = Gauge(comparer)
    runs = _affordable(list(zip(cases, reply.plain, strict=True)), failed, gauge, bounds)
    longest = max((run.steps for _, run in runs if run.printed is not None), default=0)
    bounds = bounds._replace(most_steps=min(bounds.most_steps, 3 * longest + bounds.least_steps))
    return list(_Locator(program, schemata, runs, gauge, bounds).hints())


def _affordable(
    runs: list[tuple[Case, PlainRun]], failed: Case, gauge: Gauge, bounds: Bounds
) -> list[tuple[Case, PlainRun]]:
    """The cheap cases, and a few costly ones if none of those fails."""

    def fails(case: Case, run: PlainRun) -> bool:
        return gauge.nearness(case, run.printed) < 1

    is_endless = any(case == failed and run.steps > bounds.most_steps for case, run in runs)
    cheap: list[tuple[Case, PlainRun]] = []
    costly = []
    for case, run in runs:
        is_unfinished = run.steps > bounds.most_steps
        if run.steps <= bounds.least_steps or (is_unfinished and is_endless and len(cheap) < 12):
            cheap.append((case, run))
        elif fails(case, run) and not is_unfinished:
            costly.append((case, run))
    return cheap if any(fails(*each) for each in cheap) else cheap + costly[:_MOST_COSTLY]


class _Locator:
    def __init__(
        self,
        program: Program,
        schemata: Schemata,
        runs: list[tuple[Case, PlainRun]],
        gauge: Gauge,
        bounds: Bounds,
    ) -> None:
        self._schemata, self._runs, self._gauge, self._bounds = schemata, runs, gauge, bounds
        self._failing = [(case, run) for case, run in runs if gauge.nearness(case, run.printed) < 1]
        source = without_comments(text_with_lf(program.source), program.language).split("\n")
        changes = schemata.changes
        self._kind = cache(
            lambda s: kind_of(changes[s], source[changes[s].line - 1], program.language)
        )

    def hints(self) -> Iterator[Diagnosis]:
        if not self._failing or len(self._runs) < FEWEST_CASES:
            return
        nearness = self._gauge.nearness
        cases = [case for case, _ in self._runs]
        mender = Mender(self._schemata, cases, self._bounds, nearness, self._rank)
        first = mender.round()
        yield from self._unset_variable()
        if first.mends:
            yield from self._changes("line_to_mend", first.mends)
            return
        slips = [
            each for each in self._failing if nearness(each[0], each[1].printed) == BUT_FOR_FORMAT
        ]
        yield from self._printing("line_of_slip", slips)
        if len(slips) == len(self._failing):
            return
        if mend := mender.longer_mend(first):
            yield from self._changes("lines_to_mend", mend)
            return
        yield from (
            Diagnosis("line_that_helps", line=line) for line in self._lines(_helpful(first))
        )
        yield from self._only_failing()
        mending = self._lines([effect.switch for effect in first.effects if effect.mended])
        yield from (Diagnosis("line_that_matters", line=line) for line in mending)
        if len(set(mending)) < MOST_LINES:
            yield from self._printing("line_of_output", self._failing[:1])

    def _lines(self, switches: Sequence[Switch]) -> list[int]:
        return [self._schemata.changes[switch].line for switch in switches]

    def _rank(self, switch: Switch) -> int:
        return KINDS.index(self._kind(switch))

    def _changes(self, kind: str, switches: Sequence[Switch]) -> Iterator[Diagnosis]:
        changes = self._schemata.changes
        for switch in switches:
            if NUDGE in changes[switch].after:
                yield Diagnosis("spoiled_tie", line=changes[switch].line)
        for switch in switches:
            yield Diagnosis(kind, {"change": self._kind(switch)}, line=changes[switch].line)

    def _unset_variable(self) -> Iterator[Diagnosis]:
        """A variable is read before it is set, if clearing it where it is declared matters."""
        changes = self._schemata.changes
        clearing = [switch for switch, change in changes.items() if is_clearing(change.code)]
        inputs = [case.given for case, _ in self._failing[:3]]
        reply = self._schemata.run(clearing, inputs, self._bounds) if clearing else None
        for switch, differences in zip(clearing, reply.differences if reply else (), strict=False):
            if differences:
                name = re.split(r"\W", changes[switch].after)[0]
                yield Diagnosis("unset_variable", {"subject": name}, line=changes[switch].line)
                return

    def _printing(self, kind: str, runs: list[tuple[Case, PlainRun]]) -> Iterator[Diagnosis]:
        changes = self._schemata.changes
        marking = [switch for switch, change in changes.items() if MARKS[0] in change.after]
        runs = [(case, run) for case, run in runs[:8] if run.printed]
        reply = self._schemata.run(marking, [case.given for case, _ in runs], self._bounds)
        if reply is None:
            return
        for at, (case, run) in enumerate(runs):
            marked = [
                (changes[switch].line, printed)
                for switch, differences in zip(marking, reply.differences, strict=True)
                for position, printed in differences
                if position == at and printed
            ]
            if line := line_that_prints(readable(case.outputs[0]), run.printed or b"", marked):
                yield Diagnosis(kind, line=line)

    def _only_failing(self) -> Iterator[Diagnosis]:
        """The lines that most failing inputs run and no passing one, if they are few."""

        def reached(run: PlainRun) -> set[int]:
            return {
                line for line, ran in zip(self._schemata.lines, run.reached, strict=False) if ran
            }

        failing = [reached(run) for _, run in self._failing]
        passing = [reached(run) for case, run in self._runs if (case, run) not in self._failing]
        suspects = sorted(set[int]().union(*failing).difference(*passing))
        common = [
            line for line in suspects if 2 * sum(line in each for each in failing) >= len(failing)
        ]
        if len(passing) > FEWEST_CASES and len(common) <= MOST_LINES:
            yield from (Diagnosis("line_of_failures", line=line) for line in common)


def _helpful(first: Round) -> list[Switch]:
    """The changes that mend the most cases and spoil none, if that is at least half of them."""
    harmless = [effect for effect in first.effects if not effect.spoiled]
    enough = max(first.failing / 2, 2, *(effect.mended for effect in harmless))
    return [effect.switch for effect in harmless if effect.mended >= enough]
