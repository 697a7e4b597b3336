"""What an exercise's inputs offer, whether they come from the YAML or from Python."""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from grader.cases.case import Input
from grader.spec.edge_search import find_edge
from grader.spec.expressions.expression import Constant, Expression, Scope
from grader.spec.expressions.functions import ANSWER_FIELDS
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.habits import Shape
from grader.spec.grammar.problem import Problem
from grader.spec.shrink import Proposal, smaller_than

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

    from grader.spec.grammar.form import Form

# Names of boundaries that every suite should have.
SMALLEST, ODD_WORDS = "the smallest input", "odd words"
ALL_HIGHEST, ALL_LOWEST = "a few of the highest values", "a few of the lowest values"


@dataclass(frozen=True, eq=False)
class ParsedInput:
    """An input's text, which is parsed when its values are first needed."""

    inputs: "Inputs"
    text: str

    @cached_property
    def values(self) -> Scope:
        return self.inputs.values(self.text) or {}


class Inputs(ABC):
    """Works on an input's text. `read` turns a text into what a program is given."""

    edges: Mapping[str, Expression]  # Those that the input alone decides.
    answer_edges: Mapping[str, Expression]  # Those that ask about the reference's answer.
    answers: Expression | None  # What every answer must meet.
    examples: Sequence[str]

    @abstractmethod
    def sample(
        self, rng: random.Random, *, size: int | None = None, constants: Sequence[Constant] = ()
    ) -> str:
        """A random valid input. `size` caps the counts; `constants` are favoured values."""

    @abstractmethod
    def full(self, rng: random.Random, shape: Shape, size: int | None = None) -> str:
        """An input whose counts are all at their highest, or at `size` if that is lower."""

    @abstractmethod
    def boundaries(self, rng: random.Random, constants: Sequence[Constant] = ()) -> dict[str, str]:
        """Small inputs by name, such as each field at its ends and at the constants."""

    @abstractmethod
    def neighbour(self, text: str, rng: random.Random, constants: Sequence[Constant] = ()) -> str:
        """A valid input that differs a little from `text`."""

    @abstractmethod
    def problem(self, text: str) -> Problem | None:
        """Why `text` is not a valid input; None if it is one."""

    @abstractmethod
    def simplifications(self, text: str) -> Iterator[Proposal]:
        """Ways to make a simpler valid input, boldest first."""

    @abstractmethod
    def values(self, text: str) -> Scope | None:
        """The names that edges see; None if the input is invalid."""

    def read(self, text: str) -> Input:
        return Input(stdin=text, parsed=ParsedInput(self, text))

    def joined(self, first: str, second: str, rng: random.Random, inside: bool) -> str | None:
        """The first input with the second's items after its own, or `inside` them, if valid."""
        return None

    def variations(self, text: str, rng: random.Random, constants: Sequence[Constant]) -> list[str]:
        """Every small change of its first numbers: towards the constants, if there are any."""
        return []

    def _compile_conditions(
        self, spec: ExerciseFile, names: Collection[str], fields: Collection[str]
    ) -> None:
        """`names` are the input's own. One that is called `answer` hides the reference's."""
        known = (*names, "text", "lines", "answer"), (*fields, *ANSWER_FIELDS)
        edges = {
            name: Expression(source, spec.place("edges", name), *known)
            for name, source in spec.edges.items()
        }
        asking = {name for name, edge in edges.items() if "answer" in edge.names - set(names)}
        self.edges = {name: edge for name, edge in edges.items() if name not in asking}
        self.answer_edges = {name: edge for name, edge in edges.items() if name in asking}
        self.answers = (
            Expression(spec.answers, spec.place("answers"), *known) if spec.answers else None
        )

    def text_of(self, given: Input) -> str:
        """The inverse of `read`, for the input of a stored case."""
        return given.text

    def typed(self, text: str) -> str:
        """The text of an input that someone has typed as a case shows it, such as a call."""
        return self.text_of(Input(text))

    def smaller(self, text: str) -> Iterator[str]:
        """Valid inputs of a lower `size_of`, boldest first."""
        return (found for _, found in smaller_than(text, self.simplifications(text), {text}))

    def form(self) -> "Form | None":
        """None if inputs differ in their shape."""
        return None

    def strategy(self, *, size: int = 10) -> "SearchStrategy[str]":
        from grader.spec.strategy import strategy_of  # Slow to import, and only tests want it.

        return strategy_of(self.sample, size)

    def edges_of(self, text: str) -> set[str]:
        scope = self.values(text) if self.edges else None
        return {name for name, edge in self.edges.items() if scope and edge.holds(scope)}

    def find_edge(self, name: str, rng: random.Random) -> str:
        """A small input on which the edge's condition holds."""
        return find_edge(self, name, rng)
