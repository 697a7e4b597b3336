"""Moodle Assignment's grading worksheet, filled in for upload."""

from collections.abc import Iterator, Mapping, Sequence

from grader.classroom.gradebook import Gradebook, grade_text
from grader.classroom.people.worksheet import Worksheet, participant_of
from grader.classroom.table import csv_bytes
from grader.judge.result import Status

WORKSHEET_FILE = "worksheet-filled.csv"


def worksheet_grades(
    book: Gradebook, worksheet: Worksheet, people: Mapping[str, int], exercises: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """Each participant whose grade to write, with the total of `exercises` on Moodle's scale."""
    for participant, person in people.items():
        if person not in book.students or (total := book.total(person, exercises)) is None:
            continue
        own = [book.standing(person, name) for name in exercises]
        is_moodles = all(one.status == Status.MISSING.value and not one.is_set_here for one in own)
        if is_moodles and worksheet.listings[participant].grade.strip("-"):
            continue
        share = min(total / book.max_grade, 1.0)  # Moodle skips a grade above its maximum.
        if scale := worksheet.scale:
            yield participant, scale[int(share * (len(scale) - 1) + 0.5)]
        else:
            yield participant, grade_text(share * (worksheet.maximum or book.max_grade))


def filled_worksheet(worksheet: Worksheet, grades: Mapping[str, str]) -> bytes:
    """Moodle finds the columns by their titles, and would write comments back flattened."""
    table = worksheet.table
    kept = [at for at in range(len(table.header)) if at not in table.columns.get("comments", ())]
    lines = [table.header]
    for line in table.lines:
        if participant := participant_of(table, line):
            cells, column = list(line.cells), table.columns["grade"][0]
            cells[column] = grades.get(participant, cells[column])
            lines.append(cells)
    return csv_bytes([cells[at] for at in kept] for cells in lines)
