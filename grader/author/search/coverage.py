"""How much of the pool's variety the cases chosen so far have.

*Goals* are the traits that every suite must have. After them come pairs of traits, since most
mistakes show only when two things hold at once, such as a tie and the smallest coming last.
"""

import copy
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping

from grader.author.fairness.answer import Answer
from grader.author.search.kinds import kinds_of
from grader.author.search.matrix import mask_of
from grader.author.search.pool import Pool, cost, is_large
from grader.author.search.traits import Fields, Trait, largest_number, longest_run, traits_of
from grader.cases.case import Input
from grader.spec.base import ALL_HIGHEST, ALL_LOWEST, ODD_WORDS, SMALLEST
from grader.spec.grammar.habits import Shape

_SINGLE_WORTH = 12
_GOAL_LABELS = {SMALLEST, ALL_HIGHEST, ALL_LOWEST, ODD_WORDS, Shape.EVEN, Shape.DESCENDING}
_MOST_ORDERS = 13  # Of three values, and of two intervals.
_MOST_LARGE_KINDS = 4
_SHORTEST_RUN, _LONG_RUN = 8, 300  # A long run outgrows a byte.
_TYPE_BITS = (31, 53, 63)


class Coverage:
    def __init__(
        self, traits: Mapping[Input, set[Trait]], goals: Mapping[Input, set[Trait]]
    ) -> None:
        """Traits that all inputs have, or that tell only one from the rest, are left aside."""
        counts = Counter(trait for each in traits.values() for trait in each)
        telling = (trait for trait, count in counts.items() if 1 < count < len(traits))
        position_of = {trait: position for position, trait in enumerate(telling)}
        self._goals = goals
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

    def gain(self, given: Input) -> int:
        """New traits and pairs, for each trait; or else the longest inputs would always win."""
        positions, mask = self._own.get(given, ((), 0))
        partners = [self._partners[position] for position in positions]
        pairs = sum([(mask & ~each).bit_count() for each in partners])
        worth = _SINGLE_WORTH * partners.count(0) + pairs
        return 100 * worth // (len(positions) + _SINGLE_WORTH)


def coverage_of(pool: Pool) -> Coverage:
    constants = set(map(str, pool.constants))
    fields = {given: Fields.of(answer) for given, answer in pool.answers.items()}
    kinds = kinds_of(pool.answers.values())
    traits = {
        given: {
            *traits_of(answer, fields[given], constants),
            *(("edge", name) for name in pool.edges_of(given)),
            *(("label", label) for label in pool.labels.get(given, ()) if label is not Shape.FULL),
            ("kind", kinds[given]),
        }
        for given, answer in pool.answers.items()
    }
    wanted = _wanted_traits(traits, fields)
    goals = {given: each & wanted for given, each in traits.items()}
    for given, goal in _size_goals(pool.answers, fields, kinds):
        goals[given].add(goal)
    return Coverage(traits, goals)


def _wanted_traits(
    traits: Mapping[Input, set[Trait]], fields: Mapping[Input, Fields]
) -> set[Trait]:
    """Each branch and kind of answer, the named boundaries, and each order of a few like values."""
    counts = Counter(trait for each in traits.values() for trait in each)
    wanted = {trait for trait in counts if trait[0] in ("branch", "kind", "arguments", "alone")}
    wanted |= {("label", label) for label in _GOAL_LABELS}
    tops: dict[Hashable, float] = {}
    for each in fields.values():
        for path, value in each.few_numbers.items():
            tops[path] = max(tops.get(path, 0), abs(value))
    orders: dict[Hashable, list[Trait]] = {}
    for trait in counts:
        if trait[0] == "order":
            orders.setdefault(trait[1], []).append(trait)
    for paths, found in orders.items():
        assert isinstance(paths, tuple)
        sizes = [tops.get(path, 1) for path in paths]
        is_usual = 2 * sum(counts[trait] for trait in found) > len(traits)
        if len(found) <= _MOST_ORDERS and is_usual and max(sizes) <= 2 * min(sizes):
            wanted.update(found)
    return wanted


def _size_goals(
    answers: Mapping[Input, Answer], fields: Mapping[Input, Fields], kinds: Mapping[Input, Hashable]
) -> Iterator[tuple[Input, Trait]]:
    """The full length of each part, a long run in each, and a large input for each kind."""
    measures: dict[Trait, dict[Input, int]] = {}
    has_few_kinds = 1 < len(set(kinds.values())) <= _MOST_LARGE_KINDS
    for given, answer in answers.items():
        own = fields[given]
        texts = {path: text for path, text in own.scalars.items() if isinstance(text, str)}
        runs = {path: longest_run(items) for path, items in (own.columns | texts).items()}
        largest = largest_number(answer.printed)
        found: dict[Trait, int] = {
            **{("full", path): length for path, length in own.lengths.items()},
            **{
                ("run", path): min(run, _LONG_RUN)
                for path, run in runs.items()
                if run >= _SHORTEST_RUN
            },
            ("result",): sum(largest >= 2**bits for bits in _TYPE_BITS) * 100
            + len(str(largest)) // 2,
            ("large", kinds[given] if has_few_kinds else None): _size(answer),
        }
        for goal, measure in found.items():
            measures.setdefault(goal, {})[given] = measure
    for goal, measured in measures.items():
        least = max(measured.values()) * (0.5 if goal[0] in ("run", "large") else 1)
        yield from ((given, goal) for given, measure in measured.items() if measure >= least)


def _size(answer: Answer) -> int:
    return cost(answer) if is_large(answer.given) else len(answer.given.text) + answer.seen.steps
