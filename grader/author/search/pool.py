"""The fair inputs that cases are chosen from."""

import itertools
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random

from grader.author.fairness.leeway import NUMBER
from grader.author.fairness.oracle import Answer, Oracle, why_unfit_for_terminal
from grader.author.harness.serve import cost_of
from grader.author.mutants.tokens import constants_of
from grader.author.search.effort import ALONE, IN_HARNESS
from grader.author.search.traits import Variety, largest_number, overflows, traits_of
from grader.errors import GraderError
from grader.spec.base import ALL_HIGHEST, ALL_LOWEST, LARGEST, SMALLEST

READABLE_LINES, READABLE_CHARACTERS = 10, 120
MID_LINES, MID_VALUES, MID_CHARACTERS = 70, 150, 900
_SIZES = (2, 3, 4, 5, 6, 8, 8, 9, 12, 16, 24, 32, 48, 64)
_LARGE_SAMPLES = 100
_LARGE_KEPT = 6
_BYTE = 256
_MEAN_CHARACTERS, _SMALL = 250, 8
_BATCH = 100
_ORDERED = 60
_MOST_WORK = 6_000_000


def is_readable(text: str) -> bool:
    return text.count("\n") <= READABLE_LINES and len(text) <= READABLE_CHARACTERS


def is_large(text: str) -> bool:
    is_long = text.count("\n") > MID_LINES or len(text) > MID_CHARACTERS
    return is_long or len(text.split()) > MID_VALUES


def diversity(text: str) -> int:
    """How many different lines, values and letters an input has."""
    letters = set(filter(str.isalpha, text))
    return len(set(text.splitlines())) + len(set(text.split())) + len(letters) // 2


def _repeats_often(text: str) -> bool:
    """Whether some line or value occurs more often than a byte can count."""
    items = text.splitlines() if text.count("\n") > MID_LINES else text.split()
    return max(Counter(items).values(), default=0) > _BYTE


def _joins(first: str, second: str) -> Iterator[str]:
    """Under a count, below each other or side by side; before a sentinel; to the end of file."""
    (head, *rows), (other_head, *others) = first.split("\n"), second.split("\n")
    if head.isdecimal() and other_head.isdecimal():
        count = str(int(head) + int(other_head))
        yield "\n".join([count, *rows[:-1], *others])
        yield "\n".join([count, *(f"{a} {b}".strip() for a, b in zip(rows, others, strict=False))])
    yield first + second
    yield "".join(first.splitlines(keepends=True)[:-1]) + second


class Pool:
    """`vetting` names the programs in `right/` that every input is tried on at once.

    The others are tried on the chosen cases only, which is far quicker while they agree.
    """

    def __init__(self, oracle: Oracle, rng: Random, vetting: Sequence[str] = ()) -> None:
        self.oracle = oracle
        self.rng = rng
        self.answers: dict[str, Answer] = {}
        self.boundaries: list[str] = []
        self.extremes: list[str] = []  # The boundaries that are worth a case whatever they catch.
        self.largest = ""  # That the description allows, fair or not.
        self.effort = IN_HARNESS if oracle.lab else ALONE[oracle.sources.reference.language]
        self.constants = constants_of(oracle.sources.reference)
        self._spelt = set(map(str, self.constants))
        self._vetting = vetting
        self._objections: dict[str, str | None] = {}
        self._edges: dict[str, set[str]] = {}
        self._traits: dict[str, set[Hashable]] = {}

    def admit(self, texts: Sequence[str]) -> dict[str, Answer]:
        """The answers to the inputs that are fair, or in the pool already."""
        answers = self.oracle.answers(texts, strict=True)
        objections = self.objections([answer for answer in answers if answer.is_fair])
        return {
            answer.input: answer
            for answer in answers
            if answer.input in self.answers or (answer.is_fair and answer.input not in objections)
        }

    def objections(self, answers: Sequence[Answer]) -> dict[str, str]:
        if new := {each.input: each.case for each in answers if each.input not in self._objections}:
            found = self.oracle.objections(list(new.values()), self._vetting)
            self._objections.update({text: found.get(text) for text in new})
        return {each.input: label for each in answers if (label := self._objections[each.input])}

    def add(self, texts: Sequence[str]) -> list[str]:
        admitted = self.admit(texts)
        self.answers.update(admitted)
        return list(admitted)

    def fill(self) -> None:
        """Add the boundary values, varied samples, and a few of the largest inputs."""
        inputs = self.oracle.inputs
        samples = self.samples(self.effort.samples, _SIZES)
        work = 0
        for start in range(0, len(samples), _BATCH):
            if work < _MOST_WORK:
                work += sum(map(self.cost, self.add(samples[start : start + _BATCH])))
        named = inputs.boundaries(self.rng)
        self.largest = named[LARGEST]
        fitting = itertools.filterfalse(why_unfit_for_terminal, named.values())
        self.boundaries += self.add(list(fitting))
        self.extremes = [named[key] for key in (SMALLEST, ALL_HIGHEST, ALL_LOWEST) if key in named]
        self.add(self._large_inputs())
        if not self.answers:
            raise self._nothing_fair(samples[0])

    def _large_inputs(self) -> list[str]:
        """The samples with the most values that still fit VPL's terminal."""
        sizes = (None, None, 1000, 500) * (_LARGE_SAMPLES // 4)
        samples = (self.oracle.inputs.sample(self.rng, size=size) for size in sizes)
        fitting = list(itertools.filterfalse(why_unfit_for_terminal, dict.fromkeys(samples)))
        fitting.sort(key=lambda text: (len(text.split()), _repeats_often(text), diversity(text)))
        return fitting[-_LARGE_KEPT:]

    def samples(self, count: int, sizes: Iterable[int]) -> list[str]:
        """Two in three lean towards the reference's constants.

        A size caps each count, so a matrix holds its square. Past a total length, all are small.
        """
        favoured = itertools.cycle((self.constants, (), self.constants))
        texts, room = [], count * _MEAN_CHARACTERS
        for size, constants in itertools.islice(zip(itertools.cycle(sizes), favoured), count):
            capped = size if room > 0 else min(size, _SMALL)
            texts.append(self.oracle.inputs.sample(self.rng, size=capped, constants=constants))
            room -= len(texts[-1])
        return list(dict.fromkeys(texts))

    def neighbours(self, texts: Sequence[str], count: int) -> Iterator[str]:
        """Inputs that are one to three small changes away from these."""
        for text in itertools.islice(itertools.cycle(texts), count):
            for _ in range(self.rng.randint(1, 3)):
                text = self.oracle.inputs.neighbour(text, self.rng, constants=self.constants)
            yield text

    def joined(self, first: str, second: str) -> str | None:
        """One input with the lists of both, if some usual way to join two gives a valid one."""
        return next(filter(self.oracle.inputs.could_draw, _joins(first, second)), None)

    def richness(self, text: str) -> int:
        """Where values all differ, none can stand in for another unnoticed."""
        printed = self.answers[text].readings[0]
        distinct = set(NUMBER.findall(printed) or printed.split())
        return 6 * min(len(distinct), 60) + min(diversity(text), 24)

    def outgrows(self, text: str) -> tuple[int, bool]:
        """Whether a result outgrows the usual types, and whether a count outgrows a byte."""
        return overflows(largest_number(self.answers[text].readings[0])), _repeats_often(text)

    def cost(self, text: str) -> int:
        return cost_of(text, self.answers[text].seen.steps)

    def edges_of(self, text: str) -> set[str]:
        if text not in self._edges:
            self._edges[text] = self.oracle.inputs.edges_of(text)
        return self._edges[text]

    def variety(self, chosen: Iterable[str]) -> Variety:
        for text, answer in self.answers.items():
            if text not in self._traits:
                self._traits[text] = set(traits_of(answer, self.edges_of(text), self._spelt))
        variety = Variety(self._traits)
        for text in chosen:
            variety.add(text)
        return variety

    def most_varied_first(self) -> list[str]:
        """The inputs that are not large. Whoever stops early has seen most kinds."""
        waiting = [text for text in self.answers if not is_large(text)]
        self.rng.shuffle(waiting)
        variety, first = self.variety([]), []
        for _ in range(min(_ORDERED, len(waiting))):
            first.append(max(waiting, key=variety.gain))
            variety.add(first[-1])
            waiting.remove(first[-1])
        return first + waiting

    def _nothing_fair(self, text: str) -> GraderError:
        (answer,) = self.oracle.answers([text])
        reason = answer.doubt or f"{self.objections([answer])[text]} fails on it"
        return GraderError(
            f"{self.oracle.sources.spec.place()}: no input that was tried is fair. "
            f"For one, {reason}. "
            "Print a fixed number of decimals, use 'match: numbers' with a tolerance, "
            "or check the programs in right/."
        )
