"""What the class got wrong in one exercise: by case, and by shared mistake."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from grader.cases.case import Case
from grader.classroom.gradebook import Gradebook, Row
from grader.judge.result import Diagnosis, Result, Status, Verdict, visible_failures

SUSPECT_SHARE = 0.75
SUSPECT_STUDENTS = 3


@dataclass
class CaseTally:
    number: int
    name: str
    case: Case | None  # None if the suite was changed after these results.
    ran: int = 0
    ways: Counter[str] = field(default_factory=Counter)  # Failures, by their fingerprint.
    examples: dict[str, Row] = field(default_factory=dict)

    @property
    def failed(self) -> int:
        return self.ways.total()

    @property
    def alike(self) -> int:
        """How many failed in the commonest way."""
        return max(self.ways.values(), default=0)

    @property
    def example(self) -> Row:
        return self.examples[self.ways.most_common(1)[0][0]]

    @property
    def is_suspect(self) -> bool:
        """Nearly everyone gives one other answer, so the expected one may be at fault."""
        return self.alike >= max(SUSPECT_STUDENTS, SUSPECT_SHARE * self.ran)


@dataclass
class Group:
    """Students who made one mistake."""

    diagnoses: tuple[Diagnosis, ...]
    rows: list[Row] = field(default_factory=list)


@dataclass
class Survey:
    # For each list of case names (variations differ), each row's verdicts.
    maps: dict[tuple[str, ...], list[tuple[Row, tuple[Verdict, ...]]]] = field(default_factory=dict)
    tallies: dict[Hashable, CaseTally] = field(default_factory=dict)
    mistakes: dict[Hashable, Group] = field(default_factory=dict)

    @property
    def hardest(self) -> list[CaseTally]:
        failed = [tally for tally in self.tallies.values() if tally.failed]
        return sorted(failed, key=lambda tally: (-tally.failed / tally.ran, tally.number))

    @property
    def groups(self) -> list[Group]:
        return sorted(self.mistakes.values(), key=lambda group: -len(group.rows))


def survey_of(book: Gradebook, exercise: str) -> Survey:
    survey = Survey()
    for student in book.students:
        row = book.rows[student.label, exercise]
        result = book.details(row)
        if result.cases:
            names = tuple(case.name for case in result.cases)
            verdicts = tuple(case.verdict for case in result.cases)
            survey.maps.setdefault(names, []).append((row, verdicts))
            _tally(survey, row, result, book.cases_of(student, exercise))
        if row.has_failures or result.status is Status.COMPILE_ERROR:
            key, diagnoses = _mistake(result)
            survey.mistakes.setdefault(key, Group(diagnoses)).rows.append(row)
    return survey


def _tally(survey: Survey, row: Row, result: Result, cases: tuple[Case, ...]) -> None:
    is_current = [case.name for case in cases] == [run.name for run in result.cases]
    for position, run in enumerate(result.cases):
        case = cases[position] if is_current else None
        key = position, run.name, case and case.input
        if key not in survey.tallies:
            survey.tallies[key] = CaseTally(position + 1, run.name, case)
        tally = survey.tallies[key]
        tally.ran += 1
        if run.verdict is not Verdict.PASSED:
            tally.ways[run.fingerprint] += 1
            tally.examples.setdefault(run.fingerprint, row)


def _mistake(result: Result) -> tuple[Hashable, tuple[Diagnosis, ...]]:
    """A named mistake; else causes that explain each visible failure; else the same outputs."""
    if named := [cause for cause in result.diagnoses if cause.kind == "mistake"]:
        return frozenset(cause.details["name"] for cause in named), tuple(named)
    failures = {
        position: run.fingerprint
        for position, run in enumerate(result.cases)
        if run.verdict is not Verdict.PASSED
    }
    explained = {position for cause in result.diagnoses for position in cause.cases}
    if explained and explained >= visible_failures(result.cases).keys():
        return tuple(sorted(cause.kind for cause in result.diagnoses)), result.diagnoses
    return tuple(failures.items()), result.diagnoses
