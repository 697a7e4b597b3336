"""The instructor's own decisions, from `overrides.csv` and from the grading worksheet."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.classroom.intake.receipt import Receipt
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.migration import OVERRIDES_FILE
from grader.classroom.ledger.records import Origin, Override
from grader.classroom.people.identity import Directory
from grader.classroom.people.student import Student, with_unique_labels
from grader.classroom.table import parse_number, read_table
from grader.course.times import parse_extension
from grader.errors import GraderError
from grader.submission.naming import Naming

_COLUMNS = ("student", "exercise", "file", "grade", "note", "extension")


class Decision(NamedTuple):
    """One line of an overrides file."""

    place: str
    student: str
    exercise: str
    override: Override
    is_bare: bool  # Its grade does not say what it is out of.


def overrides_files(ledger: Ledger, named: Path | None) -> list[Path]:
    """The output folder's own, then each that was ever named and still exists, the newest last."""
    own = ledger.out / OVERRIDES_FILE
    noted = ((ledger.out / path).resolve() for path in ledger.note("overrides", []))
    earlier = [path for path in noted if path.is_file()]
    paths = [*([own] if own.is_file() else []), *earlier, *([named] if named else [])]
    return list(reversed({path.resolve(): path for path in reversed(paths)}.values()))


def remember_files(ledger: Ledger, files: Iterable[Path]) -> None:
    """By their paths from the output folder, so that a course can be moved or copied."""
    paths = (os.path.relpath(file.resolve(), ledger.out.resolve()) for file in files)
    ledger.set_note("overrides", [path for path in paths if path != OVERRIDES_FILE])


def read_overrides(path: Path, naming: Naming) -> Iterator[Decision]:
    table = read_table(path, {column: [column] for column in _COLUMNS})
    if not {"student", "exercise"} <= set(table.columns):
        raise GraderError(f"{path}: its first line must be the column titles {','.join(_COLUMNS)}.")
    for line in table.lines:
        student, exercise, file, grade, note, extension = (table.cell(line, c) for c in _COLUMNS)
        place = f"{path}:{line.number}"
        if any(line.cells[len(table.header) :]):
            raise GraderError(f"{place}: more cells than titles. Put a comma inside quotes.")
        if not (file or grade or extension):
            raise GraderError(f"{place}: it gives neither a file nor a grade nor an extension.")
        if len(fitting := naming.spelt_by(exercise)) != 1:
            raise GraderError(
                f"{place}: there is no exercise {exercise!r}. Use a name from casos/."
            )
        try:
            if extension:
                parse_extension(extension)
            points, out_of = _grade(grade)
        except ValueError as error:
            raise GraderError(f"{place}: {error}") from None
        override = Override(file, points, out_of or 100.0, note, extension)
        yield Decision(place, student, fitting[0], override, is_bare=out_of is None)


def _grade(typed: str) -> tuple[float | None, float | None]:
    """`9`, `9/10` or `90%`: the points, and what they are out of if it says so."""
    if not typed:
        return None, None
    points, *top = map(parse_number, map(str.strip, re.sub("%$", "/100", typed).split("/", 1)))
    if points is None or not all(top):
        raise ValueError(f"the grade {typed!r} is not a number such as 9, 9/10 or 90%.")
    return points, next(iter(top), None)


def apply_overrides(ledger: Ledger, decisions: Iterable[Decision], maximum: float) -> list[str]:
    """Make these the ledger's overrides from files, and return what the instructor should know.

    A bare grade is out of `maximum` when it is first seen, and stays so.
    """
    notes = []
    with ledger.transaction(durable=False):
        stored = ledger.overrides()
        before = {key: own[Origin.FILE] for key, own in stored.items() if Origin.FILE in own}
        wanted: dict[tuple[int, str], Decision] = {}
        people = with_unique_labels(ledger.people()) if (decisions := list(decisions)) else {}
        directory = Directory(people)
        for decision in decisions:
            key = (
                find_student(decision.student, decision.place, directory, people),
                decision.exercise,
            )
            if other := wanted.get(key):
                if other.place.rpartition(":")[0] == decision.place.rpartition(":")[0]:
                    raise GraderError(
                        f"{decision.place}: a second line for {decision.student} and "
                        f"{decision.exercise}. Keep one."
                    )
                notes.append(f"{decision.place} takes the place of {other.place}.")
            wanted[key] = decision
        for key in before.keys() - wanted.keys():
            ledger.set_override(*key, None, Origin.FILE)
        for key, decision in wanted.items():
            override = _with_its_maximum(decision, before.get(key), maximum)
            if override != before.get(key):
                ledger.set_override(*key, override, Origin.FILE)
            if override.file:
                _offer(ledger, *key, override.file)
    return notes


def _with_its_maximum(decision: Decision, before: Override | None, maximum: float) -> Override:
    override = decision.override
    if decision.is_bare:
        is_known = before is not None and before.grade == override.grade
        override = override._replace(out_of=before.out_of if before and is_known else maximum)
    if override.grade is not None and override.grade > override.out_of:
        raise GraderError(
            f"{decision.place}: the grade {override.grade:g} is not a number from 0 to "
            f"{override.out_of:g}. To say what it is out of, write it as in 70/100."
        )
    return override


def find_student(
    typed: str, place: str, directory: Directory, people: Mapping[int, Student]
) -> int:
    fitting = directory.find(typed) or directory.find(typed.removeprefix("'"))
    if len(fitting) == 1:
        return min(fitting)
    labels = " and ".join(sorted(people[person].label for person in fitting))
    problem = f"fits {labels}" if fitting else "is not in this class"
    raise GraderError(
        f"{place}: the student {typed!r} {problem}. Write the name as it is in grades.csv."
    )


def _offer(ledger: Ledger, person: int, exercise: str, pick: str) -> None:
    """A picked file may lie in a hand-in that seemed to hold nothing for the exercise."""
    folder, _, name = pick.replace("\\", "/").partition("/")
    with ledger.transaction() as changes:
        changes.execute(
            """INSERT OR IGNORE INTO attempts (handin, exercise, alone, unplaced)
            SELECT id, ?, 0, 1 FROM handins WHERE person = ?
            ORDER BY folder = ? DESC, instr(files, ?) > 0 DESC, id DESC LIMIT 1""",
            (exercise, person, folder, name or folder),
        )


def apply_worksheet(ledger: Ledger, receipt: Receipt) -> None:
    """Keep the extensions that Moodle granted, and its grades for those who sent nothing."""
    worksheet = receipt.worksheet
    assert worksheet
    sent = receipt.answered.union(receipt.exercises)
    with ledger.transaction(durable=False):
        for number, person in receipt.participants.items():
            listing = worksheet.listings[number]
            share = worksheet.share_of(listing.grade) or None  # A zero is what they get anyway.
            if share and any(one.exercise in sent for one in ledger.attempts(person=person)):
                share = None  # It is for the whole Assignment, and may be one that we gave.
            override = Override(
                grade=share,
                out_of=1.0,
                note="Entered in Moodle" if share else "",
                extension=listing.extension.isoformat(" ") if listing.extension else "",
            )
            for name in receipt.exercises:
                is_needed = share or listing.extension
                ledger.set_override(person, name, override if is_needed else None, Origin.WORKSHEET)
