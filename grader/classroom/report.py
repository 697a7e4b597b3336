"""The instructor's report: one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.classroom.gradebook import REPORT_FILE, Gradebook, Row, grade_text, mean
from grader.classroom.similarity import Pair, shared_lines, similar_pairs, source_text
from grader.classroom.smallest import SmallestInputs
from grader.classroom.survey import CaseTally, Group, survey_of
from grader.course.folder import Course
from grader.errors import GraderError
from grader.files import replacing
from grader.judge.evidence import evidence_for
from grader.judge.grade import invocation_for
from grader.judge.result import Failure, Status, Verdict
from grader.languages.text import text_of
from grader.report.html import STYLE, render_evidence_html
from grader.report.messages import Messages
from grader.report.table import visible
from grader.run.execution import CompileError
from grader.run.program import Program
from grader.run.runner import Runner

_TEMPLATES = Path(__file__).with_name("templates")
_BANDS = 10
_MOST_LINES = 200
_LINE_WIDTH = 200
_MARKS = {
    "wrong_output": "×",
    "crashed": "!",
    "timeout": "T",
    "memory_limit": "M",
    "output_limit": "O",
}
_CELLS = {one: f'<td class="{one.value}">{_MARKS.get(one.value, "")}' for one in Verdict}


class Example(NamedTuple):
    """The member of a group whose failure is the quickest to read."""

    row: Row
    failure: Failure | None
    is_smallest: bool


class _Section:
    """One exercise. The template asks for what is costly only where it shows it."""

    def __init__(
        self, book: Gradebook, name: str, smallest: SmallestInputs, runner: Runner, given: list[str]
    ) -> None:
        self._book, self._smallest, self._runner = book, smallest, runner
        self.name = name
        self.rows = book.rows_for(name)
        self.grades = [row.result.grade for row in self.rows]
        self.missing = sum(row.result.status is Status.MISSING for row in self.rows)
        self.survey = survey_of(book, name)
        self.suspects = [tally for tally in self.survey.hardest if tally.is_suspect]
        self.pairs = similar_pairs(self._programs(), given)

    def example(self, group: Group) -> Example:
        found = ((row, self._smallest.of(row)) for row in group.rows)
        examples = (Example(row, failure, True) for row, failure in found if failure)
        return min(examples, key=_size, default=None) or self._visible_example(group.rows[0])

    def _visible_example(self, row: Row) -> Example:
        cases = self._book.details(row).cases
        examples = (
            Example(row, Failure(case.evidence, case.verdict), False)
            for case in cases
            if case.evidence
        )
        return min(examples, key=_size, default=Example(row, None, False))

    def common_failure(self, tally: CaseTally) -> Failure | None:
        """Results keep nothing of a hidden case, so one program is run on it again."""
        run = self._book.details(tally.example).cases[tally.number - 1]
        if run.evidence:
            return Failure(run.evidence, run.verdict)
        program, exercise = self._program(tally.example), self._book.exercises[self.name]
        if tally.case is None or program is None:
            return None
        invocation = invocation_for(tally.case, exercise.rules)
        try:
            [execution] = self._runner.run(program.with_files(exercise.files), [invocation])
        except (GraderError, CompileError):
            return None
        return Failure(evidence_for(tally.case, execution, exercise.rules), run.verdict)

    def code(self, student: str, pair: Pair | None = None) -> list[tuple[str, bool]]:
        """The program's lines, each with whether the pair shares it."""
        program = self._program(self._book.rows[student, self.name])
        if program is None:
            return []
        shared = shared_lines(program, pair) if pair else set()
        lines = source_text(program).rstrip().split("\n")
        shown = [visible(line[:_LINE_WIDTH].expandtabs(4)) for line in lines[:_MOST_LINES]]
        shown += ["…"] * (len(lines) > _MOST_LINES)
        return [(line, number in shared) for number, line in enumerate(shown, 1)]

    def _program(self, row: Row) -> Program | None:
        return self._book.store.program(row.key) if row.key else None

    def _programs(self) -> Iterator[tuple[str, Program]]:
        """The members of a team have one program between them."""
        seen = set()
        for student, row in zip(self._book.students, self.rows, strict=True):
            author = student.team or student.label
            if author not in seen and (program := self._program(row)):
                seen.add(author)
                yield student.label, program


def write_report(
    course: Course,
    book: Gradebook,
    smallest: SmallestInputs,
    runner: Runner,
    *,
    starter: Sequence[str],
) -> None:
    sections = [
        _Section(book, name, smallest, runner, [*starter, *_statement(course, name)])
        for name in book.exercises
    ]
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        grade=lambda grade: grade_text(grade, lacking="–"),
        mean=mean,
        bands=lambda grades: distribution(grades, book.max_grade),
        cells=lambda verdicts: Markup("".join(map(_CELLS.__getitem__, verdicts))),
        describe=Messages().describe,
        failure=lambda found: Markup(render_evidence_html(found.evidence, found.verdict)),
    )
    style = Markup((_TEMPLATES / "report.css").read_text(encoding="utf-8") + STYLE)
    page = templates.get_template("report.html")
    with replacing(book.out / REPORT_FILE) as file:
        parts = page.generate(book=book, sections=sections, style=style)
        file.writelines(part.encode(errors="replace") for part in parts)
    book.written.append(book.out / REPORT_FILE)


def distribution(grades: Iterable[float | None], maximum: float) -> list[tuple[float, int]]:
    """Each tenth of the scale by where it starts, then full marks, with how many are there."""
    counts = [0] * (_BANDS + 1)
    for grade in grades:
        if grade is not None:
            counts[min(int(round(grade * _BANDS / maximum, 6)), _BANDS)] += 1
    return [(band * maximum / _BANDS, count) for band, count in enumerate(counts)]


def _statement(course: Course, name: str) -> list[str]:
    """Code in the statement was given to everyone."""
    path = course.statement_path(name)
    return text_of(path.read_bytes()).split("```")[1::2] if path.is_file() else []


def _size(example: Example) -> int:
    return len(example.failure.evidence.input) if example.failure else 0
