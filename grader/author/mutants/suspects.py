"""The wrong programs that a suite should catch: the instructor's own, and those made here."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from grader.author.fairness.oracle import Answer, Oracle
from grader.author.harness.rounding import NOISE_SLIPS, PARTIAL_SLIPS, SLIPS, TIE_SLIPS
from grader.author.mutants.edit import Topic
from grader.author.mutants.python import python_edits
from grader.author.mutants.tokens import token_edits
from grader.author.search.effort import ALONE, IN_HARNESS
from grader.run.program import Program

MOST_TURNS = 6
MOST_MIXED_LINES = 8
_DECIMALS = re.compile(r"\d\.(\d+) ?(%?)")


class Origin(Enum):
    GIVEN = auto()  # A whole program, from `wrong/` or a class.
    NAMED = auto()  # One of the exercise file's `mistakes`.
    MUTANT = auto()
    SLIP = auto()  # The reference, with its rounding changed inside the harness.
    MIXTURE = auto()  # Prints one line by another reading than the rest.


@dataclass(frozen=True)
class Suspect:
    origin: Origin
    topic: Topic
    description: str
    program: Program
    slip: str | None = None
    turn: int | None = None  # The one rounding that slips, or the line that is mixed in.
    readings: tuple[int, int] = (0, 0)  # A mixture's own, and that of its odd line.
    line: int = 0  # That a mutant changes.

    @property
    def is_declared(self) -> bool:
        """Whether the instructor says that it is wrong. A mutant may well be right."""
        return self.origin in (Origin.GIVEN, Origin.NAMED)

    def mixed_output(self, answer: Answer) -> str:
        own, other = (answer.readings[index].split("\n") for index in self.readings)
        if len(own) == len(other):
            own = [other[index] if index == self.turn else line for index, line in enumerate(own)]
        return "\n".join(own)


def given(description: str, program: Program) -> Suspect:
    return Suspect(Origin.GIVEN, Topic.KNOWN, description, program)


def suspects_for(oracle: Oracle, answers: Sequence[Answer]) -> list[Suspect]:
    """`answers` show how many numbers the reference rounds, and how many lines it prints."""
    sources = oracle.sources
    named = (
        Suspect(Origin.NAMED, Topic.KNOWN, f"the mistake {name!r}", program)
        for name, program in sources.mistakes.items()
    )
    return [
        *itertools.starmap(given, sources.wrong.items()),
        *named,
        *_mixtures(oracle, max(answer.readings[0].count("\n") + 1 for answer in answers)),
        *_slips(oracle, max(answer.seen.roundings for answer in answers)),
        *_mutants(oracle, answers),
    ]


def _mixtures(oracle: Oracle, lines: int) -> Iterator[Suspect]:
    names = ["the reference", *map(repr, oracle.sources.spec.readings)]
    for own, other in itertools.permutations(range(len(names)), 2):
        for line in range(min(lines, MOST_MIXED_LINES)):
            yield Suspect(
                Origin.MIXTURE,
                Topic.READINGS,
                f"follows {names[own]}, but {names[other]} on output line {line + 1}",
                oracle.sources.reference,
                turn=line,
                readings=(own, other),
            )


def _slips(oracle: Oracle, roundings: int) -> Iterator[Suspect]:
    if not (oracle.lab and roundings):
        return
    tie_slips = TIE_SLIPS if oracle.sources.states_rounding else {}
    for slip in [*SLIPS, *tie_slips, *(NOISE_SLIPS if oracle.sources.spec.exact else ())]:
        suspect = Suspect(Origin.SLIP, Topic.ROUNDING, slip, oracle.sources.reference, slip)
        yield suspect
        if roundings > 1 and slip in PARTIAL_SLIPS:
            last = roundings - 1
            for turn in dict.fromkeys([*range(min(last, MOST_TURNS)), last]):
                yield replace(suspect, description=f"{slip}, in rounding {turn + 1}", turn=turn)


def printed_places(answers: Iterable[Answer]) -> list[int]:
    """The usual numbers of decimals in the output. A percentage has two more, as a fraction."""
    outputs = "\n".join(answer.readings[0][:1000] for answer in answers)
    counts = Counter(
        len(digits) + 2 * len(percent) for digits, percent in _DECIMALS.findall(outputs)
    )
    return sorted(places for places, _ in counts.most_common(2))


def _mutants(oracle: Oracle, answers: Sequence[Answer]) -> list[Suspect]:
    """Of the named readings too: a change that is harmless in one may be wrong in another."""
    reference = oracle.sources.reference
    places = printed_places(answers)
    texts = [answer.input for answer in answers]
    has_tree = oracle.sources.has_syntax_tree
    every: list[Suspect] = []
    names = ["", *(f"reading {name!r}, " for name in oracle.sources.spec.readings)]
    for name, program in zip(names, oracle.sources.readings.values(), strict=False):
        for edit in (
            python_edits(program.source, places, texts) if has_tree else token_edits(program)
        ):
            mutant = replace(program, files={**program.files, program.entry: edit.source})
            description = name + edit.description
            every.append(Suspect(Origin.MUTANT, edit.topic, description, mutant, line=edit.line))
    most = (IN_HARNESS if oracle.lab else ALONE[reference.language]).mutants
    return [every[i] for i in sorted(Random(0).sample(range(len(every)), min(most, len(every))))]
