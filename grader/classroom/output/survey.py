"""What the class got wrong in one exercise: by case, and by shared mistake."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from grader.cases.case import Case
from grader.classroom.gradebook import Gradebook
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
    examples: dict[str, int] = field(default_factory=dict)  # Someone who fails in each way.

    @property
    def failed(self) -> int:
        return self.ways.total()

    @property
    def alike(self) -> int:
        """How many failed in the commonest way."""
        return max(self.ways.values(), default=0)

    @property
    def example(self) -> int:
        return self.examples[self.ways.most_common(1)[0][0]]

    @property
    def is_suspect(self) -> bool:
        """Nearly everyone gives one other answer, so the expected one may be at fault."""
        return self.alike >= max(SUSPECT_STUDENTS, SUSPECT_SHARE * self.ran)


@dataclass
class Group:
    """Students who made one mistake."""

    diagnoses: tuple[Diagnosis, ...]
    people: list[int] = field(default_factory=list)


@dataclass
class Survey:
    # For each list of case names (variations differ), who has each row of verdicts.
    maps: dict[tuple[str, ...], dict[tuple[Verdict, ...], list[int]]] = field(default_factory=dict)
    tallies: dict[Hashable, CaseTally] = field(default_factory=dict)
    mistakes: dict[Hashable, Group] = field(default_factory=dict)

    @property
    def hardest(self) -> list[CaseTally]:
        failed = [tally for tally in self.tallies.values() if tally.failed]
        return sorted(failed, key=lambda tally: (-tally.failed / tally.ran, tally.number))

    @property
    def groups(self) -> list[Group]:
        return sorted(self.mistakes.values(), key=lambda group: -len(group.people))


def survey_of(book: Gradebook, exercise: str) -> Survey:
    survey, column = Survey(), book.columns[exercise]
    alike = defaultdict(list)  # One result is read once, however many students have it.
    for person, attempt in book.judged(exercise):
        alike[
            book.ledger.result_digest(attempt), column.variation_of(book.students[person])
        ].append(person)
    cases: dict[str, tuple[Case, ...]] = {}
    for (_, variation), people in alike.items():
        result = book.result(people[0], exercise)
        if result.cases:
            if variation not in cases:
                cases[variation] = column.cases_of(book.students[people[0]])
            names = tuple(case.name for case in result.cases)
            verdicts = tuple(case.verdict for case in result.cases)
            survey.maps.setdefault(names, {}).setdefault(verdicts, []).extend(people)
            is_current = not book.standing(people[0], exercise).outdated
            _tally(survey, people, result, cases[variation] if is_current else ())
        if result.passed_cases < len(result.cases) or result.status is Status.COMPILE_ERROR:
            key, diagnoses = _mistake(result)
            survey.mistakes.setdefault(key, Group(diagnoses)).people.extend(people)
    places = {person: place for place, person in enumerate(book.students)}
    for group in survey.mistakes.values():
        group.people.sort(key=places.__getitem__)
    return survey


def _tally(survey: Survey, people: list[int], result: Result, cases: tuple[Case, ...]) -> None:
    for position, run in enumerate(result.cases):
        case = cases[position] if len(cases) == len(result.cases) else None
        key = position, run.name, case and case.input
        if key not in survey.tallies:
            survey.tallies[key] = CaseTally(position + 1, run.name, case)
        tally = survey.tallies[key]
        tally.ran += len(people)
        if run.verdict is not Verdict.PASSED:
            tally.ways[run.fingerprint] += len(people)
            tally.examples.setdefault(run.fingerprint, people[0])


def _mistake(result: Result) -> tuple[Hashable, tuple[Diagnosis, ...]]:
    """A named mistake; else causes that explain each visible failure; else the same outputs."""
    if named := [cause for cause in result.diagnoses if cause.kind == "mistake"]:
        return frozenset(cause.details["name"] for cause in named), tuple(named)
    failures = {
        position: run.fingerprint
        for position, run in enumerate(result.cases)
        if run.verdict is not Verdict.PASSED
    }
    # The group's members have the same causes, each on lines of their own.
    causes = {cause.kind: replace(cause, line=None) for cause in result.diagnoses}
    explained = {position for cause in result.diagnoses for position in cause.cases}
    if explained and explained >= visible_failures(result.cases).keys():
        return tuple(sorted(causes)), tuple(causes.values())
    return tuple(failures.items()), tuple(causes.values())
