"""Finding the blocks that explain every input at once.

A state is how far each input has been read. Each step reads one more block, at a cost that is low
when earlier numbers account for its size. The cheapest way to the end of all inputs wins.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count

from grader.spec.infer.rows import Lines, best_block
from grader.spec.infer.shapes import Amount, Block, Column, Row

MAX_STATES = 400
MAX_LINES_READ = 1_500_000
MAX_NUMBERS = 6  # The latest earlier numbers that may be sizes.
MAX_FIXED_REPEAT = 12
MAX_RECORD_LINES = 5


@dataclass
class Effort:
    lines: int = MAX_LINES_READ


def find_blocks(cases: Lines, effort: Effort, nested: bool = False) -> tuple[Block, ...] | None:
    order = count()
    queue: list[tuple[float, int, tuple[int, ...], tuple[Block, ...]]]
    queue = [(0.0, next(order), (0,) * len(cases), ())]
    visited: set[tuple[tuple[int, ...], int]] = set()
    while queue:
        cost, _, read, blocks = heapq.heappop(queue)
        left = [case[at:] for case, at in zip(cases, read, strict=True)]
        if not any(left):
            return blocks
        numbers = _numbers_in(blocks)
        if (read, len(numbers)) in visited or len(visited) > MAX_STATES or effort.lines < 0:
            continue
        visited.add((read, len(numbers)))
        for block, taken in _next_blocks(left, _amounts(numbers), effort, nested):
            effort.lines -= sum(taken) + 20
            ahead = tuple(map(int.__add__, read, taken))
            heapq.heappush(queue, (cost + block.cost, next(order), ahead, (*blocks, block)))
    return None


def _numbers_in(blocks: Sequence[Block]) -> list[Column]:
    """Whole numbers that occur once in each input. Those that are not used yet come first."""
    single = [block.rows[0] for block in blocks if len(block.rows) == 1 and not block.repeat]
    numbers = [c for row in single for c in row.fields if c.integers and min(c.integers) >= 0]
    amounts = [a for b in blocks for a in (b.repeat, *(row.count for row in b.rows)) if a]
    used = {number for amount in amounts for number in amount.numbers}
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
    left: Lines, amounts: Sequence[Amount], effort: Effort, nested: bool
) -> Iterator[tuple[Block, Sequence[int]]]:
    """Each block that could come next, with the lines that it takes from each input."""
    lengths = tuple(map(len, left))
    if min(lengths):
        yield best_block([case[:1] for case in left], amounts, None, None), [1] * len(left)
    fixed = {*range(2, min(*lengths, MAX_FIXED_REPEAT) + 1), min(lengths)} - {0, 1}
    repeats = [*amounts, *(Amount((times,) * len(left), str(times)) for times in sorted(fixed))]
    for repeat in repeats:
        if all(map(int.__le__, repeat.by_case, lengths)):
            lines = [case[:times] for case, times in zip(left, repeat.by_case, strict=True)]
            yield best_block(lines, amounts, repeat, None), repeat.by_case
    if nested:
        return
    yield best_block(left, amounts, Amount(lengths), None), lengths
    yield from _ended_by_sentinel(left, amounts)
    yield from _groups(left, None, effort)
    for repeat in amounts:
        if repeat.formula == "{}":
            yield from _groups(left, repeat, effort)
            yield from _down_or_across(left, repeat)


def _down_or_across(left: Lines, repeat: Amount) -> Iterator[tuple[Block, list[int]]]:
    pairs = list(zip(left, repeat.by_case, strict=True))
    taken = [1 if case and len(case[0].split()) > 1 else times for case, times in pairs]
    tokens = [" ".join(case[:lines]).split() for case, lines in zip(left, taken, strict=True)]
    if tuple(map(len, tokens)) == repeat.by_case and all(map(int.__le__, taken, map(len, left))):
        yield Block((Row((Column(tokens),)),), repeat=repeat, may_share_a_line=True), taken


def _ended_by_sentinel(left: Lines, amounts: Sequence[Amount]) -> Iterator[tuple[Block, list[int]]]:
    tidy = [[" ".join(line.split()) for line in case] for case in left]
    for sentinel in sorted(set.intersection(*map(set, tidy))):
        ends = tuple(case.index(sentinel) for case in tidy)
        last = all(end == len(case) - 1 for case, end in zip(tidy, ends, strict=True))
        if len(set(ends)) > 1 and (last or sentinel in ("0", "-1") or not sentinel[-1:].isdigit()):
            lines = [case[:end] for case, end in zip(left, ends, strict=True)]
            yield best_block(lines, amounts, Amount(ends), sentinel), [end + 1 for end in ends]


def _groups(
    left: Lines, repeat: Amount | None, effort: Effort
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
            (group := find_blocks(records, effort, nested=True))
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
