"""Observing the reference on inputs: in the harness where that works, and else as it is."""

import math
from collections.abc import Sequence
from random import Random

from grader.author.fairness.batches import BatchedProgram
from grader.author.fairness.numbers import NUMBER
from grader.author.fairness.variants import Variants
from grader.author.harness.client import Harness, Observation
from grader.author.reference.faults import compile_fault, fault_of
from grader.author.reference.judge import Judge, printed_by
from grader.author.reference.sources import Reference
from grader.cases.case import Input
from grader.errors import GraderError
from grader.run.execution import CompileError
from grader.spec.grammar.habits import Shape

_PROBES = 5
_FAILS = "the reference fails on it"
_BATCH = 8  # Small, so that a reference that loops is reported after few timeouts.

# An observation of each reading, or how one of them failed.
Outcome = Sequence[Observation] | str


class Observer:
    """Answers inputs many to a process, if that was seen to give what the reference does alone.

    That is in the `harness` for a reference in Python, and in the `server` for some others.
    """

    def __init__(self, reference: Reference, judge: Judge, *, may_batch: bool) -> None:
        self._reference, self._judge = reference, judge
        self._kept = {case.input for case in reference.kept}
        rng = Random(0)
        texts = [reference.inputs.sample(rng, size=4) for _ in range(_PROBES)]
        texts.append(reference.inputs.full(rng, Shape.LOWEST, 2))
        self.probes = [reference.input_for(text, rng) for text in dict.fromkeys(texts)]
        self.harness = self._working_harness() if may_batch else None
        self._readings = judge.programs.map(
            lambda label: self._batched(label, self.probes if may_batch else ()),
            list(reference.readings),
        )
        self.server = self._readings[0].server
        self.is_batched = bool(self.harness or self.server)
        self._variants = [
            Variants(reading, judge, self.probes, entry=self.harness is None)
            for reading in self._readings
            if not reference.spec.exact
        ]

    def _batched(self, label: str, probes: Sequence[Input]) -> BatchedProgram:
        program, is_first = self._reference.readings[label], label == self._reference.label
        try:
            return BatchedProgram(program, self._judge, probes, mutants=is_first)
        except CompileError as error:
            raise compile_fault(label, error) from None

    def _working_harness(self) -> Harness | None:
        reference = self._reference
        if not reference.has_syntax_tree:
            return None
        harness = Harness(reference, self._judge.programs)
        printed: list[str | None] = []
        for probe in self.probes:  # One by one, so that a reference that loops costs one timeout.
            printed += map(printed_by, self._judge.run(reference.label, reference.program, [probe]))
            if printed[-1] is None:
                printed.pop()
                break
        studies = harness.study(self.probes[: len(printed)] * 2)  # Twice, in case it keeps state.
        agree = (
            study and _agrees(study[0], real)
            for study, real in zip(studies, printed * 2, strict=True)
        )
        return harness if printed and all(agree) else None

    def observe(self, inputs: Sequence[Input], *, strict: bool) -> list[Outcome]:
        """If `strict`, a failure of the reference is an error."""
        studies = self._studies(inputs)
        found: dict[Input, Outcome] = {
            given: study
            for given, study in zip(inputs, studies, strict=True)
            if study and all(seen.output is not None for seen in study)
        }
        if self._reference.spec.guessed and self.is_batched and not strict:
            # A guessed description may allow many inputs that the reference loops on.
            failed = (each for each in inputs if each not in found)
            found |= {each: _FAILS for each in failed if each.stdin not in self._kept}
        if others := [given for given in inputs if given not in found]:
            alone = self._judge.programs.share(
                lambda hand: self._alone(hand, strict), others, _BATCH
            )
            found.update(zip(others, alone, strict=True))
        sound = [(given, seen) for given, seen in found.items() if not isinstance(seen, str)]
        if sound and self._variants:
            found.update(zip(dict(sound), self._with_variants(sound), strict=True))
        return [found[given] for given in inputs]

    def _studies(self, inputs: Sequence[Input]) -> Sequence[Sequence[Observation] | None]:
        if self.harness:
            return self.harness.study(inputs)
        if not self.server:
            return [None] * len(inputs)
        others = (map(Observation, reading.outputs(inputs)) for reading in self._readings[1:])
        return list(zip(self.server.observations(inputs), *others, strict=True))

    def _alone(self, inputs: Sequence[Input], strict: bool) -> list[Outcome]:
        """Through the real runner, which can also say why a run failed."""
        seen: dict[Input, list[Observation]] = {given: [] for given in inputs}
        faults: dict[Input, str] = {}
        for start in range(0, len(inputs), _BATCH):
            batch = inputs[start : start + _BATCH]
            for label, program in self._reference.readings.items():
                for given, run in zip(batch, self._judge.run(label, program, batch), strict=True):
                    seen[given].append(Observation(printed_by(run)))
                    if fault := fault_of(label, given.shown, run):
                        faults.setdefault(given, fault)
                if strict and faults:
                    raise GraderError(faults[min(faults, key=lambda given: len(given.text))])
        return [faults.get(given) or seen[given] for given in inputs]

    def _with_variants(self, sound: Sequence[tuple[Input, Sequence[Observation]]]) -> list[Outcome]:
        inputs, rows = zip(*sound, strict=True)
        columns = zip(self._variants, zip(*rows, strict=True), strict=True)
        return list(zip(*(each.extend(inputs, column) for each, column in columns), strict=True))


def _agrees(studied: Observation, real: str | None) -> bool:
    """Up to float noise, since newer Pythons sum floats more carefully than the harness does."""
    if studied.output is None or real is None:
        return False
    if real in (studied.output, *studied.tied, *studied.noisy):
        return True
    ours, theirs = NUMBER.split(studied.output), NUMBER.split(real)
    return ours[::2] == theirs[::2] and all(
        math.isclose(float(one), float(other), rel_tol=1e-12, abs_tol=1e-12)
        for one, other in zip(ours[1::2], theirs[1::2], strict=True)
    )
