"""What every suite must have, whatever the reference's mutants ask for."""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from grader.author.fairness.answer import Answer
from grader.author.fairness.numbers import NUMBER
from grader.author.search.kinds import FEW_KINDS
from grader.author.search.pool import Pool, cost, is_large
from grader.author.search.traits import Fields, Path, Trait, largest_number, longest_run, richness
from grader.cases.case import Input
from grader.spec.base import ALL_HIGHEST, ALL_LOWEST, ODD_WORDS, SMALLEST
from grader.spec.grammar.habits import Shape

_LABELS = (SMALLEST, ALL_HIGHEST, ALL_LOWEST, ODD_WORDS, Shape.EVEN, Shape.DESCENDING)
_MOST_OF_A_GROUP = 8  # More would crowd out the rest.
_MOST_ORDERS = 13  # Of three values, and of two intervals.
_SHORTEST_RUN, _LONG_RUN = 8, 300  # A long run outgrows a byte.
_NARROWEST_BAND = 4
_TYPE_BITS = (31, 53, 63)
_COMPARED = re.compile(rb"(?:[<>]=?|[=!]=)\s*(-?\d+(?:\.\d+)?)")

Numbers = Mapping[Input, Mapping[Path, Any]]


def goals_of(
    pool: Pool,
    traits: Mapping[Input, set[Trait]],
    fields: Mapping[Input, Fields],
    numbers: Numbers,
    kinds: Mapping[Input, Hashable],
) -> dict[Input, set[Trait]]:
    """The goals that each input meets."""
    counts = Counter(trait for each in traits.values() for trait in each)
    compared = {Decimal(each.decode()) for each in _COMPARED.findall(pool.reference.program.source)}
    wanted = {*_paths(counts, compared), *_orders(counts, numbers)}
    wanted.update(("label", label) for label in _LABELS)
    goals = {given: each & wanted for given, each in traits.items()}
    switch = _switch(fields.values())
    for given, own in numbers.items():
        equalities = [trait for trait in goals[given] if trait[0] in ("comparison", "constant")]
        if switch in fields[given].scalars:
            goals[given].update((*each, fields[given].scalars[switch]) for each in equalities)
        values = list(own.values())
        if len(values) == 1 and len(compared) <= _MOST_OF_A_GROUP:
            goals[given].update(_bands(values[0], sorted(compared)))
        if len(values) == len(set(values)) == 3:
            # Each equality with the greatest of three values in each place, as in a flat triangle.
            place = values.index(max(values))
            goals[given].update((*each, place) for each in equalities if each[0] == "comparison")
    for given, goal in _sizes(pool.answers, fields, kinds):
        goals[given].add(goal)
    return goals


def _switch(fields: Iterable[Fields]) -> Path:
    """The first word that has just two values, such as "am" and "pm". Empty if there is none."""
    words: dict[Path, set[str]] = {}
    for path, value in (pair for each in fields for pair in each.scalars.items()):
        if isinstance(value, str):
            words.setdefault(path, set()).add(value)
    return next((path for path, values in words.items() if len(values) == 2), ())


def _bands(value: Decimal, limits: Sequence[Decimal]) -> Iterator[Trait]:
    """Well inside each band between two limits, where a formula of its own may hold."""
    for low, high in itertools.pairwise(limits):
        if 0.1 < (share := (value - low) / (high - low)) < 0.9 and high - low > _NARROWEST_BAND:
            yield "band", low, len(limits) <= _MOST_OF_A_GROUP // 2 and share > 0.5


def _paths(seen: Mapping[Trait, int], compared: Collection[Decimal]) -> Iterator[Trait]:
    """Each branch and kind of answer, each comparison at equality, and each near miss."""
    yield from (trait for trait in seen if trait[0] in ("branch", "kind", "arguments", "alone"))
    equalities = [trait for trait in seen if trait[0] == "comparison" and trait[2] == 0]
    # Comparisons are watched only in Python. Elsewhere their constants stand in for them.
    constants = [trait for trait in seen if trait[0] == "constant" and trait[2] in compared]
    others = ([trait for trait in seen if trait[0] == name] for name in ("near miss", "fraction"))
    for group in (equalities or constants, *others):
        yield from group if len(group) <= _MOST_OF_A_GROUP else ()


def _orders(counts: Mapping[Trait, int], numbers: Numbers) -> Iterator[Trait]:
    """Each order of a few values that have like ranges, unless the orders are too many."""
    tops: dict[Hashable, float] = {}
    for each in numbers.values():
        for path, value in each.items():
            tops[path] = max(tops.get(path, 0), abs(value))
    orders: dict[Any, list[Trait]] = {}
    for trait in counts:
        if trait[0] == "order":
            orders.setdefault(trait[1], []).append(trait)
    for paths, found in orders.items():
        sizes = [tops.get(path, 1) for path in paths]
        is_usual = 2 * sum(counts[trait] for trait in found) > len(numbers)
        if len(found) <= _MOST_ORDERS and is_usual and max(sizes) <= 2 * min(sizes):
            yield from found


def _sizes(
    answers: Mapping[Input, Answer], fields: Mapping[Input, Fields], kinds: Mapping[Input, Hashable]
) -> Iterator[tuple[Input, Trait]]:
    """Each part at its full length, a long run, a large result, and a large input of each kind."""
    measures: dict[Trait, dict[Input, int]] = {}
    has_few_kinds = 1 < len(set(kinds.values())) <= FEW_KINDS
    for given, answer in answers.items():
        kind = kinds[given] if has_few_kinds else None
        for goal, measure in _measures(answer, fields[given], kind):
            measures.setdefault(goal, {})[given] = measure
        size = cost(answer) if is_large(given) else len(given.text) + answer.seen.steps
        measures.setdefault(("large", kind), {})[given] = size
    for goal, measured in measures.items():
        least = max(measured.values()) * (1 if goal[0] in ("full", "result") else 0.5)
        yield from ((given, goal) for given, measure in measured.items() if measure >= least)


def _measures(answer: Answer, fields: Fields, kind: Hashable) -> Iterator[tuple[Trait, int]]:
    yield from ((("full", path), length) for path, length in fields.lengths.items())
    texts = {path: text for path, text in fields.scalars.items() if isinstance(text, str)}
    for path, text in texts.items():
        yield ("long word", path), max(map(len, text.split()), default=0)
    for path, items in (fields.columns | texts).items():
        if (run := longest_run(items)) >= _SHORTEST_RUN:
            yield ("run", path, kind), min(run, _LONG_RUN)
    if NUMBER.findall(answer.printed[:100]) == ["0"]:  # Programs take it for "none so far".
        yield ("zero",), min(richness(answer), 4)
    largest = largest_number(answer.printed)
    yield ("result",), 100 * sum(largest >= 2**bits for bits in _TYPE_BITS) + len(str(largest)) // 2
