"""Finding a small input on which an edge's condition holds."""

import random
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from grader.errors import GraderError
from grader.spec.expressions.distance import distance_to
from grader.spec.expressions.expression import Expression
from grader.spec.grammar.habits import Shape
from grader.spec.shrink import shrink

if TYPE_CHECKING:
    from grader.spec.base import Inputs

# Work is counted in characters, so that the outcome never depends on the clock.
SEARCH_WORK = 6_000_000
SHRINK_WORK = 200_000
WORK_PER_TRY = 60
FIRST_ROUNDS = ((3, 60), (8, 200), (40, 400))  # A size, and how many inputs of it.
LATER_SIZES = (40, 6, 200, 12, 40, 4, None)
LARGE_SHAPES = (Shape.EVEN, Shape.HIGHEST, Shape.LOWEST, Shape.COUNTING)
SAMPLES_PER_CLIMB = 100
PATIENCE = 500
READABLE = 150  # Values.


def find_edge(inputs: "Inputs", name: str, rng: random.Random) -> str:
    search = _Search(inputs, inputs.edges[name], rng)
    found = next(filter(search.reaches, search.candidates()), None)
    if found is None:
        raise GraderError(
            f"{search.edge.place}: found no valid input for the edge {name!r}. Check that its "
            "condition can hold; if it is only rare, add such an input under 'examples'."
        )
    return search.shrunk(found)


class _Search:
    def __init__(self, inputs: "Inputs", edge: Expression, rng: random.Random) -> None:
        self.inputs, self.edge, self.rng = inputs, edge, rng
        self.work = SEARCH_WORK

    def reaches(self, text: str) -> bool:
        return (scope := self.inputs.values(text)) is not None and self.edge.holds(scope)

    def candidates(self) -> Iterator[str]:
        for size, tries in FIRST_ROUNDS:
            yield from (self._sample(size) for _ in range(tries))
        yield from self.inputs.examples
        yield from self.inputs.boundaries(self.rng).values()
        yield from (self.inputs.full(self.rng, shape) for shape in LARGE_SHAPES)
        for turn in count():
            if self.work <= 0:
                return
            yield from self._climb(LATER_SIZES[turn % len(LATER_SIZES)])

    def _sample(self, size: int | None) -> str:
        return self.inputs.sample(self.rng, size=size, constants=self.edge.constants)

    def _climb(self, size: int | None) -> Iterator[str]:
        """From the best of some samples, take each small change that is no further off."""
        distance = distance_to(self.edge)
        best, nearest, stale = "", float("inf"), 0
        for step in count():
            if stale > PATIENCE or self.work <= 0:
                return
            if step < SAMPLES_PER_CLIMB:
                text = self._sample(size)
            else:
                text = self.inputs.neighbour(best, self.rng, self.edge.constants)
            self.work -= len(text) + WORK_PER_TRY
            gap = distance(self.inputs.values(text) or {})
            if gap == 0:
                yield text
            stale = 0 if gap < nearest else stale + 1 + len(text) // 200
            if gap <= nearest:
                best, nearest = text, gap

    def shrunk(self, text: str) -> str:
        """An input that must stay large keeps its varied values: nobody will read it anyway."""

        fewest = len(text.split())

        def still(texts: list[str]) -> list[bool]:
            nonlocal fewest
            [candidate] = texts
            values = len(candidate.split())
            holds = (values < fewest or values <= READABLE) and self.reaches(candidate)
            fewest = values if holds else fewest
            return [holds]

        while True:
            budget = max(SHRINK_WORK // (len(text) + 100), 8)
            before, text = text, shrink(self.inputs, text, still, budget=budget, batch=1)
            if 2 * len(text) >= len(before):
                return text
