"""How much of the pool's variety the cases chosen so far have.

Goals come first. After them come pairs of traits, since most mistakes show only when two things
hold at once, such as a tie and the smallest coming last.
"""

import copy
import math
from collections import Counter
from collections.abc import Iterable, Mapping

from grader.author.search.goals import goals_of
from grader.author.search.kinds import kinds_of
from grader.author.search.matrix import mask_of
from grader.author.search.pool import Pool
from grader.author.search.traits import Fields, Trait, richness, traits_of
from grader.cases.case import Input
from grader.spec.grammar.habits import Shape

_SINGLE_WORTH = 12
_NEAR_MISS_WEIGHT = 4


class Coverage:
    def __init__(
        self,
        traits: Mapping[Input, set[Trait]],
        goals: Mapping[Input, set[Trait]],
        weights: Mapping[Input, float],
    ) -> None:
        """Traits that all inputs have, or that tell only one from the rest, are left aside."""
        counts = Counter(trait for each in traits.values() for trait in each)
        telling = (trait for trait, count in counts.items() if 1 < count < len(traits))
        position_of = {trait: position for position, trait in enumerate(telling)}
        self._goals, self._weights = goals, weights
        self._reached: set[Trait] = set()
        self._partners = [0] * len(position_of)
        self._own: dict[Input, tuple[list[int], int]] = {}
        for given, each in traits.items():
            positions = [position_of[trait] for trait in each if trait in position_of]
            self._own[given] = positions, mask_of(positions)

    def after(self, chosen: Iterable[Input]) -> "Coverage":
        """A new count, in which only these are chosen."""
        other = copy.copy(self)
        other._reached, other._partners = set(), [0] * len(self._partners)
        for given in chosen:
            other.add(given)
        return other

    def without_pairs(self) -> "Coverage":
        other = self.after(())
        other._reached = self._reached
        return other

    def add(self, given: Input) -> None:
        self._reached |= self._goals.get(given, set())
        positions, mask = self._own.get(given, ((), 0))
        for position in positions:
            self._partners[position] |= mask

    def new_goals(self, given: Input) -> int:
        return len(self._goals.get(given, self._reached) - self._reached)

    def gain(self, given: Input) -> float:
        """New traits and pairs, for each trait; or else the longest inputs would always win."""
        positions, mask = self._own.get(given, ((), 0))
        partners = [self._partners[position] for position in positions]
        pairs = sum([(mask & ~each).bit_count() for each in partners])
        worth = _SINGLE_WORTH * partners.count(0) + pairs
        return self._weights.get(given, 1) * worth / (len(positions) + _SINGLE_WORTH)


def coverage_of(pool: Pool) -> Coverage:
    constants, kinds = set(map(str, pool.constants)), kinds_of(pool.answers.values())
    fields = {given: Fields.of(answer) for given, answer in pool.answers.items()}
    is_fixed = len({tuple(map(len, each.columns.values())) for each in fields.values()}) == 1
    numbers = {given: each.few_numbers(has_fixed_shape=is_fixed) for given, each in fields.items()}
    traits = {
        given: {
            *traits_of(answer, fields[given], numbers[given], constants),
            *(("edge", name) for name in pool.edges_of(given)),
            *(("label", label) for label in pool.labels.get(given, ()) if label is not Shape.FULL),
            *(("near miss", kinds[given], part) for part in pool.near_misses.get(given, ())),
            *(("change", kinds[given], change) for change in pool.changes.get(given, ())),
            ("kind", kinds[given]),
        }
        for given, answer in pool.answers.items()
    }
    weights = {
        given: math.sqrt(1 + richness(answer))
        * (1 + answer.is_plain)
        * (_NEAR_MISS_WEIGHT if given in pool.near_misses else 1)
        for given, answer in pool.answers.items()
    }
    return Coverage(traits, goals_of(pool, traits, fields, numbers, kinds), weights)
