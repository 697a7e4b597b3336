"""Rules that every old case obeys, and which of them are too regular to be chance."""

import math
import operator
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import combinations, pairwise

from grader.spec.infer.fields import Field
from grader.spec.infer.values import Keys

MAX_EARLIER = 6  # The latest earlier fields that a field is compared with.
LIKELY_BY_CHANCE = 0.15  # False rules expected in a description. One costs strength, not fairness.
LEAST_SORTED_STEPS = 8
LEAST_ORDERS = 5000  # That the lists together could have had.
LEAST_OF_ONE_PARITY = 7


@dataclass(frozen=True, eq=False)
class Rule:
    """One way to narrow a field."""

    subject: Field
    wording: str
    lowest: str = ""
    highest: str = ""
    where: str = ""
    keys: Keys = field(default_factory=dict)
    is_evident: bool = False  # Otherwise it is kept only if the reference fails without it.
    is_structure: bool = False  # An input that breaks it is malformed, so it cannot be dropped.


def rules_obeyed(fields: Sequence[Field]) -> list[Rule]:
    ranged = [each for each in fields if each.kind and each.column.tokens]
    ranged = [each for each in ranged if not isinstance(each.keys[each.kind][0], str)]
    pairs = [
        (each, other)
        for each in ranged
        for other in each.earlier[-MAX_EARLIER:]
        if other in ranged and len(other.measures) == len(each.measures)
    ]
    rules = [
        rule
        for each in ranged
        for rule in (*_bounds(each), *_order(each), *_letters(each), *_marks(each), *_sums(each))
    ]
    return rules + [
        rule for pair in pairs for rule in (*_relations(*pair, len(pairs)), *_apart(*pair))
    ]


def narrowed(subject: Field, rules: Sequence[Rule]) -> Keys:
    """The field's keys under those of the rules that are about it."""
    keys = dict(subject.keys)
    rules = [rule for rule in rules if rule.subject is subject]
    if subject.kind:
        low, high = keys[subject.kind]
        low = _tightest("max", low, [rule.lowest for rule in rules if rule.lowest])
        high = _tightest("min", high, [rule.highest for rule in rules if rule.highest])
        equal = [rule.lowest for rule in rules if rule.lowest and rule.lowest == rule.highest]
        keys[subject.kind] = equal[0] if equal else low if low == high else [low, high]
    if conditions := [rule.where for rule in rules if rule.where]:
        keys["where"] = " and ".join(conditions)
    for rule in rules:
        keys |= rule.keys
    return keys


def _tightest(function: str, end: object, bounds: Sequence[str]) -> str:
    """An end of a range. A bound that is a number replaces it, and the others join it."""
    numbers = [bound for bound in bounds if not bound[0].isalpha()]
    first = f"{end:f}" if isinstance(end, Decimal) else str(end)
    ends = [(numbers or [first])[-1], *(bound for bound in bounds if bound[0].isalpha())]
    return f"{function}({', '.join(ends)})" if ends[1:] else ends[0]


def _bounds(subject: Field) -> Iterator[Rule]:
    """Taking back what was widened, and ruling out zero or one parity."""
    seen = [value for values in subject.measures for value in values]
    low, high = subject.keys[subject.kind]
    what = subject.measure
    if low < min(seen):
        yield Rule(subject, f"{what} is at least {min(seen):f}", lowest=f"{min(seen):f}")
    if low < 2 < min(seen):
        yield Rule(subject, f"{what} is at least 2", lowest="2")
    if high > max(seen):
        yield Rule(subject, f"{what} is at most {max(seen):f}", highest=f"{max(seen):f}")
    if subject.is_number and low <= 0 < high and all(seen):
        is_evident = len(seen) > 2 * (high - low + 1)
        yield Rule(subject, f"{what} is not 0", where="value != 0", is_evident=is_evident)
    if subject.kind == "int" and len(rests := {int(value) % 2 for value in seen}) == 1:
        (rest,) = rests
        wording = f"{what} is {'odd' if rest else 'even'}"
        is_evident = subject.is_size and len(seen) >= LEAST_OF_ONE_PARITY and len(set(seen)) > 2
        yield Rule(subject, wording, where=f"value % 2 == {rest}", is_evident=is_evident)


def _order(subject: Field) -> Iterator[Rule]:
    """`sorted` and `distinct`, for a list of numbers."""
    if not (subject.is_list and subject.is_number):
        return
    lists = subject.measures
    steps = [later - earlier for each in lists for earlier, later in pairwise(each)]
    unequal = {pair for each in lists for pair in pairwise(each) if pair[0] != pair[1]}
    if unequal and (min(steps) >= 0 or max(steps) <= 0):
        keys = {"sorted": True if min(steps) >= 0 else "descending"}
        is_unlikely = sum(map(_surprise, set(map(tuple, lists)))) >= math.log(LEAST_ORDERS)
        is_evident = (is_unlikely or len(unequal) >= LEAST_SORTED_STEPS) and len(lists) > 1
        yield Rule(subject, f"{subject.name} is sorted", keys=keys, is_evident=is_evident)
    if steps and subject.column.integers and all(len(set(each)) == len(each) for each in lists):
        choices = max(subject.column.integers) - min(subject.column.integers) + 1
        is_evident = sum(math.comb(len(each), 2) for each in lists) >= 3 * choices
        wording = f"{subject.name} has no repeats"
        yield Rule(subject, wording, keys={"distinct": True}, is_evident=is_evident)


def _surprise(values: Sequence[Decimal]) -> float:
    """The logarithm of the number of orders that a list could have. `1 2 3` is typed by habit."""
    if len({later - earlier for earlier, later in pairwise(values)}) < 2:
        return 0
    repeats = Counter(values).values()
    return math.lgamma(len(values) + 1) - sum(math.lgamma(times + 1) for times in repeats)


def _letters(subject: Field) -> Iterator[Rule]:
    """A word in which no character repeats, such as a key or an alphabet."""
    words = set(subject.column.tokens)
    if subject.kind == "word" and all(len(set(word)) == len(word) for word in words):
        is_evident = sum(math.comb(len(word), 2) for word in words) >= 3 * len(set("".join(words)))
        wording = f"no character of {subject.name} repeats"
        yield Rule(subject, wording, where="len(set(value)) == len(value)", is_evident=is_evident)


def _marks(subject: Field) -> Iterator[Rule]:
    """A mark that every value has, such as a full stop, keeps its number and its place."""
    words = set(subject.column.tokens)
    for mark in subject.column.marks:
        counts = {word.count(mark) for word in words}
        conditions = [f"value.count({mark!r}) == {min(counts)}"] * (len(counts) == 1)
        for end in (0, -1):
            if len(is_there := {word[end] == mark for word in words}) == 1:
                conditions.append(f"value[{end}] {'==' if is_there.pop() else '!='} {mark!r}")
        if not any(2 * mark in word for word in words):
            conditions.append(f"{2 * mark!r} not in value")
        conditions.append(f"len(value) > value.count({mark!r})")
        wording = f"{mark!r} keeps its place in {subject.name}"
        where = " and ".join(conditions)
        yield Rule(subject, wording, where=where, is_evident=True, is_structure=True)


def _apart(subject: Field, other: Field) -> Iterator[Rule]:
    """Two words with no character in common, such as the two halves of a cipher's key."""
    words, others = subject.column.tokens, other.column.tokens
    if subject.kind == other.kind == "word" and len(words) == len(others):
        pairs = {(frozenset(one), frozenset(two)) for one, two in zip(words, others, strict=True)}
        if all(one.isdisjoint(two) for one, two in pairs):
            chances = sum(len(one) * len(two) for one, two in pairs)
            yield Rule(
                subject,
                f"{subject.name} has no character of {other.name}",
                where=f"all(letter not in {other.name} for letter in value)",
                is_evident=chances >= 3 * len(set("".join([*words, *others]))),
            )


def _sums(subject: Field) -> Iterator[Rule]:
    """Each of three numbers is less than the other two together."""
    singles = [each for each in subject.earlier[-MAX_EARLIER:] if each.is_number]
    for one, other in combinations(singles if subject.is_number else (), 2):
        columns = [each.column.tokens for each in (one, other, subject)]
        if len(set(map(len, columns))) == 1:
            triples = [list(map(Decimal, triple)) for triple in zip(*columns, strict=True)]
            if all(2 * max(triple) < sum(triple) for triple in triples):
                where = f"abs({one.name} - {other.name}) < value < {one.name} + {other.name}"
                yield Rule(subject, where.replace("value", subject.name), where=where)


def _relations(subject: Field, other: Field, pairs_tried: int) -> Iterator[Rule]:
    """How a field compares with an earlier one."""
    pairs = [
        (value, bound)
        for values, bounds in zip(subject.measures, other.measures, strict=True)
        for value, bound in zip(values, bounds * len(values) if len(bounds) == 1 else bounds)  # noqa: B905
    ]
    what, name = subject.measure, other.measure
    if not pairs or (subject.kind != "decimal" and other.kind == "decimal"):
        return
    if all(value == bound for value, bound in pairs):
        is_evident = len(set(pairs)) > 1 and not (subject.is_number and other.is_number)
        yield Rule(subject, f"{what} equals {name}", name, name, is_evident=is_evident)
        return
    is_evident = _is_evident(subject, other, pairs, pairs_tried)
    (low, high), (other_low, other_high) = subject.keys[subject.kind], other.keys[other.kind]
    for words, holds, strictly, end, shift, is_implied in (
        ("at most", operator.le, operator.lt, "highest", "-", high < other_low),
        ("at least", operator.ge, operator.gt, "lowest", "+", low > other_high),
    ):
        if is_implied or not all(holds(*pair) for pair in pairs):
            continue
        bounds = [name]
        if subject.kind != "decimal" and all(strictly(*pair) for pair in pairs):
            bounds.insert(0, f"{name} {shift} 1")
        for bound in bounds:
            rule = Rule(subject, f"{what} is {words} {bound}", is_evident=is_evident)
            yield replace(rule, highest=bound) if end == "highest" else replace(rule, lowest=bound)
            is_evident = False
    if subject.is_number and all(value != bound for value, bound in pairs):
        is_evident = len(pairs) > 3 * len({value for pair in pairs for value in pair}) > 9
        is_evident &= len(subject.column.tokens) == len(other.column.tokens)
        yield Rule(
            subject, f"{what} is not {name}", where=f"value != {name}", is_evident=is_evident
        )


def _is_evident(
    subject: Field, other: Field, pairs: Sequence[tuple[Decimal, Decimal]], pairs_tried: int
) -> bool:
    """Whether an order that two fields always had is a rule of the exercise."""
    if subject.variable and other.variable and other.variable.name in subject.variable.rivals:
        return False  # The reference tests for it, so it may go either way.
    if subject.is_size or not subject.is_number or not other.is_number:
        return False
    is_many = len(pairs) > len(subject.measures)
    if other.is_size or (is_many and len(other.column.tokens) == len(other.measures)):
        # Small values lie below a count by habit. They are positions only if they are used so.
        if subject.variable and (other.is_size or subject.variable.is_index):
            return subject.variable.is_index
        slack = [bound - value for value, bound in pairs]
        values, bounds = zip(*pairs, strict=True)
        return min(slack) in (0, 1) and 2 * max(values) >= max(bounds) > min(bounds)
    if min(len(set(side)) for side in zip(*pairs, strict=True)) <= 2:
        return False  # A flag.
    unequal = {pair for pair in pairs if pair[0] != pair[1]}
    return 2 * pairs_tried * 0.5 ** len(unequal) <= LIKELY_BY_CHANCE
