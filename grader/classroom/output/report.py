"""The instructor's report: one HTML file, with no script and nothing to fetch."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.classroom.gradebook import Gradebook, grade_text, mean
from grader.classroom.output.folder import FEEDBACK_FOLDER, REPORT_FILE
from grader.classroom.output.similarity import (
    Pair,
    rings_of,
    shared_lines,
    similar_pairs,
    source_text,
)
from grader.classroom.output.smallest import SmallestInputs
from grader.classroom.output.summary import tags_of
from grader.classroom.output.survey import CaseTally, Group, survey_of
from grader.course.folder import Course
from grader.errors import GraderError
from grader.files import replacing
from grader.judge.evidence import evidence_for
from grader.judge.result import Failure, Status, Verdict
from grader.judge.trial.trial import invocation_for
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
_MOST_MAP_LINES = 300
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

    person: int
    failure: Failure | None
    is_smallest: bool


class _Outline(NamedTuple):
    """What the report's first page says of an exercise."""

    name: str
    grades: list[float | None]
    missing: int
    is_suspect: bool
    rings: int


class _Section:
    """One exercise. The template asks for what is costly only where it shows it."""

    def __init__(
        self, book: Gradebook, name: str, smallest: SmallestInputs, runner: Runner, given: list[str]
    ) -> None:
        self._book, self._smallest, self._runner = book, smallest, runner
        self._attempts = dict(book.judged(name))
        self.name = name
        self.survey = survey_of(book, name)
        self.suspects = [tally for tally in self.survey.hardest if tally.is_suspect]
        self.rings = rings_of(similar_pairs(self._programs(), given))
        own = [book.standing(person, name) for person in book.students]
        missing = sum(found.status == Status.MISSING.value for found in own)
        grades = [found.grade for found in own]
        self.outline = _Outline(name, grades, missing, bool(self.suspects), len(self.rings))

    def example(self, group: Group) -> Example:
        found = ((person, self._smallest.of(self._attempts[person])) for person in group.people)
        examples = (Example(person, failure, True) for person, failure in found if failure)
        return min(examples, key=_size, default=None) or self._visible_example(group.people[0])

    def _visible_example(self, person: int) -> Example:
        examples = (
            Example(person, Failure(case.evidence, case.verdict), False)
            for case in self._book.result(person, self.name).cases
            if case.evidence
        )
        return min(examples, key=_size, default=Example(person, None, False))

    def common_failure(self, tally: CaseTally) -> Failure | None:
        """Results keep nothing of a hidden case, so one program is run on it again."""
        run = self._book.result(tally.example, self.name).cases[tally.number - 1]
        if run.evidence:
            return Failure(run.evidence, run.verdict)
        program, suite = self._program(tally.example), self._book.columns[self.name].suite
        if tally.case is None or program is None or suite is None:
            return None
        exercise = suite.exercise
        invocation = invocation_for(tally.case, exercise.rules)
        try:
            [execution] = self._runner.run(exercise.prepared(program), [invocation])
        except (GraderError, CompileError):
            return None
        return Failure(evidence_for(tally.case, execution, exercise.rules), run.verdict)

    def map_lines(
        self, people: Mapping[tuple[Verdict, ...], list[int]]
    ) -> list[tuple[list[int], float | None, tuple[Verdict, ...]]]:
        """A line for each student, the lowest grade first, or in a large class for each pattern."""
        if sum(map(len, people.values())) <= _MOST_MAP_LINES:
            lines = [([one], verdicts) for verdicts, them in people.items() for one in them]
        else:
            lines = [(them, verdicts) for verdicts, them in people.items()]
            lines = sorted(lines, key=lambda line: -len(line[0]))[:_MOST_MAP_LINES]
        graded = [(them, self._book.standing(them[0], self.name).grade, row) for them, row in lines]
        return sorted(
            graded, key=lambda line: (line[1] or 0, self._book.students[line[0][0]].label)
        )

    def code(self, person: int, pair: Pair | None = None) -> list[tuple[str, bool]]:
        """The program's lines, each with whether the pair shares it."""
        program = self._program(person)
        if program is None:
            return []
        shared = shared_lines(program, pair) if pair else set()
        lines = source_text(program).rstrip().split("\n")
        shown = [visible(line[:_LINE_WIDTH].expandtabs(4)) for line in lines[:_MOST_LINES]]
        shown += ["…"] * (len(lines) > _MOST_LINES)
        return [(line, number in shared) for number, line in enumerate(shown, 1)]

    def _program(self, person: int) -> Program | None:
        return self._book.program(self._attempts[person])

    def _programs(self) -> Iterator[tuple[str, Program]]:
        """The members of a team have one program between them."""
        seen = set()
        for person, attempt in self._attempts.items():
            author = attempt.team or person
            if author not in seen and (program := self._program(person)):
                seen.add(author)
                yield self._book.students[person].label, program


def write_report(
    course: Course,
    book: Gradebook,
    smallest: SmallestInputs,
    runner: Runner,
    *,
    starter: Sequence[str],
    pages: Mapping[int, str],
) -> None:
    """`pages` names each student's feedback page."""
    templates, outlines = _templates(book, pages), []
    # A large class's sections do not fit in memory together, and the first page sums them up.
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as sections:
        for number, name in enumerate(book.columns, 1):
            section = _Section(book, name, smallest, runner, [*starter, *_statement(course, name)])
            page = templates.get_template("exercise.html")
            sections.writelines(page.generate(section=section, number=number))
            outlines.append(section.outline)
        sections.seek(0)
        parts = templates.get_template("report.html").generate(
            outlines=outlines,
            sections=map(Markup, iter(partial(sections.read, 1 << 16), "")),
            style=Markup((_TEMPLATES / "report.css").read_text(encoding="utf-8") + STYLE),
            totals={person: book.total(person) for person in book.students},
        )
        with replacing(book.out / REPORT_FILE) as file:
            file.writelines(part.encode(errors="replace") for part in parts)
    book.written.append(book.out / REPORT_FILE)


def _templates(book: Gradebook, pages: Mapping[int, str]) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    people = {student.label: person for person, student in book.students.items()}
    link = Markup('<a href="{}/{}">{}</a>').format
    links = {
        person: link(FEEDBACK_FOLDER, quote(pages[person], errors="replace"), label)
        for label, person in people.items()
    }
    templates.globals.update(book=book)
    templates.filters.update(
        grade=lambda grade: grade_text(grade, lacking="–"),
        mean=mean,
        bands=lambda grades: distribution(grades, book.max_grade),
        cells=lambda verdicts: Markup("".join(map(_CELLS.__getitem__, verdicts))),
        describe=Messages().describe,
        failure=lambda found: Markup(render_evidence_html(found.evidence, found.verdict)),
        person=people.__getitem__,
        link=links.__getitem__,
        links=lambda them: Markup(", ").join(map(links.__getitem__, them)),
        tags=tags_of,
    )
    return templates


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
