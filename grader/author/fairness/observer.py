"""What right programs might print in place of the reference's output, by the best means at hand."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from grader.author.fairness.leeway import NUMBER
from grader.author.fairness.twins import Twins
from grader.author.harness.client import Lab, Observation
from grader.author.reference.programs import Bench
from grader.author.reference.sources import Sources

_PROBES = 6


class Observer:
    """`run` gives what the reference prints through the real runner, or None where it fails."""

    def __init__(self, sources: Sources, bench: Bench, run: Callable[[str], str | None]) -> None:
        self._is_exact = sources.spec.exact
        rng = Random(0)
        self.probes = [sources.inputs.sample(rng, size=4) for _ in range(_PROBES)]
        printed = list(map(run, self.probes))
        # None unless the reference is in Python, and does in the harness what it does alone.
        self.lab = Lab(sources, bench) if sources.has_syntax_tree else None
        studies = self.lab.study(self.probes) if self.lab else []
        if not all(_agrees(seen, real) for (seen, *_), real in zip(studies, printed, strict=False)):
            self.lab = None
        self._twins = [
            Twins(program, bench, sources.rules.limits, self.probes, entry=self.lab is None)
            for program in sources.readings.values()
        ]

    def observe(
        self, texts: Sequence[str], printed: Sequence[Sequence[str | None]]
    ) -> Sequence[Sequence[Observation]]:
        """`printed` and the result have a row for each input, and a column for each reading."""
        rows = [list(map(Observation, row)) for row in printed]
        if self.lab:
            pairs = zip(self.lab.study(texts), printed, strict=True)
            rows = [list(map(self._reconciled, study, row)) for study, row in pairs]
        if self._is_exact or not texts:
            return rows
        columns = zip(self._twins, zip(*rows, strict=True), strict=True)
        return list(zip(*(twins.extend(texts, column) for twins, column in columns), strict=True))

    def _reconciled(self, studied: Observation, real: str | None) -> Observation:
        """The harness's output leads, as it is the same on every version of Python."""
        if self._is_exact or not _agrees(studied, real):
            return Observation(real, steps=studied.steps, roundings=studied.roundings)
        return replace(studied, noisy=[*studied.noisy, real])


def _agrees(studied: Observation, real: str | None) -> bool:
    """Up to float noise, since newer Pythons sum floats more carefully than the harness does."""
    if studied.output is None or real is None:
        return studied.output is real
    if real in (studied.output, *studied.tied, *studied.noisy):
        return True
    ours, theirs = NUMBER.split(studied.output), NUMBER.split(real)
    return ours[::2] == theirs[::2] and all(
        math.isclose(float(one), float(other), rel_tol=1e-12, abs_tol=1e-12)
        for one, other in zip(ours[1::2], theirs[1::2], strict=True)
    )
