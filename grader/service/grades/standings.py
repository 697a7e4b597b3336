"""Where students stand, by today's suites and policy."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.classroom.gradebook import Column
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import FILES_GONE, INSTRUCTOR, Attempt, Origin, Override
from grader.classroom.ledger.standing import (
    Standing,
    extension_of,
    own_policy,
    policy_extensions,
    standing,
)
from grader.course.policy import Extension, Policy
from grader.service.people import Person


class Record(NamedTuple):
    """All that one person's grade in one exercise rests on."""

    person: Person
    exercise: str
    attempts: list[Attempt]
    overrides: Mapping[Origin, Override]
    policy: Policy
    extension: Extension | None  # The policy's.
    suite: str  # Today's digest. Empty while the suite cannot be read.
    queued: frozenset[int] = frozenset()  # The attempts that were being graded when it was read.

    @property
    def standing(self) -> Standing:
        return standing(
            self.attempts,
            self.policy,
            self.suite,
            overrides=self.overrides,
            extension=self.extension,
        )

    @property
    def own_extension(self) -> Extension | None:
        return extension_of(self.overrides, self.extension)

    @property
    def unsettled(self) -> list[Attempt]:
        """The attempts that bear on the grade, and have no result by today's suite."""
        considered = (one for one in self.standing.considered if one.basis != FILES_GONE)
        return [one for one in considered if not one.status or self.outdates(one)]

    def outdates(self, attempt: Attempt) -> bool:
        return attempt.status is not None and (attempt.suite != self.suite or not self.suite)


def records(
    ledger: Ledger, name: str, column: Column, person: Person | None = None
) -> Iterator[Record]:
    """Of one person, or else of the instructor and every student."""
    suite, policy, only = column.suite, column.policy, person.id if person else None
    attempts: defaultdict[int, list[Attempt]] = defaultdict(list)
    for attempt in ledger.attempts(person=only, exercise=name):
        attempts[attempt.person].append(attempt)
    students = ledger.people() if person is None or policy.extensions else {}
    overrides, extensions = ledger.overrides(only), policy_extensions(policy, students)
    everyone = [Person(INSTRUCTOR, None), *(Person(*one) for one in students.items())]
    for one in [person] if person else everyone:
        digest = suite.digest(variation_of(column, one)) if suite else ""
        own = overrides.get((one.id, name), {})
        sent = attempts[one.id]
        yield Record(one, name, sent, own, own_policy(sent, policy), extensions.get(one.id), digest)


def variation_of(column: Column, person: Person) -> str:
    """The instructor tries the first."""
    if not (column.suite and column.suite.variations):
        return ""
    if person.student:
        return column.variation_of(person.student)
    return next(iter(column.suite.variations))
