"""What an exercise's inputs offer, whether they come from the YAML or from Python."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from grader.errors import GraderError
from grader.spec.expression import Constant, Expression, Scope
from grader.spec.problem import Problem
from grader.spec.shrink import shrink, size_of

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

EDGE_ROUNDS = (
    (3, 100),
    (8, 300),
    (40, 1500),
    (200, 600),
    (None, 300),
    (40, 20_000),
)  # Size, tries.
EDGE_SHRINK_WORK = 300_000  # Characters read while shrinking one edge.


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    kind: str  # int, decimal, choice, word or text.
    low: str | None = None  # Of the length, for words and text; None if other values decide.
    high: str | None = None
    choices: tuple[str, ...] = ()


class Inputs(ABC):
    edges: Mapping[str, Expression]

    @abstractmethod
    def sample(
        self, rng: random.Random, *, size: int | None = None, constants: Sequence[Constant] = ()
    ) -> str:
        """A random valid input. `size` caps the counts; `constants` are favoured values."""

    @abstractmethod
    def boundaries(self, rng: random.Random) -> dict[str, str]:
        """Inputs by name: "the smallest input", "the largest input", and each field at each end."""

    @abstractmethod
    def neighbour(self, text: str, rng: random.Random, constants: Sequence[Constant] = ()) -> str:
        """A valid input that differs a little from `text`."""

    @abstractmethod
    def problem(self, text: str) -> Problem | None:
        """Why `text` is not a valid input; None if it is one."""

    @abstractmethod
    def smaller(self, text: str) -> Iterator[str]:
        """Valid inputs of a lower `size`, boldest first."""

    @abstractmethod
    def values(self, text: str) -> Scope | None:
        """The names that edges see; None if the input is invalid."""

    def fields(self) -> list[list[FormField]]:
        """A form's fields, line by line; none if inputs differ in their shape."""
        return []

    size = staticmethod(size_of)

    def strategy(self, *, size: int = 10) -> "SearchStrategy[str]":
        from hypothesis import strategies  # Slow to import, and only tests want it.

        return strategies.randoms(use_true_random=True).map(lambda rng: self.sample(rng, size=size))

    def edges_of(self, text: str) -> set[str]:
        scope = self.values(text) if self.edges else None
        return {name for name, edge in self.edges.items() if scope and edge.holds(scope)}

    def find_edge(self, name: str, rng: random.Random) -> str:
        """A small input on which the edge's condition holds."""
        edge = self.edges[name]

        def reaches(text: str) -> bool:
            return (scope := self.values(text)) is not None and edge.holds(scope)

        found = next(filter(reaches, self._edge_candidates(edge, rng)), None)
        if found is None:
            raise GraderError(
                f"{edge.place}: found no valid input for the edge {name!r}. Check that its "
                "condition can hold; if it is only rare, add such an input under 'examples'."
            )
        budget = EDGE_SHRINK_WORK // (len(found) + 100)
        return shrink(self, found, lambda texts: list(map(reaches, texts)), budget=budget, batch=1)

    examples: Sequence[str] = ()

    def _edge_candidates(self, edge: Expression, rng: random.Random) -> Iterator[str]:
        for size, tries in EDGE_ROUNDS:
            if size == 200:
                yield from self.examples
                yield from self.boundaries(rng).values()
            for _ in range(tries):
                text = self.sample(rng, size=size, constants=edge.constants)
                yield text
