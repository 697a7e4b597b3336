"""The likeliest shape of some lines that are taken to be alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.spec.infer.shapes import Amount, Block, Column, Row

Lines = Sequence[Sequence[str]]  # Case by case.
Cells = Sequence[Sequence[Sequence[str]]]  # The tokens of each line of each case.

SEPARATORS = (";", ",", ":", "/")
MAX_FIELDS = 8
MAX_COMMANDS = 12


def best_block(
    lines: Lines, amounts: Sequence[Amount], repeat: Amount | None, until: str | None
) -> Block:
    # Of two numbers that are always equal, the one that does not count the rows counts the columns.
    amounts = sorted(amounts, key=lambda amount: amount == repeat)
    row = min(_rows(lines, amounts), key=lambda row: row.cost)
    blocks = [Block((row,), repeat=repeat, until=until)]
    if menu := _menu(lines, repeated=repeat is not None):
        blocks.append(Block(menu, repeat=repeat, until=until))
    return min(blocks, key=lambda block: block.cost)


def _rows(lines: Lines, amounts: Sequence[Amount]) -> Iterator[Row]:
    flat = [line for case in lines for line in case]
    yield from _rows_of([[line.split() for line in case] for case in lines], amounts, " ")
    for mark in SEPARATORS:
        if sum(mark in line for line in flat) > len(flat) / 2:
            cells = [
                [[cell.strip() for cell in line.split(mark)] for line in case] for case in lines
            ]
            spaced = all(line.count(mark) == line.count(mark + " ") for line in flat)
            if all(all(row) for case in cells for row in case):
                yield from _rows_of(cells, amounts, mark + " " * spaced)


def _rows_of(cells: Cells, amounts: Sequence[Amount], separator: str) -> Iterator[Row]:
    flat = [row for case in cells for row in case]
    widths = tuple(map(len, flat))

    def columns(count: int) -> tuple[Column, ...]:
        return tuple(Column([[row[at] for row in case] for case in cells]) for at in range(count))

    def rest(start: int, end: int | None = None) -> Column:
        return Column([[token for row in case for token in row[start:end]] for case in cells])

    if len(set(widths)) == 1 and widths[0] <= MAX_FIELDS:
        yield Row(columns(widths[0]), separator=separator)
    if max(widths) < 2 and min(widths) == 1:
        return
    if len(set(widths)) == 1:
        yield Row((), rest(0), Amount(widths, str(widths[0]), ()), separator)
    for amount in amounts:
        if all(
            len(row) == n for case, n in zip(cells, amount.by_case, strict=True) for row in case
        ):
            yield Row((), rest(0), amount, separator)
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
        if 2 * len(tail.numbers) >= len(tail.tokens) > 0:
            counts = Amount(tuple(width - fixed for width in widths))
            yield Row(columns(fixed), tail, counts, separator)
        elif separator == " " and not (fixed and not all(c.numbers for c in columns(fixed))):
            yield Row(columns(fixed), Column([[" ".join(r[fixed:]) for r in c] for c in cells]))
    if separator == " " and (after := _numbers_at_the_end(cells)):
        names = Column([[" ".join(row[: -len(after)]) for row in case] for case in cells])
        if not rest(0, -len(after)).numbers:
            yield Row((), names, after=after)
    if separator == " " and not rest(0).tokens[1:]:
        yield Row((), rest(0), Amount(widths))


def _numbers_at_the_end(cells: Cells) -> tuple[Column, ...]:
    columns: list[Column] = []
    for back in range(1, min(MAX_FIELDS, *(len(row) for case in cells for row in case))):
        column = Column([[row[-back] for row in case] for case in cells])
        if column.numbers != column.tokens:
            break
        columns.insert(0, column)
    return tuple(columns)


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
    rows = []
    for command, uses in commands.items():
        arguments = [line.strip()[len(command) :] for line in uses]
        row = min(
            _rows_of([[each.split() for each in arguments]], (), " "), key=lambda row: row.cost
        )
        rows.append(replace(row, fields=(Column([[command]]), *row.fields)))
    shapes = {tuple(bool(column.numbers) for column in row.fields[1:]) for row in rows}
    return tuple(rows) if len(shapes) > 1 else ()
