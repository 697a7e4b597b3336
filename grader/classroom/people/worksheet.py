"""Moodle Assignment's grading worksheet, known by its form in any language.

Its columns are, in this order and with those in brackets optional: the identifier, [the name and
keys], the status, [dates, the group, the marker], the grade, the maximum or the scale, [the
workflow], whether the grade can change, when the work was last changed, [online text], when the
grade was, [comments].
"""

import re
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from grader.classroom.people.dates import DateReader, holds_time
from grader.classroom.table import Line, Table, parse_number
from grader.errors import GraderError

_IDENTIFIER = r"(\D+?)\s*(\d+)"
_MOST_OTHER_LINES = 2
_SCALE_GAP = r"\s*\n\s*| {3,}"  # Moodle flattens the line breaks between a scale's items.


class Listing(NamedTuple):
    """What the worksheet says of one participant's work."""

    sent: datetime | None
    is_draft: bool
    extension: datetime | None
    grade: str  # As Moodle has it.


class Worksheet(NamedTuple):
    table: Table
    maximum: float | None
    scale: list[str]  # Its items from the lowest, if grades are not numbers.
    listings: dict[str, Listing]  # By participant.
    fault: str  # About a time that could not be read, which matters only under a deadline.

    def share_of(self, grade: str) -> float | None:
        """One of Moodle's grades, from 0 to 1."""
        if self.scale:
            return self.scale.index(grade) / (len(self.scale) - 1) if grade in self.scale else None
        number = parse_number(grade)
        return None if number is None or not self.maximum else number / self.maximum


def participant_of(table: Table, line: Line) -> str:
    """The number in `Participant 123`, which some languages write without the space."""
    number = re.search(r"\d+$", table.cell(line, "identifier"))
    return number[0] if number else ""


def participants_only(table: Table) -> Table | None:
    """The table without a line of totals or the like, if it looks like a worksheet.

    It does if most lines start with one word and a number, and have a column of times.
    """
    if not table.header:
        return None
    starts = [re.fullmatch(_IDENTIFIER, cell) for cell in table.cells_under(0)]
    [(word, count)] = Counter(start and start[1] for start in starts or [None]).most_common(1)
    lines = [line for line, one in zip(table.lines, starts, strict=True) if one and one[1] == word]
    kept = table._replace(lines=lines)
    has_times = any(_holds_times(kept, at) for at in range(1, len(table.header)))
    return kept if word and has_times and count >= len(starts) - _MOST_OTHER_LINES else None


def with_columns_by_form(table: Table) -> Table:
    """The table with the meanings that its form gives its columns, if it has a worksheet's."""
    width = len(table.header)
    times = [at for at in range(width) if _holds_times(table, at)]
    tops = [at for at in range(3, width) if _is_top(table, at) and {at + 2, at + 3} & {*times}]
    if not tops:
        return table
    grade = tops[-1] - 1
    submitted, *later = [at for at in times if at > grade + 1]
    if not later:
        return table
    status = _status_column(table, grade)
    group = [at for at in range(status + 1, grade) if at not in times][:1]
    is_named = status > 1 and table.columns.get("email") != [1]
    by_form = {"identifier": [0], "full name": [1] * is_named, "status": [status]}
    by_form |= {"grade": [grade], "maximum": [grade + 1], "submitted": [submitted]}
    by_form |= {"comments": list(range(later[-1] + 1, width))}
    placed = {at for columns in by_form.values() for at in columns}
    by_title = {
        meaning: [at for at in columns if at not in placed]
        for meaning, columns in table.columns.items()
    }
    columns = {"groups": group} | {meaning: ats for meaning, ats in by_title.items() if ats}
    return table._replace(columns={name: ats for name, ats in (columns | by_form).items() if ats})


def _holds_times(table: Table, column: int) -> bool:
    """Moodle writes `-` where there is none, and some spreadsheets put a `'` before it."""
    cells = table.cells_under(column)
    return all(cell.lstrip("'") == "-" or (holds_time(cell) and cell[80:] == "") for cell in cells)


def _is_top(table: Table, column: int) -> bool:
    """Whether it is the maximum grade or the scale, which every line repeats."""
    first, *others = set(table.cells_under(column))
    return not others and bool(parse_number(first) or re.search(_SCALE_GAP, first))


def _status_column(table: Table, grade: int) -> int:
    before = range(1, grade)
    titled = [at for at in table.columns.get("status", ()) if at in before]
    dashed = [at for at in before if all(" -" in cell for cell in table.cells_under(at))]
    emails = [at + 1 for at in table.columns.get("email", ()) if at + 1 in before]
    return next(iter(titled or dashed or emails), grade - 1)


def read_worksheet(table: Table) -> Worksheet:
    dates = DateReader()
    faults: list[str] = []

    def time_in(text: str, line: Line) -> datetime | None:
        if faults or not text.strip("'-"):
            return None
        if (time := dates.read(text)) is None:
            faults.append(
                f"{table.path}:{line.number}: {text!r} is not a time with the month's name, or "
                "one such as '2026-03-01 23:59'. Use the worksheet as Moodle gives it."
            )
        return time

    listings = {}
    for line in table.lines:
        state, *remarks = table.cell(line, "status").split(" - ")
        extension = next(filter(holds_time, remarks), "")
        changed = table.cell(line, "submitted")
        listings[participant_of(table, line)] = Listing(
            sent=time_in(changed, line),
            # Languages put it as English does: "Draft (not submitted)".
            is_draft=bool(changed.strip("'-") and re.search(r"[(\uff08]", state)),
            extension=time_in(re.sub(r"^\D*[:\uff1a]", "", extension).strip(" -"), line),
            grade=table.cell(line, "grade"),
        )
    return Worksheet(table, *_top_of(table), listings, next(iter(faults), ""))


def _top_of(table: Table) -> tuple[float | None, list[str]]:
    for line in table.lines:
        if cell := table.cell(line, "maximum"):
            maximum, scale = parse_number(cell), re.split(_SCALE_GAP, cell)
            if maximum or scale[1:]:
                return maximum, [] if maximum else scale
            raise GraderError(
                f"{table.path}:{line.number}: the maximum grade {cell!r} is not a number such as "
                "10.00, nor a scale."
            )
    return None, []
