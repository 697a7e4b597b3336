"""The likeliest shape of some lines that are taken to be alike."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from grader.spec.grammar.values.numbers import DECIMAL
from grader.spec.infer.shapes import Amount, Block, Column, Row
from grader.spec.infer.variables import Reading

Lines = Sequence[Sequence[str]]  # Case by case.
Cells = Sequence[Sequence[Sequence[str]]]  # The tokens of each line of each case.

SEPARATORS = (";", ",", ":", "/")
MAX_FIELDS = 8
MAX_NAMED_ALIKE = 4  # More fields of one kind than this make a list.
MAX_COMMANDS = 12
UNLIKE_FACTOR = 10


def best_blocks(
    lines: Lines,
    amounts: Sequence[Amount],
    repeat: Amount | None,
    until: str | None,
    reading: Reading,
) -> list[Block]:
    """The cheapest shape, and others between which a reference can choose: free text, a menu."""
    # Of two numbers that are always equal, the one that does not count the rows counts the columns.
    amounts = sorted(amounts, key=lambda amount: amount == repeat)
    rows = sorted(_rows(lines, amounts), key=lambda row: row.cost)
    texts = [row for row in rows[1:] if row.rest and not row.count and reading.is_known]
    blocks = [Block((row,), repeat=repeat, until=until) for row in (rows[0], *texts[:1])]
    menu = _menu(lines, repeated=repeat is not None)
    if any(reading.may_tell_apart(row.fields[0].tokens[0]) for row in menu):
        blocks.append(Block(menu, repeat=repeat, until=until))
    return blocks


def are_alike(cells: Cells) -> bool:
    """Whether the rows could be items of one list. A day and a year, say, are too far apart."""
    ranges = []
    for position in zip(*cells, strict=True):
        column = Column(position)
        if values := [float(number) for number in column.numbers]:
            ranges.append((min(values), max(values)))
    if not 0 < len(ranges) <= MAX_FIELDS:
        return True
    lows, highs = zip(*ranges, strict=True)
    return bool(max(lows) <= UNLIKE_FACTOR * max(min(highs), 1))


def _rows(lines: Lines, amounts: Sequence[Amount]) -> Iterator[Row]:
    flat = [line for case in lines for line in case]
    yield from _spaced_rows(lines, amounts)
    # A number's sign or point parts nothing.
    numbers = "".join(filter(DECIMAL.fullmatch, "".join(flat[:1]).split()))
    marks = [mark for mark in Column(lines).marks if mark not in numbers]
    for mark in dict.fromkeys([*SEPARATORS, *marks]):
        if sum(mark in line for line in flat) > len(flat) / 2:
            cells = [
                [[cell.strip() for cell in line.split(mark)] for line in case] for case in lines
            ]
            before, after = (
                " " * all(line.count(mark) == line.count(spaced) for line in flat)
                for spaced in (" " + mark, mark + " ")
            )
            if all(all(row) for case in cells for row in case):
                yield from _rows_of(cells, amounts, before + mark + after)


def _spaced_rows(lines: Lines, amounts: Sequence[Amount]) -> Iterator[Row]:
    yield from _rows_of([[line.split() for line in case] for case in lines], amounts, " ")
    yield from _text_rows(lines)


def _rows_of(cells: Cells, amounts: Sequence[Amount], separator: str) -> Iterator[Row]:
    flat = [row for case in cells for row in case]
    widths = tuple(map(len, flat))

    def columns(count: int) -> tuple[Column, ...]:
        return tuple(Column([[row[at] for row in case] for case in cells]) for at in range(count))

    def rest(start: int, end: int | None = None) -> Column:
        return Column([[token for row in case for token in row[start:end]] for case in cells])

    is_fixed = len(set(widths)) == 1
    is_list = is_fixed and (
        widths[0] > MAX_FIELDS
        or (widths[0] > MAX_NAMED_ALIKE and are_alike([[[cell] for cell in row] for row in flat]))
    )
    if is_fixed and not is_list:
        yield Row(columns(widths[0]), separator=separator)
    if max(widths) < 2 and min(widths) == 1:
        return
    if is_list:
        yield Row((), rest(0), Amount(widths, str(widths[0]), ()), separator)
    for amount in amounts:
        if all(
            len(row) == n for case, n in zip(cells, amount.by_case, strict=True) for row in case
        ):
            yield Row((), rest(0), amount, separator)
    if max(widths) > 2 and all(len(row) == at for case in cells for at, row in enumerate(case, 1)):
        yield Row((), rest(0), Amount(widths, "index + 1"), separator)
    if all(row and row[0] == str(len(row) - 1) for row in flat):
        head = columns(1)
        yield Row(head, rest(1), Amount(widths, "{}", head), separator)
    elif len(flat) > 1 and min(widths) and len({row[-1] for row in flat}) == 1:
        before = rest(0, -1)
        if flat[0][-1] not in before.tokens and len(set(widths)) > 1:
            counts = Amount(tuple(width - 1 for width in widths))
            yield Row((), before, counts, separator, until=flat[0][-1])
    for fixed in range(min(*widths, 2) + 1):
        tail = rest(fixed)
        if 2 * len(tail.numbers) >= len(tail.tokens):
            counts = Amount(tuple(width - fixed for width in widths))
            yield Row(columns(fixed), tail, counts, separator)


def _text_rows(lines: Lines) -> Iterator[Row]:
    """Free text, alone or with numbers before or after it."""

    def column(pick: Callable[[str], str]) -> Column:
        return Column([[pick(line).strip() for line in case] for case in lines])

    def numbers_at(positions: range) -> tuple[Column, ...]:
        columns = (
            Column([[line.split()[at] for line in case] for case in lines]) for at in positions
        )
        return tuple(takewhile(lambda each: each.numbers == each.tokens, columns))

    def is_prose(text: Column) -> bool:
        words = Column([" ".join(text.tokens).split()])
        one_word_each = len(words.tokens) == len(text.tokens) and all(text.tokens)
        return 2 * len(words.numbers) < len(words.tokens) and not one_word_each

    most = min(MAX_FIELDS, *(len(line.split()) for case in lines for line in case)) - 1
    before, after = numbers_at(range(most)), numbers_at(range(-1, -most - 1, -1))[::-1]
    if is_prose(text := column(lambda line: "".join(line.split(None, len(before))[-1:]))):
        yield Row(before, text)
    if after and is_prose(text := column(lambda line: line.rsplit(None, len(after))[0])):
        yield Row((), text, after=after)


def _are_numbered(commands: Mapping[str, Sequence[str]], total: int) -> bool:
    """Menus count from 0 or 1, and each entry has its own number of arguments."""
    return (
        set(commands) <= set(map(str, range(len(commands) + 1)))
        and 2 * len(commands) <= total
        and all(len({len(line.split()) for line in uses}) == 1 for uses in commands.values())
    )


def _menu(lines: Lines, repeated: bool) -> tuple[Row, ...]:
    """Lines whose first token is a command, which decides what follows it."""
    commands: dict[str, list[str]] = {}
    for line in (line for case in lines for line in case):
        commands.setdefault((line.split() or [""])[0], []).append(line)
    total = sum(map(len, commands.values()))
    if "" in commands or not 1 < len(commands) <= min(
        MAX_COMMANDS, total * (0.7 if repeated else 0.5)
    ):
        return ()
    if any(map(DECIMAL.fullmatch, commands)) and not _are_numbered(commands, total):
        return ()
    rows = []
    for command, uses in commands.items():
        arguments = [line.strip()[len(command) :] for line in uses]
        row = min(_spaced_rows([arguments], ()), key=lambda row: row.cost)
        rows.append(replace(row, fields=(Column([[command]]), *row.fields)))
    shapes = {tuple(bool(column.numbers) for column in row.fields[1:]) for row in rows}
    return tuple(rows) if len(shapes) > 1 else ()
