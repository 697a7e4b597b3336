"""Finding the blocks that explain every input at once.

A state is how far each input has been read. Each step reads one more block, at a cost that is low
when earlier numbers account for its size. The cheapest way to the end of all inputs wins.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count

from grader.spec.infer.rows import Lines, are_alike, best_blocks
from grader.spec.infer.shapes import Amount, Block, Column, Row
from grader.spec.infer.variables import Reading

MAX_STATES = 400
MAX_WAYS = 3  # To one state.
MAX_LINES_READ = 1_500_000
MAX_NUMBERS = 6  # The latest earlier numbers that may be sizes.
LEAST_FIXED_REPEAT, MAX_FIXED_REPEAT = 5, 12  # Fewer lines than that are each their own.
MAX_RECORD_LINES = 5


@dataclass
class _Search:
    reading: Reading
    lines_left: int


def find_structures(
    cases: Lines, reading: Reading, model: Sequence[Block] = ()
) -> Iterator[tuple[Block, ...]]:
    """The cheapest first. No two have the same lists' sizes and the same count of fields.

    With a `model`, only blocks that repeat as its own do are tried, which is much less work.
    """
    budget = MAX_LINES_READ + (MAX_WAYS * sum(map(len, cases)) if model else 0)
    return _structures(cases, _Search(reading, budget), model=model)


def _structures(
    cases: Lines, search: _Search, nested: bool = False, model: Sequence[Block] = ()
) -> Iterator[tuple[Block, ...]]:
    order = count()
    queue: list[tuple[float, int, tuple[int, ...], tuple[Block, ...]]]
    queue = [(0.0, next(order), (0,) * len(cases), ())]
    visited: defaultdict[object, set[object]] = defaultdict(set)
    while queue:
        cost, _, read, blocks = heapq.heappop(queue)
        left = [case[at:] for case, at in zip(cases, read, strict=True)]
        numbers = _numbers_in(blocks)
        ways = visited[read, len(numbers) if any(left) else None]
        sizes = (
            *((each.by_case, each.formula) for block in blocks for each in block.amounts),
            sum(len(row.columns) for block in blocks for row in block.rows),
        )
        if sizes in ways or (any(left) and len(ways) >= (1 if nested else MAX_WAYS)):
            continue
        ways.add(sizes)
        if not any(left):
            yield blocks
        elif len(visited) <= MAX_STATES and search.lines_left >= 0:
            if 0 < len(model) == len(blocks):
                continue
            like = model[len(blocks)] if model else None
            for block, taken in _next_blocks(left, _amounts(numbers), search, nested, like):
                search.lines_left -= sum(taken) + 20
                ahead = tuple(map(int.__add__, read, taken))
                heapq.heappush(queue, (cost + block.cost, next(order), ahead, (*blocks, block)))


def _numbers_in(blocks: Sequence[Block]) -> list[Column]:
    """Whole numbers that occur once in each input. Those that are not used yet come first."""
    single = [block.rows[0] for block in blocks if len(block.rows) == 1 and not block.repeat]
    numbers = [c for row in single for c in row.fields if c.integers and min(c.integers) >= 0]
    used = {number for block in blocks for amount in block.amounts for number in amount.numbers}
    return sorted(numbers[-MAX_NUMBERS:], key=used.__contains__)


def _amounts(numbers: Sequence[Column]) -> list[Amount]:
    values = {number: number.integers or [] for number in numbers}
    amounts = [Amount(tuple(values[number]), "{}", (number,)) for number in numbers]
    for number in numbers:
        for formula, scale, shift in (("{} - 1", 1, -1), ("{} + 1", 1, 1), ("2 * {}", 2, 0)):
            amounts.append(
                Amount(tuple(n * scale + shift for n in values[number]), formula, (number,))
            )
    for pair in combinations(numbers, 2):
        amounts.append(
            Amount(tuple(map(int.__mul__, values[pair[0]], values[pair[1]])), "{} * {}", pair)
        )
    # A formula that gave one value throughout is more likely a coincidence.
    return [
        amount
        for amount in amounts
        if min(amount.by_case) >= 0
        and max(amount.by_case) > 1
        and (amount.formula == "{}" or len(set(amount.by_case)) > 1)
    ]


def _next_blocks(
    left: Lines, amounts: Sequence[Amount], search: _Search, nested: bool, like: Block | None
) -> Iterator[tuple[Block, Sequence[int]]]:
    """Each block that could come next, with the lines that it takes from each input."""

    def shaped(
        taken: Sequence[int], repeat: Amount | None, until: str | None = None
    ) -> list[tuple[Block, Sequence[int]]]:
        if like and (like.group or _manner(like.repeat, like.until) != _manner(repeat, until)):
            return []
        lines = [case[:count] for case, count in zip(left, taken, strict=True)]
        blocks = best_blocks(lines, amounts, repeat, until, search.reading)
        return [(block, [count + (until is not None) for count in taken]) for block in blocks]

    lengths = tuple(map(len, left))
    if min(lengths):
        yield from shaped([1] * len(left), None)
    fixed = {*range(min(*lengths, MAX_FIXED_REPEAT) + 1), min(lengths)} - {
        *range(LEAST_FIXED_REPEAT)
    }
    repeats = [*amounts, *(Amount((times,) * len(left), str(times)) for times in sorted(fixed))]
    for repeat in repeats:
        if all(map(int.__le__, repeat.by_case, lengths)):
            lines = [case[:times] for case, times in zip(left, repeat.by_case, strict=True)]
            if repeat.numbers or are_alike([[*map(str.split, case)] for case in lines]):
                yield from shaped(repeat.by_case, repeat)
    if nested or (like and not like.repeat):
        return
    if len(set(lengths)) > 1:
        yield from shaped(lengths, Amount(lengths))
    for sentinel, ends in _sentinels(left) if not like or like.until is not None else ():
        yield from shaped(ends, Amount(ends), sentinel)
    if like and not (like.group or like.may_share_a_line):
        return
    yield from _groups(left, None, search)
    for repeat in amounts:
        if repeat.formula == "{}":
            yield from _groups(left, repeat, search)
            yield from _down_or_across(left, repeat)


def _manner(repeat: Amount | None, until: str | None) -> tuple[str | None, str | None]:
    return repeat.formula if repeat else None, until


def _down_or_across(left: Lines, repeat: Amount) -> Iterator[tuple[Block, list[int]]]:
    pairs = list(zip(left, repeat.by_case, strict=True))
    taken = [1 if case and len(case[0].split()) > 1 else times for case, times in pairs]
    tokens = [" ".join(case[:lines]).split() for case, lines in zip(left, taken, strict=True)]
    if tuple(map(len, tokens)) == repeat.by_case and all(map(int.__le__, taken, map(len, left))):
        yield Block((Row((Column(tokens),)),), repeat=repeat, may_share_a_line=True), taken


def _sentinels(left: Lines) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each line that may end a list, with where it stands in each input."""
    tidy = [[" ".join(line.split()) for line in case] for case in left]
    for sentinel in sorted(set.intersection(*map(set, tidy))):
        ends = tuple(case.index(sentinel) for case in tidy)
        last = all(end == len(case) - 1 for case, end in zip(tidy, ends, strict=True))
        if len(set(ends)) > 1 and (last or sentinel in ("0", "-1") or not sentinel[-1:].isdigit()):
            yield sentinel, ends


def _groups(
    left: Lines, repeat: Amount | None, search: _Search
) -> Iterator[tuple[Block, list[int]]]:
    """Repeated groups: of a fixed number of lines, or each with its own count on its first line.

    Without `repeat` they fill the rest of the input, up to a last line that all inputs share.
    """
    last = {" ".join("".join(case[-1:]).split()) for case in left}
    until = last.pop() if repeat is None and len(last) == 1 and len(left) > 1 else None
    lines = left if until is None else [case[:-1] for case in left]
    times = repeat.by_case if repeat else [None] * len(left)
    for height in (*range(2, MAX_RECORD_LINES + 1), None):
        cuts = [
            cut
            for pair in zip(lines, times, strict=True)
            if (cut := _cut(*pair, height)) is not None
        ]
        records = [record for cut in cuts for record in cut]
        if len(cuts) < len(left) or max(map(len, cuts)) < 2:
            continue
        if (
            (group := next(_structures(records, search, nested=True), None))
            and len(group) > 1
            and _differ(group)
        ):
            block = Block(group=group, repeat=repeat or Amount(tuple(map(len, cuts))), until=until)
            yield block, [sum(map(len, cut)) + (until is not None) for cut in cuts]


def _differ(group: Sequence[Block]) -> bool:
    """Lines that are all alike are one longer list, or two lists, rather than groups."""
    shapes = {
        (block.repeat is None, row.rest is None, *(bool(column.numbers) for column in row.fields))
        for block in group
        for row in block.rows
    }
    return len(shapes) > 1 or all(row.rest is None for block in group for row in block.rows)


def _cut(lines: Sequence[str], times: int | None, height: int | None) -> list[Sequence[str]] | None:
    records: list[Sequence[str]] = []
    start = 0
    while start < len(lines) if times is None else len(records) < times:
        first = "".join(lines[start : start + 1]).split()
        if height is None and not (first and first[0].isdecimal() and len(first[0]) < 9):
            return None
        end = start + (height or int(first[0]) + 1)
        if end > len(lines):
            return None
        records.append(lines[start:end])
        start = end
    return records
