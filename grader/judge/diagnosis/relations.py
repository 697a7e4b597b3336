"""How one wrong answer relates to the right one, in the same way in case after case."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from grader.judge.diagnosis.arithmetic import arithmetic_relations, counts_are_off_by_one
from grader.judge.diagnosis.fields import (
    Cell,
    Table,
    are_numbers,
    visible_cells,
    with_example,
    wrong_cells,
)
from grader.judge.diagnosis.finding import Finding, plain
from grader.judge.result import Diagnosis

MOST_FIELDS = 6
FEWEST_CASES = 3
FEWEST_ITEMS = 3

# The first that fits every wrong list is the cause.
LIST_FAULTS: Mapping[str, Callable[[list[str], list[str]], bool]] = {
    "reversed": lambda wanted, got: got == wanted[::-1],
    "sorted_as_text": lambda wanted, got: (
        sorted(wanted) in (got, got[::-1]) and wanted[0][-1].isdigit()
    ),
    "wrong_order": lambda wanted, got: sorted(got) == sorted(wanted),
    "repeats_dropped": lambda wanted, got: got == list(dict.fromkeys(wanted)),
    "end_missing": lambda wanted, got: got in (wanted[1:], wanted[:-1]),
    "end_extra": lambda wanted, got: wanted in (got[1:], got[:-1]),
}


def related_answer(table: Table) -> tuple[Diagnosis, ...]:
    """Only the first, since later answers are often computed from earlier ones."""
    faulty = [cells for cells in table.values() if visible_cells(wrong_cells(cells))]
    pooled = [cell for cells in faulty for cell in cells]
    if counts_are_off_by_one(pooled):
        return (with_example("off_by_one", pooled, {}),)
    for cells in faulty[:MOST_FIELDS]:
        for kind, details in _relations(cells, table, is_first=cells is faulty[0]):
            return (with_example(kind, cells, details),)
    return ()


def _relations(cells: Sequence[Cell], table: Table, *, is_first: bool) -> Iterator[Finding]:
    wrong = wrong_cells(cells)
    yield from _list_faults(wrong)
    if len(wrong) >= FEWEST_CASES and all(map(_joins_its_input, cells)):
        yield plain("joined_as_text")
    if is_first:  # A later answer may be stuck only because this one is wrong.
        yield from _stuck_answers(cells)
    yield from _copies(cells, table)
    yield from arithmetic_relations(cells, is_first=is_first)


def _joins_its_input(cell: Cell) -> bool:
    """As when 2 + 3 gives 23."""
    given = cell.attempt.case.input.split()
    joined = "".join(given)
    return len(given) > 1 and are_numbers(*cell.expected.items) and cell.printed.items == [joined]


def _list_faults(wrong: Sequence[Cell]) -> Iterator[Finding]:
    lists = [(cell.expected.items, cell.printed.items) for cell in wrong]
    if all(wanted for wanted, _ in lists) and any(len(each[0]) >= FEWEST_ITEMS for each in lists):
        for kind, fits in LIST_FAULTS.items():
            if all(fits(*pair) for pair in lists):
                yield plain(kind)


def _stuck_answers(cells: Sequence[Cell]) -> Iterator[Finding]:
    """The program lacks answers that it should have, or gives each where the other is due."""
    wrong = wrong_cells(cells)
    printed = {tuple(cell.printed.items) for cell in cells}
    expected = {tuple(cell.expected.items) for cell in cells}
    missed = {tuple(cell.expected.items) for cell in wrong}
    if len(cells) <= FEWEST_CASES or len(expected) == 1:
        return
    if len(printed) == 1 and len(wrong) > 1:
        yield plain("same_answer")
    if printed == expected and len(printed) == 2 and len(wrong) == len(cells):
        yield plain("opposite_answer")
    is_a_choice = 2 * len(expected) <= len(cells) and not are_numbers(*wrong[0].expected.items)
    if is_a_choice and len(missed) == 1 and printed == expected - missed:
        yield plain("answer_never_given")


def _copies(cells: Sequence[Cell], table: Table) -> Iterator[Finding]:
    """Another label's right answer is printed here."""
    if len({tuple(cell.printed.items) for cell in wrong_cells(cells)}) < FEWEST_CASES:
        return
    for label, others in table.items():
        right = {other.position: other.expected.items for other in others}
        is_copied = all(right.get(cell.position) == cell.printed.items for cell in cells)
        if is_copied and isinstance(label, str):  # A visible case shows it too.
            yield Finding("copied_value", {"label": label})
