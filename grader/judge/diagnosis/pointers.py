"""Where no cause is known: which answers are wrong, to show where to look."""

from collections.abc import Sequence

from grader.judge.diagnosis.arithmetic import samples_of
from grader.judge.diagnosis.fields import Cell, Table, visible_cells, with_example, wrong_cells
from grader.judge.diff import excerpt
from grader.judge.result import Diagnosis

MOST_LABELS = 6
LONGEST_LABEL = 30
FEWEST_ALIKE = 4  # Cases that err in one direction.


def wrong_answers(table: Table) -> tuple[Diagnosis, ...]:
    faulty = [cells for cells in table.values() if wrong_cells(cells)]
    return (_direction(faulty[0]) if len(faulty) == 1 else ()) or _labels(table)


def _direction(cells: Sequence[Cell]) -> tuple[Diagnosis, ...]:
    wrong = wrong_cells(cells)
    samples = samples_of(wrong)
    is_low = {each.printed < each.expected for each in samples if each.printed != each.expected}
    are_all_numbers = len({each.cell.position for each in samples}) == len(wrong)
    if (
        len(is_low) != 1
        or len(wrong) < FEWEST_ALIKE
        or not (are_all_numbers and visible_cells(wrong))
    ):
        return ()
    return (with_example("too_small" if is_low.pop() else "too_large", cells, {}),)


def _labels(table: Table) -> tuple[Diagnosis, ...]:
    """Their labels, if there are few and some other answers are always right."""
    shown = {name: visible_cells(cells) for name, cells in table.items()}
    wrong = {name: found for name, cells in shown.items() if (found := wrong_cells(cells))}
    labels = [excerpt(name, 0, LONGEST_LABEL) for name in wrong if isinstance(name, str)]
    has_right = any(_varies(cells) for name, cells in shown.items() if name not in wrong)
    if not has_right or not 0 < len(labels) == len(wrong) <= MOST_LABELS:
        return ()
    cases = sorted({cell.position for cells in wrong.values() for cell in cells})
    return (Diagnosis("wrong_values", {"labels": ", ".join(labels)}, tuple(cases)),)


def _varies(cells: Sequence[Cell]) -> bool:
    """Fixed text, such as a heading, is no answer."""
    return len({tuple(cell.expected.items) for cell in cells}) > 1
