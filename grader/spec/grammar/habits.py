"""The habits of one random input.

Uniform inputs all look alike: every class occurs, nothing repeats, every number is huge. Wrong
programs fail on the others. So each input first draws its habits (skewed weights, a small pool of
values, columns that copy each other, a sorted order), and only then its values.
"""

import math
import random
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from typing import Any, TypeVar

from grader.spec.expressions.expression import Constant
from grader.spec.grammar.problem import TooMany

T = TypeVar("T")

REUSE_RATES = (0.0, 0.0, 0.0, 0.0, 0.1, 0.3, 0.3, 0.6, 0.9)
COPY_RATES = (0.0, 0.0, 0.0, 0.0, 0.0, 0.3, 0.6, 0.9, 0.97, 1.0)
COUNTING_RATE = 0.05
TRIES_WITH_HABITS = 4
MAX_CONSTANT = 1e200
POOL_SIZES = (1, 2, 2, 3, 3, 5, 8)


class Shape(Enum):
    """What an input is to be like as a whole. In all but the first two, counts are at their top."""

    ANY = auto()
    FEWEST = auto()  # Every count is as small as it can be.
    FULL = auto()  # With habits, as any input has.
    EVEN = auto()  # Values are drawn evenly, so few repeat.
    DESCENDING = auto()  # The same, sorted: the worst case of the usual slow sorts.
    COUNTING = auto()  # Lists go 1, 2, 3...
    HIGHEST = auto()  # Every number is as high as it can be, and every word as long.
    LOWEST = auto()
    ALIKE = auto()  # Each list and each word is one long run of a value.
    TINY = auto()  # Numbers are whole, and as near to zero as they can be.


WITH_HABITS = (Shape.ANY, Shape.FEWEST, Shape.FULL)


class Habits:
    """The state of drawing one input: its habits, the values so far, and the room that is left."""

    def __init__(
        self,
        rng: random.Random,
        *,
        size: int,
        room: int,
        constants: Sequence[Constant] = (),
        shape: Shape = Shape.ANY,
    ) -> None:
        self.rng = rng
        self.size = size  # The most items in a list, where the description leaves a choice.
        self.constants = [c for c in constants if isinstance(c, str) or abs(c) < MAX_CONSTANT]
        self.shape = shape
        self.is_full = shape not in (Shape.ANY, Shape.FEWEST)
        self._is_even = shape not in WITH_HABITS
        self.retries = 0  # Of the value being drawn, which has broken a condition that often.
        self.room = room  # Values that may still be drawn.
        self.longest = 0
        self.wasted = 0  # Draws that broke a condition.
        self.seen: dict[Hashable, list[Any]] = {}  # By family of values, oldest first.
        self._habits: dict[Hashable, Any] = {}
        self.counting = shape is Shape.COUNTING or (
            shape is Shape.ANY and rng.random() < COUNTING_RATE
        )
        self._alike = rng.random() < 0.6

    @property
    def suspended(self) -> bool:
        """Values are drawn evenly once habits keep breaking a condition, and in some shapes."""
        return self.retries >= TRIES_WITH_HABITS or self._is_even

    def spend(self, length: int, place: str, *, each: float = 1) -> None:
        self.room -= int(length * each)
        self.longest = max(self.longest, length)
        if self.room < 0:
            raise TooMany(f"{place}: the input grew too large")

    def retry(self, tries: int, draw: Callable[[], T], accept: Callable[[T], bool]) -> T | None:
        """The first draw that is accepted, if any."""
        before = self.retries
        try:
            for attempt in range(tries):
                self.retries = before + attempt
                if accept(drawn := draw()):
                    return drawn
                self.wasted += 1
        finally:
            self.retries = before
        return None

    def of(self, owner: Hashable, make: Callable[["Habits"], T]) -> T:
        """What `make` gave for this owner the first time."""
        found: T | None = self._habits.get(owner)
        if found is None:
            found = self._habits[owner] = make(self)
        return found

    def shared(self, family: Hashable, make: Callable[["Habits"], T]) -> T:
        """Fields of one family often behave alike: all small, say, or all negative."""
        return self.of(family, make) if self._alike else make(self)

    def recaller(self, family: Hashable) -> Callable[[], Any]:
        """A function that gives an earlier value of the family, or None for a new one."""
        seen = self.seen.setdefault(family, [])
        chance, pick = self.rng.random, self.rng.choice
        copy, reuse = pick(COPY_RATES) if seen else 0.0, pick(REUSE_RATES)
        pool = pick(POOL_SIZES) if chance() < 0.2 else None
        if not (copy or reuse or pool):
            return lambda: None

        def recall() -> Any:
            if seen and chance() < copy:
                return seen[-1]
            if pool and len(seen) >= pool:
                return seen[int(chance() * pool)]
            return seen[int(chance() * len(seen))] if seen and chance() < reuse else None

        return recall

    def weighted(self, options: Sequence[T], weights: Sequence[float] = ()) -> Callable[[], T]:
        """A picker whose weights are even, skewed, or leave some options rare or absent."""
        chance = self.rng.random
        power = self.rng.choice((0, 0, 1, 1, 3, 8))
        left_out = self.rng.choice((0.0, 0.0, 0.0, 0.4))
        skewed = [
            weight * (chance() + 0.01) ** power * (chance() >= left_out)
            for weight in weights or [1.0] * len(options)
        ]
        slots = 200 / (math.fsum(skewed) or 1)
        table: list[T] = []
        for option, weight in zip(options, skewed, strict=True):
            table += [option] * (int(weight * slots) + (weight > 0))
        table = table or list(options)
        return lambda: table[int(chance() * len(table))]

    def count(self, low: int, high: int) -> int:
        """How many: log-uniform up to the size, with a taste for the ends and for round numbers."""
        top = max(low, min(high, self.size))
        if self.is_full:
            return max(low, top - self.retries)
        if self.shape is Shape.FEWEST:
            return min(high, low + self.retries)
        roll = self.rng.random()
        if roll < 0.1:
            favoured = [c + self.rng.randint(-1, 1) for c in self.constants if isinstance(c, int)]
            return self.rng.choice([top, *(count for count in favoured if low <= count <= top)])
        if roll < 0.25:
            count = 2 ** self.rng.randint(0, top.bit_length()) * self.rng.choice((1, 1, 5, 25))
            if low <= count <= top:
                return int(count)
        if roll < 0.45:
            return self.rng.randint(low, top)
        return min(top, low + int((top - low + 3) ** self.rng.random() - self.rng.random()))
