"""A page for each student, and the zip of them that Moodle Assignment takes back."""

import re
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from html import escape

from grader.classroom.gradebook import Gradebook, grade_text
from grader.classroom.intake.receipt import Receipt
from grader.classroom.ledger.standing import Standing
from grader.classroom.output.folder import FEEDBACK_FOLDER, FEEDBACK_ZIP, remove_feedback
from grader.classroom.output.smallest import SmallestInputs
from grader.classroom.people.student import Student
from grader.course.times import duration_text
from grader.files import replace_file, replacing
from grader.judge.grade import NO_GRADE
from grader.judge.result import Status
from grader.report.html import STYLE, render_evidence_html, render_html
from grader.report.messages import Messages
from grader.report.view import grade_line

_PAGE = """<!doctype html>
<html lang="{locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<h1>{title}</h1>
{body}
</html>
"""
_PAGE_STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2, h3 { margin: 0; font-size: 1rem; }
section { margin: 2rem 0; padding-top: .5rem; border-top: 2px solid #8884; }
.smallest { margin: 1rem 0; padding: .8rem 1rem; border: 2px solid #3b6fd4; border-radius: 8px; }
"""
_LONGEST_FILE_NAME = 60
_SECTIONS_KEPT = 4  # Of each exercise.


def write_feedback(
    book: Gradebook, receipt: Receipt, smallest: SmallestInputs, locale: str
) -> dict[int, str]:
    """Returns the name of each student's page."""
    pages, names = _Pages(book, smallest, Messages(locale)), _file_names(book.students)
    remove_feedback(book, keep=list(names.values()))
    places = _places(book, receipt)
    with replacing(book.out / FEEDBACK_ZIP) as file, zipfile.ZipFile(file, "w") as archive:
        add = partial(archive.writestr, compress_type=zipfile.ZIP_DEFLATED, compresslevel=1)
        for person, name in names.items():
            page = pages.of_student(person)
            replace_file(book.out / FEEDBACK_FOLDER / name, page)
            for place in places.get(person, ()):
                add(f"{place}file/feedback.html", page)
            if not receipt.assignments and not receipt.worksheet:
                add(name, page)
        for place, team, members in receipt.places if receipt.assignments == 1 else ():
            if team and (page := pages.of_team(team, members, receipt.answered)):
                add(f"{place}file/feedback.html", page)
    if receipt.assignments > 1 and any(team for _, team, _ in receipt.places):
        book.notes.append(
            f"{FEEDBACK_ZIP} is empty, since Moodle would take one Assignment's groups for "
            "another's participants. Grade each download by itself, and upload its zip."
        )
    book.written += [book.out / FEEDBACK_FOLDER, book.out / FEEDBACK_ZIP]
    return names


def _places(book: Gradebook, receipt: Receipt) -> dict[int, list[str]]:
    """How each student's folders in the zip start. Moodle reads the number after the first `_`.

    In group work it is a group's, so a participant's own would send their page to other people.
    """
    places: dict[int, list[str]] = {}
    if any(team for _, team, _ in receipt.places):
        return places
    for place, _, [person] in receipt.places:
        places.setdefault(person, []).append(place)
    is_individual = receipt.worksheet and "groups" not in receipt.worksheet.table.columns
    for number, person in receipt.participants.items() if is_individual else ():
        if person in book.students:
            name = _safe(book.students[person].name or "Participant").replace("_", " ")
            places.setdefault(person, [f"{name}_{number}_assignsubmission_"])
    return places


def _file_names(students: Mapping[int, Student]) -> dict[int, str]:
    """Distinct even where the file system ignores letter case."""
    names, taken = {}, set()
    for person, student in students.items():
        stem = _safe(student.label)
        if stem.casefold() in taken:
            stem += f" #{person}"
        taken.add(stem.casefold())
        names[person] = f"{stem}.html"
    return names


def _safe(name: str) -> str:
    return re.sub(r"[^\w ()@.'-]", "_", name)[:_LONGEST_FILE_NAME].strip(". ") or "_"


class _Pages:
    def __init__(self, book: Gradebook, smallest: SmallestInputs, say: Messages) -> None:
        self.book, self.smallest, self.say = book, smallest, say
        self._recent: dict[str, dict[object, str]] = {name: {} for name in book.columns}

    def of_student(self, person: int) -> bytes:
        book, parts = self.book, []
        if (total := book.total(person)) is not None and len(book.columns) > 1:
            grade, maximum = grade_text(total), grade_text(book.max_grade)
            line = self.say("feedback.total", grade=grade, maximum=maximum)
            parts.append(f"<p><strong>{escape(line)}</strong></p>")
        parts += (self._section(name, book.standing(person, name)) for name in book.columns)
        return self._page(book.students[person].name or book.students[person].label, parts)

    def of_team(self, team: str, members: Sequence[int], exercises: Collection[str]) -> bytes:
        """The group's own work, without any member's other work or a grade set for one of them."""
        parts = []
        for name in sorted(self.book.columns.keys() & exercises):
            own = (self.book.standing(person, name) for person in members)
            shared = [one.earned or one for one in own if one.attempt and one.attempt.team == team]
            parts += [self._section(name, found) for found in shared[:1]]
        return self._page(team, parts) if parts else b""

    def _page(self, name: str, parts: Sequence[str]) -> bytes:
        title = escape(self.say("feedback.title", name=name))
        style, body = _PAGE_STYLE + STYLE, "\n".join(parts)
        page = _PAGE.format(locale=self.say.locale, title=title, style=style, body=body)
        return page.encode(errors="replace")

    def _section(self, exercise: str, found: Standing) -> str:
        """One exercise's part of a page. Many are alike, so the latest few are kept."""
        attempt, extras = found.attempt, "".join(self._extras(found))
        if not attempt or not found.is_judged:
            return self._rendered(exercise, found, extras)
        ledger, recent = self.book.ledger, self._recent[exercise]
        hints = repr(ledger.smallest(attempt)) if attempt.failures else ""
        key = ledger.result_digest(attempt), attempt.file, found.grade, extras, hints
        recent[key] = recent.pop(key, "") or self._rendered(exercise, found, extras)
        if len(recent) > _SECTIONS_KEPT:
            del recent[next(iter(recent))]
        return recent[key]

    def _rendered(self, exercise: str, found: Standing, extras: str) -> str:
        result = self.book.result_of(exercise, found)
        is_set_instead = found.override is not None and result.status in NO_GRADE
        if is_set_instead or (found.late and found.refusal):  # There is only this to say.
            grade = grade_line(result, self.say)
            return f"<section><h2>{escape(exercise)}</h2>{extras}<p>{escape(grade)}</p></section>"
        # A fault in grading may quote the suite or the checker, and a doubt names other students.
        if not found.is_judged or (result.status is Status.ERROR and result.language):
            status = Status.MISSING if result.status is Status.MISSING else Status.ERROR
            result = replace(result, status=status, message="")
        elif found.attempt:
            result = replace(result, diagnoses=self.smallest.diagnoses(found.attempt, result))
        report = render_html(result, locale=self.say.locale, before_cases=extras)
        return f"<section>{report}</section>"

    def _extras(self, found: Standing) -> Iterator[str]:
        say = self.say
        lines = [say("feedback.set")] * (found.override is not None)
        if found.late:
            key = "feedback.too_late" if found.refusal else "feedback.late"
            lines.append(say(key, late=duration_text(found.late)))
        elif found.newer_late:
            lines.append(say("feedback.newer", late=duration_text(found.newer_late)))
        lines += [say("feedback.outdated")] * found.outdated
        yield from (f"<p>{escape(line)}</p>" for line in lines)
        if found.attempt and found.is_judged and (failure := self.smallest.of(found.attempt)):
            shown = render_evidence_html(failure.evidence, failure.verdict, locale=say.locale)
            yield f'<div class="smallest"><h3>{escape(say("feedback.smallest"))}</h3>{shown}</div>'
