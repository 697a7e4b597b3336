"""The one interface behind which mutants run, whatever their language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.author.mutants.edit import Topic
from grader.cases.case import Input


@dataclass(frozen=True)
class Mutant:
    """A program that the suite should fail, unless it proves equivalent to the reference."""

    topic: Topic
    description: str
    line: int = 0  # Of the reference, that it changes.
    is_declared: bool = False  # The instructor says that it is wrong.
    is_optional: bool = False  # It gets a case only if there is room, and is not counted.


class Difference(NamedTuple):
    position: int  # Among the inputs.
    printed: str | None  # The lines that count; None if the mutant crashed or ran too long.


class MutantRunner(ABC):
    """Some mutants, and the way to run them. Its results depend on no clock."""

    mutants: Sequence[Mutant]

    @abstractmethod
    def differences(
        self, indices: Sequence[int], inputs: Sequence[Input], *, most: int, work: int
    ) -> list[list[Difference]]:
        """For each of these mutants, the first `most` inputs on which it and the reference differ.

        A mutant goes through the inputs in order, until they have cost `work`. An input costs
        what `harness.serve.cost_of` says, or more where a run is dearer than in the harness.
        """
