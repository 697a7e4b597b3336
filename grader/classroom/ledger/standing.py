"""The grade that counts, from a student's attempts, the policy and the instructor's overrides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from grader.classroom.ledger.records import FILES_GONE, Attempt, Origin, Override
from grader.classroom.people.identity import Directory
from grader.classroom.people.student import Student
from grader.course.policy import Extension, Policy
from grader.course.times import duration_text, parse_deadline, parse_extension
from grader.judge.result import Status

LATE = "late"
WAITING = "waiting"  # To be graded.
_ON_TIME = timedelta()
_DECIDE = "To grade it all the same, give an extension or pick its file in the overrides."


class Standing(NamedTuple):
    """Where one student stands in one exercise."""

    status: str  # `LATE`, `WAITING` or the value of a `Status`.
    grade: float | None
    attempt: Attempt | None = None  # The one that counts, or else the one that is the reason.
    late: timedelta = _ON_TIME
    outdated: bool = False  # The grade is by another suite than today's.
    message: str = ""  # Why the policy gives no grade, or a lower one.
    override: Override | None = None  # If the instructor set the grade.
    origin: Origin | None = None  # Of that override.
    earned: "Standing | None" = None  # In that case, how it would be without.
    considered: tuple[Attempt, ...] = ()  # The attempts to grade before this is sure.
    refusal: bool = False  # The policy lets no attempt count.
    newer: Attempt | None = None  # The next after the one that counts, if the deadline bars it.
    newer_late: timedelta = _ON_TIME  # Zero if it has no time.

    @property
    def is_judged(self) -> bool:
        """Whether it rests on the result of its `attempt`."""
        return bool(self.attempt and self.attempt.status and not self.refusal)

    @property
    def is_set_here(self) -> bool:
        """Whether the instructor set the grade, other than in Moodle."""
        return self.override is not None and self.origin is not Origin.WORKSHEET


class _Timed(NamedTuple):
    attempt: Attempt
    late: timedelta
    share: float  # Of its grade that it keeps.


def standing(
    attempts: Sequence[Attempt],
    policy: Policy,
    suite: str,
    *,
    overrides: Mapping[Origin, Override] | None = None,
    extension: Extension | None = None,
    maximum: float = 100.0,
) -> Standing:
    """`attempts` are in the ledger's order, `suite` is today's digest, `extension` the policy's."""
    policy = own_policy(attempts, policy)
    if not overrides:
        return _earned(attempts, policy, suite, extension, "", maximum)
    extension = extension_of(overrides, extension)
    earned = _earned(attempts, policy, suite, extension, picked_file(overrides), maximum)
    for origin in reversed(Origin):
        override = overrides.get(origin, Override())
        applies = origin is not Origin.WORKSHEET or earned.status == Status.MISSING.value
        if override.grade is not None and applies:
            return earned._replace(
                status=Status.GRADED.value if earned.grade is None else earned.status,
                grade=round(override.grade * maximum / override.out_of, 2),
                outdated=False,
                override=override,
                origin=origin,
                earned=earned,
            )
    return earned


def own_policy(attempts: Sequence[Attempt], policy: Policy) -> Policy:
    """With the `--deadline` of the last download that held one of these attempts."""
    if typed := next((one.deadline for one in reversed(attempts) if one.deadline), ""):
        return replace(policy, deadline=parse_deadline(typed), timezone=policy.zone)
    return policy


def picked_file(overrides: Mapping[Origin, Override]) -> str:
    files = (overrides[origin].file for origin in reversed(Origin) if origin in overrides)
    return next(filter(None, files), "")


def extension_of(
    overrides: Mapping[Origin, Override], in_policy: Extension | None
) -> Extension | None:
    typed = (overrides[origin].extension for origin in reversed(Origin) if origin in overrides)
    return next(map(parse_extension, filter(None, typed)), in_policy)


def policy_extensions(policy: Policy, people: Mapping[int, Student]) -> dict[int, Extension]:
    """By person. A name that fits nobody, or several, extends nobody's deadline."""
    if not policy.extensions:
        return {}
    directory = Directory(people)
    found = ((directory.find(typed), extension) for typed, extension in policy.extensions.items())
    return {min(ids): extension for ids, extension in found if len(ids) == 1}


def sent_time(attempt: Attempt, policy: Policy) -> datetime | None:
    """VPL's folders are named by the server's clock, which need not be in the course's zone."""
    sent, clock = attempt.sent, attempt.clock
    if sent is None:
        return None
    if clock and policy.zone and clock.astimezone(policy.zone).utcoffset() != clock.utcoffset():
        return sent.replace(tzinfo=clock.tzinfo)
    return policy.zoned(sent)


def _earned(
    attempts: Sequence[Attempt],
    policy: Policy,
    suite: str,
    extension: Extension | None,
    pick: str,
    maximum: float,
) -> Standing:
    folder = pick.replace("\\", "/").partition("/")[0]
    picked = [attempt for attempt in attempts if attempt.folder == folder] if pick else []
    attempts = picked or [attempt for attempt in attempts if not attempt.unplaced] or attempts
    ordered = _in_order(attempts, policy) if len(attempts) > 1 else attempts
    if not ordered:
        return Standing(Status.MISSING.value, 0.0)
    if pick:  # The instructor's choice counts whenever it came, less any penalty.
        penalised = _timed(ordered, policy, extension) if policy.late_penalty else []
        return _graded(penalised[-1:] or [_Timed(ordered[-1], _ON_TIME, 1.0)], suite, maximum)
    timed = _timed(ordered, policy, extension)
    counting = [one for one in timed if one.share]
    if not counting:
        return _none_counts(ordered, timed, policy)._replace(refusal=True)
    found = _graded(counting if policy.attempt == "best" else counting[-1:], suite, maximum)
    if found.late and policy.attempt == "last":  # The one before may prove to be the same program.
        found = found._replace(considered=_gradable(counting[-2:]))
    if newer := next((one for one in timed if not one.share), None):
        return found._replace(newer=newer.attempt, newer_late=newer.late)
    is_untimed = policy.deadline and ordered[-1].sent is None
    return found._replace(newer=ordered[-1]) if is_untimed else found


def _in_order(attempts: Sequence[Attempt], policy: Policy) -> list[Attempt]:
    """By their times. One that has none is taken to follow all that the ledger had before it."""
    latest, places = 0.0, []
    for attempt in attempts:
        sent = sent_time(attempt, policy)
        time = sent.timestamp() if sent else latest
        latest = max(latest, time)
        places.append((time, attempt.handin, attempt))
    return [attempt for _, _, attempt in sorted(places)]


def _timed(
    attempts: Sequence[Attempt], policy: Policy, extension: Extension | None
) -> list[_Timed]:
    """Those that came after the opening, as far as it is known."""
    if policy.deadline is None and policy.opens is None:
        return [_Timed(attempt, _ON_TIME, 1.0) for attempt in attempts]
    timed: list[_Timed] = []
    for attempt in attempts:
        sent = sent_time(attempt, policy)
        if sent is None:
            if policy.deadline is None:
                timed.append(_Timed(attempt, _ON_TIME, 1.0))
        elif policy.is_open(sent):
            late = policy.lateness(sent, extension)
            # The same program, sent again with something else, is no later than it was.
            if not (late and timed and attempt.result == timed[-1].attempt.result != ""):
                timed.append(_Timed(attempt, late, policy.share_kept(late)))
    return timed


def _graded(candidates: Sequence[_Timed], suite: str, maximum: float) -> Standing:
    """The best of them. While one lacks a grade, only full marks are known to be the best."""

    def grade_of(one: _Timed) -> float | None:
        grade, scale = one.attempt.grade, maximum / one.attempt.maximum
        return None if grade is None else round(grade * scale * one.share, 2)

    def rank(one: _Timed) -> float:
        if (grade := grade_of(one)) is not None:
            return grade
        status = one.attempt.status  # Files that hold no program cannot be the best.
        is_unknown = status is None or (status is Status.ERROR and one.attempt.file)
        return one.share * maximum - 0.001 if is_unknown else -1.0

    best = max(reversed(candidates), key=rank) if len(candidates) > 1 else candidates[0]
    attempt, grade = best.attempt, grade_of(best)
    status = attempt.status.value if attempt.status else WAITING
    message = ""
    if best.late and grade is not None:
        status = LATE
        message = f"{duration_text(best.late)} late, which costs {100 - 100 * best.share:.3g}%."
    outdated = any(
        one.attempt.grade is not None and one.attempt.suite != suite for one in candidates
    )
    considered = _gradable(candidates)
    return Standing(status, grade, attempt, best.late, outdated, message, considered=considered)


def _gradable(timed: Sequence[_Timed]) -> tuple[Attempt, ...]:
    return tuple(one.attempt for one in timed if one.attempt.basis != FILES_GONE)


def _none_counts(attempts: Sequence[Attempt], timed: Sequence[_Timed], policy: Policy) -> Standing:
    """A zero only where it is known that nothing came in time."""
    last = attempts[-1]
    if policy.deadline and last.sent is None:
        reason = (
            "Nothing tells whether this work came by the deadline. An Assignment's times are in "
            "its grading worksheet, given as the roster. To grade it all the same, pick its file "
            "in the overrides, or grade its download with --deadline none."
        )
        return Standing(Status.ERROR.value, None, last, message=reason)
    if not timed:
        reason = "It came before the exercise opened. To grade it, pick its file in the overrides."
        return Standing(Status.ERROR.value, None, last, message=reason)
    late = timed[0].late
    reason = f"{duration_text(late)} late."
    if any(one.attempt.has_history for one in timed):
        return Standing(LATE, 0.0, timed[0].attempt, late, message=reason)
    where = "VPL's 'Download all submissions' has" if last.folder else "Moodle does not give"
    reason += f" An earlier version may have been on time, which {where}. {_DECIDE}"
    return Standing(LATE, None, last, late, message=reason)
