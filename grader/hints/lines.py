"""The lines of a wrong program to look at, found by experiments with its mutants."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from grader.author.mutants.schemata.protocol import Bounds, PlainRun, Switch
from grader.author.mutants.schemata.repairs import MARKS, is_clearing
from grader.author.mutants.schemata.schemata import Invoke, Schemata, build_schemata
from grader.cases.case import Case
from grader.hints.changes import KINDS, kind_of
from grader.hints.mend import Effort, Mender
from grader.hints.nearness import Gauge
from grader.hints.printing import lines_that_print
from grader.hints.python.mutants import python_schemata
from grader.hints.python.repairs import NUDGE
from grader.hints.suspects import suspects
from grader.judge.compare.verdict import Comparer
from grader.judge.result import Diagnosis
from grader.languages.known import PYTHON
from grader.languages.lexer import code_tokens, without_comments
from grader.languages.text import text_with_lf
from grader.run.driving.start import needed_code
from grader.run.limits import MIB, Limits
from grader.run.program import Program

_FEWEST_CASES = 2  # With one, many a wrong change passes.
_MOST_COSTLY, _MOST_ENDLESS, _MOST_MARKED = 2, 12, 8  # Cases.
# The counts bound the work. These only stop a server that a program has wrecked.
_LIMITS = Limits(cpu_seconds=3, wall_seconds=12, memory_bytes=1024 * MIB, output_bytes=64 * MIB)
# A case over the least steps is tried only if no cheaper one fails.
_COMPILED = Effort(1200, 6, Bounds(least_steps=1500, most_steps=30_000))
_IN_PYTHON = Effort(600, 3, Bounds(least_steps=250, most_steps=3000))


class _Run(NamedTuple):
    case: Case
    plain: PlainRun
    passes: bool


def lines_to_look_at(
    program: Program,
    cases: Sequence[Case],
    failed: Case,
    passed: Collection[Case],
    comparer: Comparer,
    invoke: Invoke,
) -> list[Diagnosis]:
    """Hints that each name a line, best first.

    `cases` are ones that the student may see, smallest first. When the program was judged, it
    failed `failed`, which is among them, and passed those in `passed`.
    """
    if program.language == PYTHON:
        effort, written = _IN_PYTHON, comparer.rules.output_files
        schemata = python_schemata(program, invoke, _LIMITS, written=written)
    else:
        effort = _COMPILED
        if program.driving:  # Without the student's own tests, as when it was graded.
            source = needed_code(program, program.driving.targets)
            program = replace(program, files={**program.files, program.entry: source})
        schemata = build_schemata(program, invoke, _LIMITS, most=effort.changes, repairing=True)
    bounds = effort.bounds
    reply = schemata and schemata.run([], [case.given for case in cases], bounds)
    if not (schemata and reply):
        return []
    gauge = Gauge(comparer)
    runs = [
        _Run(case, plain, gauge.passes(case, plain.printed))
        for case, plain in zip(cases, reply.plain, strict=True)
    ]
    finished = (run for run in runs if run.plain.steps <= bounds.most_steps)
    if any(run.case in passed and not run.passes for run in finished):
        return []  # It behaves otherwise among its mutants, so they would show nothing true.
    runs = _affordable(runs, failed, bounds)
    if len(runs) < _FEWEST_CASES or all(run.passes for run in runs):
        return []
    longest = max((run.plain.steps for run in runs if run.plain.printed is not None), default=0)
    bounds = bounds._replace(most_steps=min(bounds.most_steps, 3 * longest + bounds.least_steps))
    return list(_Locator(program, schemata, runs, gauge, effort._replace(bounds=bounds)).hints())


def _affordable(runs: list[_Run], failed: Case, bounds: Bounds) -> list[_Run]:
    """The cheap cases, and a few costly ones if none of those fails."""
    is_endless = any(run.case == failed and run.plain.steps > bounds.most_steps for run in runs)
    cheap: list[_Run] = []
    costly = []
    for run in runs:
        if run.plain.steps > bounds.most_steps:
            cheap += [run] * (is_endless and len(cheap) < _MOST_ENDLESS)
        elif run.plain.steps <= bounds.least_steps:
            cheap.append(run)
        elif not run.passes:
            costly.append(run)
    return cheap + costly[:_MOST_COSTLY] if all(run.passes for run in cheap) else cheap


class _Locator:
    def __init__(
        self, program: Program, schemata: Schemata, runs: list[_Run], gauge: Gauge, effort: Effort
    ) -> None:
        self._schemata, self._runs, self._gauge, self._effort = schemata, runs, gauge, effort
        self._changes = changes = schemata.changes
        self._failing = [run for run in runs if not run.passes]
        language, text = program.language, text_with_lf(program.source)
        reads = {*language.reads, *language.prompting_reads}
        self._reading = {token.line for token in code_tokens(text, language) if token.text in reads}
        self._source = source = without_comments(text, language).split("\n")
        self._kind = cache(lambda s: kind_of(changes[s], source[changes[s].line - 1], language))

    def hints(self) -> Iterator[Diagnosis]:
        """One change that mends it; else a slip of format; else several changes; else suspects."""
        cases = [run.case for run in self._runs]
        mender = Mender(self._schemata, cases, self._effort, self._gauge.nearness, self._rank)
        first = mender.round()
        yield from self._unset_variable()
        if first.mends:
            yield from self._mends("line_to_mend", first.mends)
            return
        slips = [run for run in self._failing if self._gauge.is_slip(run.case, run.plain.printed)]
        yield from (Diagnosis("line_of_slip", line=line) for line in self._printing(slips))
        if len(slips) == len(self._failing):
            return
        if mend := mender.longer_mend(first):
            yield from self._mends("lines_to_mend", mend)
            return
        # A change that spoils the reading asks another question, and may get its answer by luck.
        effects = [one for one in first.effects if one.gain > 0 or one.line not in self._reading]
        yield from suspects(
            failing=list(map(self._lines_run, self._failing)),
            passing=[self._lines_run(run) for run in self._runs if run.passes],
            changes=first._replace(effects=effects),
            printing=next(self._printing(self._failing), None),
        )

    def _rank(self, switch: Switch) -> int:
        return KINDS.index(self._kind(switch))

    def _lines_run(self, run: _Run) -> set[int]:
        slots = zip(self._schemata.lines, run.plain.reached, strict=False)
        return {line for line, is_reached in slots if is_reached}

    def _mends(self, kind: str, switches: Sequence[Switch]) -> Iterator[Diagnosis]:
        for switch in switches:
            if NUDGE in self._changes[switch].after:
                yield Diagnosis("spoiled_tie", line=self._changes[switch].line)
        for switch in switches:
            yield Diagnosis(kind, {"change": self._kind(switch)}, line=self._changes[switch].line)

    def _unset_variable(self) -> Iterator[Diagnosis]:
        """A variable is read before it is set, if clearing it where it is declared matters."""
        clearing = [switch for switch, change in self._changes.items() if is_clearing(change.code)]
        for switch, outputs in self._outputs(clearing, self._failing[:3]).items():
            change = self._changes[switch]
            name = re.split(r"\W", change.after)[0]
            # C++'s `vector<int> v(n)` parses as a function, and so seems to have no value.
            if outputs and not re.search(rf"\b{name}\s*\(", self._source[change.line - 1]):
                yield Diagnosis("unset_variable", {"subject": name}, line=change.line)
                return

    def _printing(self, runs: list[_Run]) -> Iterator[int]:
        """The lines that print the wrong parts of these runs' outputs."""
        marking = [switch for switch, change in self._changes.items() if MARKS[0] in change.after]
        runs = [run for run in runs if run.plain.printed][:_MOST_MARKED]
        outputs = self._outputs(marking, runs)
        for at, (case, plain, _) in enumerate(runs):
            marked = [
                (self._changes[s].line, each[at]) for s, each in outputs.items() if each.get(at)
            ]
            yield from lines_that_print(self._gauge.evidence(case, plain.printed or b""), marked)

    def _outputs(self, switches: list[Switch], runs: list[_Run]) -> dict[Switch, dict[int, bytes]]:
        """What each change prints, by the positions of the runs on which it makes a difference."""
        inputs = [run.case.given for run in runs]
        reply = (
            self._schemata.run(switches, inputs, self._effort.bounds) if switches and runs else None
        )
        return {
            switch: {at: printed or b"" for at, printed in differences}
            for switch, differences in zip(
                switches, reply.differences if reply else (), strict=False
            )
        }
