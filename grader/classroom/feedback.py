"""A page for each student, and the zip of them that Moodle Assignment takes back."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape

from grader.classroom.gradebook import FEEDBACK_FOLDER, FEEDBACK_ZIP, Gradebook, Row, grade_text
from grader.classroom.smallest import SmallestInputs
from grader.classroom.store import key_of
from grader.classroom.student import Student
from grader.files import replace_file, replacing
from grader.judge.result import Result, Status
from grader.report.html import STYLE, render_evidence_html, render_html
from grader.report.messages import Messages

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
h3 { margin: 0; font-size: 1rem; }
section { margin: 2rem 0; padding-top: .5rem; border-top: 2px solid #8884; }
.smallest { margin: 1rem 0; padding: .8rem 1rem; border: 2px solid #3b6fd4; border-radius: 8px; }
"""
_LONGEST_FILE_NAME = 60


def write_feedback(
    book: Gradebook, smallest: SmallestInputs, locale: str, *, earlier: Iterable[Student]
) -> None:
    """`earlier` are the last run's students: the pages of those who left are removed."""
    say = Messages(locale)
    folder = book.out / FEEDBACK_FOLDER
    names = _file_names(book.students)
    for_moodle = any(student.participant for student in book.students)
    with replacing(book.out / FEEDBACK_ZIP) as file, zipfile.ZipFile(file, "w") as archive:
        for student, name in zip(book.students, names, strict=True):
            page = _page(book, student, smallest, say).encode(errors="replace")
            replace_file(folder / name, page)
            if student.participant or not for_moodle:
                member = _name_for_moodle(student) if for_moodle else name
                archive.writestr(member, page, zipfile.ZIP_DEFLATED, compresslevel=1)
    for name in set(_file_names(earlier)) - set(names):
        (folder / name).unlink(missing_ok=True)
    book.written += [folder, book.out / FEEDBACK_ZIP]


def _file_names(students: Iterable[Student]) -> list[str]:
    """Distinct even where the file system ignores letter case."""
    names, taken = [], set()
    for student in students:
        stem = _safe(student.label)
        if stem.casefold() in taken:
            stem += f" {key_of(student.label)[:8]}"
        taken.add(stem.casefold())
        names.append(f"{stem}.html")
    return names


def _safe(name: str) -> str:
    return re.sub(r"[^\w ()@.'-]", "_", name)[:_LONGEST_FILE_NAME].strip(". ") or "_"


def _name_for_moodle(student: Student) -> str:
    """Moodle reads the participant's number from the folder's name, after the first `_`."""
    name = _safe(student.name or "Participant").replace("_", " ")
    folder = f"{name}_{student.participant}_assignsubmission_file_"
    is_as_downloaded = f"_{student.participant}_assignsubmission_" in student.folder
    return f"{student.folder if is_as_downloaded else folder}/feedback.html"


def _page(book: Gradebook, student: Student, smallest: SmallestInputs, say: Messages) -> str:
    parts = []
    total = book.total(student)
    if total is not None and len(book.exercises) > 1:
        line = say("feedback.total", grade=grade_text(total), maximum=grade_text(book.max_grade))
        parts.append(f"<p><strong>{escape(line)}</strong></p>")
    for row in book.rows_of(student):
        extras = "".join(_extras(row, smallest, say))
        report = render_html(_for_the_student(book, row), locale=say.locale, before_cases=extras)
        parts.append(f"<section>{report}</section>")
    return _PAGE.format(
        locale=say.locale,
        title=escape(say("feedback.title", name=student.name or student.label)),
        style=_PAGE_STYLE + STYLE,
        body="\n".join(parts),
    )


def _for_the_student(book: Gradebook, row: Row) -> Result:
    """A fault in grading may quote the suite or the checker, so only the instructor reads it."""
    result = book.details(row)
    status = row.override.earned.status if row.override else result.status
    is_fault = status is Status.ERROR and result.language
    return replace(result, message="") if is_fault else result


def _extras(row: Row, smallest: SmallestInputs, say: Messages) -> Iterator[str]:
    if row.override is not None:
        yield f"<p>{escape(say('feedback.set'))}</p>"
    if failure := smallest.of(row):
        shown = render_evidence_html(failure.evidence, failure.verdict, locale=say.locale)
        yield f'<div class="smallest"><h3>{escape(say("feedback.smallest"))}</h3>{shown}</div>'
