"""The fair inputs that cases are chosen from."""

import functools
import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random

from grader.author.effort import BATCHED, effort_for
from grader.author.fairness.answer import Answer
from grader.author.fairness.oracle import BREAKS_ANSWERS, Oracle, why_unfit_for_terminal
from grader.author.harness.serve import cost_of
from grader.author.mutants.tokens import constants_of
from grader.author.reference.judge import Objection
from grader.cases.case import Input
from grader.cases.text import LONGEST_TERMINAL_LINE, encode
from grader.errors import GraderError
from grader.spec.expressions.expression import Constant
from grader.spec.grammar.habits import Shape

_READABLE_LINES, _READABLE_CHARACTERS = 10, 120
_MID_LINES, _MID_VALUES, _MID_CHARACTERS = 70, 150, 900
_HUGE_CHARACTERS = 20_000
_SIZES = (2, 3, 4, 5, 6, 8, 8, 9, 12, 16, 24, 32, 48, 64)
_MEAN_CHARACTERS, _SMALL = 100, 8
_FIRST_SAMPLES = 40
_SAMPLING_WORK = 2_000_000
_MODEST_SIZE = 600
_SLOW_SIZE = 2500  # Values. With fewer, not even a quadratic program in Python times out.
_FULL_CHARACTERS, _FEWEST_FULL, _MOST_FULL = 30_000, 4, 30


def is_readable(given: Input) -> bool:
    text = given.text
    return len(text) <= _READABLE_CHARACTERS and text.count("\n") <= _READABLE_LINES


def is_large(given: Input) -> bool:
    text = given.text
    if len(text) > _MID_CHARACTERS:
        return True
    return text.count("\n") > _MID_LINES or text.count(" ") + text.count("\n") > _MID_VALUES


def is_huge(given: Input) -> bool:
    return len(given.text) > _HUGE_CHARACTERS


def cost(answer: Answer) -> int:
    """Of one run on its input, in steps."""
    return cost_of(answer.given.text, answer.seen.steps) + len(answer.printed) // 2


class Pool:
    """`vetting` names the judge's objectors that every input is tried on at once.

    The others are tried on the chosen cases only, which is far quicker while they agree.
    """

    def __init__(self, oracle: Oracle, rng: Random, vetting: Sequence[str] = ()) -> None:
        self.oracle, self.reference, self.inputs = oracle, oracle.reference, oracle.reference.inputs
        self.rng = rng
        self.answers: dict[Input, Answer] = {}
        self.labels: dict[Input, set[str | Shape]] = {}  # Of boundaries, and of large inputs.
        self.near_misses: dict[Input, set[Hashable]] = {}  # Parts in which little flips the answer.
        self.changes: dict[
            Input, set[Hashable]
        ] = {}  # Where in such a part, and from what to what.
        self.largest = ""  # That the description allows, fair or not.
        self.effort = BATCHED if oracle.observer.is_batched else effort_for(self.reference.program)
        self.constants = constants_of(self.reference.program)
        self._vetting = vetting
        self._objections: dict[Input, Objection | None] = {}
        self._edges: dict[Input, set[str]] = {}

    def read(self, text: str) -> Input:
        return self.reference.input_for(text, self.rng)

    def fair(self, inputs: Sequence[Input]) -> list[Answer]:
        """The answers to the inputs that are fair, or in the pool already."""
        answers = self.oracle.answers(inputs, strict=not self.reference.spec.guessed)
        objections = self.objections([answer for answer in answers if answer.is_fair])
        return [
            answer
            for answer in answers
            if answer.given in self.answers or (answer.is_fair and answer.given not in objections)
        ]

    def objections(self, answers: Sequence[Answer]) -> dict[Input, Objection]:
        if not self._vetting:
            return {}
        if new := {each.given: each.case for each in answers if each.given not in self._objections}:
            found = self.oracle.judge.objections(list(new.values()), self._vetting)
            self._objections.update({given: found.get(given) for given in new})
        return {a.given: objection for a in answers if (objection := self._objections[a.given])}

    @property
    def objected(self) -> dict[Input, Objection]:
        return {given: objection for given, objection in self._objections.items() if objection}

    @property
    def different_answers(self) -> int:
        return len({answer.printed for answer in self.answers.values()})

    def add(self, inputs: Iterable[Input]) -> list[Answer]:
        answers = self.fair(list(dict.fromkeys(inputs)))
        self.answers.update((answer.given, answer) for answer in answers)
        return answers

    def admit(self, inputs: Sequence[Input]) -> dict[Input, Callable[[str | None], bool]]:
        """For a `KillMatrix`: an input that kills a mutant joins the pool."""
        return {a.given: functools.partial(self.oracle.accepts, a) for a in self.add(inputs)}

    def fill(self) -> None:
        """Add the description's boundaries, varied samples, and large inputs of several shapes."""
        samples = self.samples(self.effort.samples)
        samples += self.tiny_samples(self.effort.samples // 4)
        first = self.add(samples[:_FIRST_SAMPLES])
        affordable = _SAMPLING_WORK * len(first) // max(sum(map(cost, first)), 1) or len(samples)
        boundaries = list(self.inputs.boundaries(self.rng, self.constants).items())[
            : self.effort.samples // 2
        ]
        labelled: list[tuple[str | Shape, str]] = [*boundaries, *self._large_inputs(affordable)]
        inputs = [self.read(text) for _, text in labelled]
        for (label, _), given in zip(labelled, inputs, strict=True):
            self.labels.setdefault(given, set()).add(label)
        self.add([*samples[_FIRST_SAMPLES:affordable], *inputs])
        if not self.answers:
            raise self._nothing_fair(samples[0])

    def _large_inputs(self, affordable: int) -> Iterator[tuple[Shape, str]]:
        """Two at the full size, to time slow methods out. The rest too, if that is cheap."""
        self.largest = self.inputs.full(self.rng, Shape.EVEN)
        even, size = self._fitting(Shape.EVEN, None, self.largest)
        yield Shape.EVEN, even
        if even.count("\n") + even.count(" ") > _SLOW_SIZE:
            yield Shape.DESCENDING, self._fitting(Shape.DESCENDING, size)[0]
        yield (
            Shape.HIGHEST,
            self._fitting(Shape.HIGHEST, size if self._is_cheap(even) else _MODEST_SIZE)[0],
        )
        # A line that was cut holds more values if they are short.
        size = _MODEST_SIZE if len(even) > _HUGE_CHARACTERS else size and LONGEST_TERMINAL_LINE // 3
        room, count = _FULL_CHARACTERS, min(_MOST_FULL, affordable // 8)
        shapes = (Shape.LOWEST, Shape.COUNTING, Shape.ALIKE, *[Shape.FULL] * count)
        for at, shape in enumerate(shapes):
            if room > 0 or at < _FEWEST_FULL + 3:
                text = self._fitting(shape, size)[0]
                room -= len(text)
                yield shape, text

    def _is_cheap(self, text: str) -> bool:
        """A huge input with a short answer is often summed, and its highest sum may overflow."""
        small = max(self.answers.values(), key=cost, default=None)
        return len(text) <= _HUGE_CHARACTERS or bool(small and len(small.printed) < 30)

    def _fitting(self, shape: Shape, size: int | None, text: str = "") -> tuple[str, int | None]:
        """An input whose lines fit VPL's terminal, and the size that it was drawn with."""
        text = text or self.inputs.full(self.rng, shape, size)
        for _ in range(4):
            if not why_unfit_for_terminal(text):
                break
            line = max(text.split("\n"), key=len)
            items = max(line.count(" "), line.count(","), line.count(";")) or len(line)
            size = int(0.98 * min(items, size or items) * LONGEST_TERMINAL_LINE / len(encode(line)))
            text = self.inputs.full(self.rng, shape, size)
        return text, size

    def samples(self, count: int, constants: Sequence[Constant] = ()) -> list[Input]:
        """Two in three lean towards the constants, by default the reference's.

        A size caps each count, so a matrix holds its square. Past a total length, all are small.
        """
        favoured = itertools.cycle((constants or self.constants, (), constants or self.constants))
        texts, room = [], count * _MEAN_CHARACTERS
        for size, each in itertools.islice(zip(itertools.cycle(_SIZES), favoured), count):
            capped = size if room > 0 else min(size, _SMALL)
            texts.append(self.inputs.sample(self.rng, size=capped, constants=each))
            room -= len(texts[-1])
        return list(map(self.read, dict.fromkeys(texts)))

    def tiny_samples(self, count: int) -> list[Input]:
        """Among a few small numbers, coincidences such as 3, 4, 5 are common."""
        sizes = itertools.islice(itertools.cycle((2, 3, 4, 6)), count)
        return [self.read(self.inputs.full(self.rng, Shape.TINY, size)) for size in sizes]

    def neighbours(
        self, parents: Sequence[Input], count: int, constants: Sequence[Constant] = ()
    ) -> Iterator[Input]:
        """Inputs that are one or two small changes away from these."""
        for parent in itertools.islice(itertools.cycle(parents), count):
            text = parent.text
            for _ in range(self.rng.choice((1, 1, 2))):
                text = self.inputs.neighbour(text, self.rng, constants or self.constants)
            yield self.reference.changed(parent, text)

    def variations(
        self, parents: Iterable[Input], constants: Sequence[Constant]
    ) -> Iterator[Input]:
        """As `neighbours`, but with no chance in it: see `Inputs.variations`."""
        for parent in parents:
            for text in dict.fromkeys(self.inputs.variations(parent.text, self.rng, constants)):
                yield self.reference.changed(parent, text)

    def joined(self, pairs: Iterable[tuple[Input, Input]]) -> list[Input]:
        """For each pair, an input with the items of both, unless that would be large."""
        texts = (
            self.inputs.joined(one.text, other.text, self.rng, inside=at % 3 == 2)
            for at, (one, other) in enumerate(pairs)
        )
        return [given for given in map(self.read, filter(None, texts)) if not is_large(given)]

    def doubled(self, given: Input, *, inside: bool) -> Iterator[Input]:
        """The input joined with itself, again and again, until it is large or grows no more."""
        while not is_large(given):
            text = self.inputs.joined(given.text, given.text, self.rng, inside)
            if text is None or len(text) < 1.2 * len(given.text):
                return
            yield (given := self.reference.changed(given, text))

    def edges_of(self, given: Input) -> set[str]:
        """An edge that asks about the answer is known only for an input in the pool."""
        if given not in self._edges:
            self._edges[given] = self.inputs.edges_of(given.text)
        asking = self.inputs.answer_edges.items() if given in self.answers else ()
        held = {name for name, edge in asking if edge.holds(self.answers[given].scope)}
        return self._edges[given] | held

    def _nothing_fair(self, given: Input) -> GraderError:
        (answer,) = self.oracle.answers([given], strict=True)
        reason = answer.doubt or self.objections([answer])[given].reason
        advice = (
            "Narrow the ranges, or mend the condition."
            if reason == BREAKS_ANSWERS
            else "Mend the reference or the programs in right/, or state 'exact: true'."
        )
        place = self.reference.spec.place()
        return GraderError(f"{place}: no input that was tried is fair. For one, {reason}. {advice}")
