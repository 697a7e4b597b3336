"""A schemata behind the generator's interface for running mutants."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from grader.author.harness.client import Observation
from grader.author.mutants.edit import Edit
from grader.author.mutants.runner import Difference, Mutant, MutantRunner
from grader.author.mutants.schemata.dialects import DIALECTS
from grader.author.mutants.schemata.misreadings import misreadings_for
from grader.author.mutants.schemata.protocol import Bounds, Switch
from grader.author.mutants.schemata.schemata import Schemata, build_schemata
from grader.author.mutants.schemata.slots import Alternative
from grader.author.reference.programs import WarmPrograms
from grader.cases.case import Input
from grader.cases.text import decode, encode
from grader.judge.answers import lines_of
from grader.run.execution import Invocation
from grader.run.limits import MIB, Limits
from grader.run.program import Program

MOST_MUTANTS = 900
_STEP = 8  # Statements that take about as long as one step in the Python harness.
_SERVER_LIMITS = Limits(
    cpu_seconds=120, wall_seconds=600, memory_bytes=2048 * MIB, output_bytes=256 * MIB
)
_LEAST_RUNS = 4000  # That are worth a second core, which needs a build of its own.


def schemata_runner(
    reference: Program,
    programs: WarmPrograms,
    limits: Limits,
    samples: Sequence[Input] = (),
    most: int = MOST_MUTANTS,
) -> "SchemataRunner | None":
    """None if the reference cannot be built so, or then answers the first `samples` otherwise."""
    schemata = build_schemata(reference, programs.invoke, _SERVER_LIMITS, most=most)
    if schemata is None:
        return None
    run_cost = DIALECTS[reference.language.name].run_cost
    runner = SchemataRunner(schemata, programs, run_cost, samples)
    checked = samples[:2]
    invocations = [Invocation(encode(each.stdin), each.arguments, limits) for each in checked]
    real = [_tidy(execution.stdout) for execution in programs.invoke(reference, invocations)]
    return runner if runner.outputs(checked) == real else None


class SchemataRunner(MutantRunner):
    def __init__(
        self, schemata: Schemata, programs: WarmPrograms, run_cost: int, samples: Sequence[Input]
    ) -> None:
        self._schemata, self._programs, self._run_cost = schemata, programs, run_cost
        self._switches = list(schemata.changes)
        self._misreadings = list(misreadings_for([each.stdin for each in samples]))
        self.mutants = [
            *map(_mutant, schemata.changes.values()),
            *(Mutant(each.topic, each.description) for each in self._misreadings),
        ]

    def with_samples(self, samples: Sequence[Input]) -> "SchemataRunner":
        """The same build, with the misreadings that these inputs allow."""
        return SchemataRunner(self._schemata, self._programs, self._run_cost, samples)

    def outputs(self, inputs: Sequence[Input]) -> list[str | None]:
        """What the reference prints for each input, far sooner than a process each would."""
        return [seen.output for seen in self.observations(inputs)]

    def observations(self, inputs: Sequence[Input]) -> list[Observation]:
        if not (reply := self._schemata.run([], inputs, Bounds()) if inputs else None):
            return [Observation(None)] * len(inputs)
        return [Observation(_tidy(run.printed), steps=run.steps // _STEP) for run in reply.plain]

    def differences(
        self, indices: Sequence[int], inputs: Sequence[Input], *, most: int, work: int
    ) -> list[list[Difference]]:
        changed = [index for index in indices if index < len(self._switches)]
        misread = [index for index in indices if index >= len(self._switches)]
        found: dict[int, list[Difference]] = {index: [] for index in indices}
        if inputs:
            hunt = partial(self._hunt, inputs, Bounds(most, work, self._run_cost))
            switches = [self._switches[index] for index in changed]
            hunted = self._programs.share(hunt, switches, _LEAST_RUNS // len(inputs) + 1)
            found.update(zip(changed, hunted, strict=True))
        found.update(zip(misread, self._misread(misread, inputs, work), strict=True))
        return [found[index][:most] for index in indices]

    def _hunt(
        self, inputs: Sequence[Input], bounds: Bounds, switches: Sequence[Switch]
    ) -> list[list[Difference]]:
        """A mutant that brings the server down is found by halving, and counts as crashing."""
        if not switches:
            return []
        if (reply := self._schemata.run(switches, inputs, bounds)) is None:
            middle = len(switches) // 2
            if not middle:
                return [[Difference(0, None)]]
            halves = switches[:middle], switches[middle:]
            return [each for half in halves for each in self._hunt(inputs, bounds, half)]
        raw = {printed for each in reply.differences for _, printed in each}
        tidied = {printed: _tidy(printed) for printed in raw}
        plain = [_tidy(run.printed) for run in reply.plain]
        return [
            [
                Difference(at, tidied[out])
                for at, out in each
                if plain[at] not in (None, tidied[out])
            ]
            for each in reply.differences
        ]

    def _misread(
        self, indices: Sequence[int], inputs: Sequence[Input], work: int
    ) -> list[list[Difference]]:
        affordable = []
        for each in inputs if indices else ():
            if work > 0:
                affordable.append(each)
            work -= self._run_cost + len(each.stdin)
        trials = [
            (row, at, replace(each, stdin=stdin))
            for at, each in enumerate(affordable)
            for row, index in enumerate(indices)
            if (stdin := self._misreadings[index - len(self._switches)].of(each.stdin))
            != each.stdin
        ]
        asked = list(
            dict.fromkeys(each for _, at, changed in trials for each in (inputs[at], changed))
        )
        printed = dict(zip(asked, self.outputs(asked), strict=True))
        found: list[list[Difference]] = [[] for _ in indices]
        for row, at, changed in trials:
            if printed[inputs[at]] not in (None, printed[changed]):
                found[row].append(Difference(at, printed[changed]))
        return found


def _mutant(change: Alternative) -> Mutant:
    description = Edit(change.topic, change.line, change.before, change.after, b"").description
    if not change.before:
        description = f"line {change.line}: the loop would {change.after}"
    return Mutant(change.topic, description, change.line)


def _tidy(printed: bytes | None) -> str | None:
    return None if printed is None else "\n".join(lines_of(decode(printed)))
