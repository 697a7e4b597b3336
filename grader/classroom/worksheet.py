"""Moodle Assignment's grading worksheet, filled in for upload."""

from collections.abc import Sequence

from grader.classroom.gradebook import Gradebook, grade_text
from grader.classroom.roster import Roster, participant_of
from grader.classroom.table import csv_bytes


def filled_worksheet(roster: Roster, book: Gradebook, exercises: Sequence[str]) -> bytes:
    """Each grade is the total of `exercises`, out of the assignment's own maximum.

    Moodle finds the columns by their exact titles, so all else stays as it was.
    """
    worksheet, maximum = roster.table, roster.maximum or book.max_grade
    totals = {student.participant: book.total(student, exercises) for student in book.students}
    lines = [worksheet.header]
    for line in worksheet.lines:
        participant = participant_of(worksheet, line)
        if not participant:
            continue
        cells = line.cells[: len(worksheet.header)]
        if (total := totals.get(participant)) is not None:
            grade = min(maximum, total * maximum / book.max_grade)  # Moodle skips a higher one.
            cells[worksheet.columns["grade"][0]] = grade_text(grade)
        lines.append(cells)
    return csv_bytes(lines)
