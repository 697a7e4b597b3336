"""The first phase of a VPL evaluation: grade now, and leave a script that prints the report."""

import os
import signal
from codecs import BOM_UTF8
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.cases.swallowed import read_suite
from grader.errors import GraderError, MachineError
from grader.hook import home
from grader.hook.activity import Activity, read_activity
from grader.hook.evaluate import evaluate
from grader.hook.processes import Family
from grader.judge.answers import rules_for_other
from grader.judge.exercise import Exercise
from grader.judge.grade import ungraded, without_program
from grader.judge.result import Result, Status
from grader.judge.stored import exercise_from_json
from grader.report.messages import choose_locale
from grader.report.vpl import render_vpl
from grader.run.worker import kernel
from grader.submission.choose import Submission
from grader.submission.naming import Naming

# Shares of the activity's time: when the last case must end, and when the hook gives up.
_FOR_CASES, _FOR_ALL = 0.95, 0.98
_REPORT_SECONDS, _JAIL_SECONDS = 1.0, 0.3


def main(carried: Mapping[str, Any], started: float) -> None:
    """`carried` is the exercise in the script, as JSON. `started` is on the monotonic clock."""
    _protect_self()
    family, folder = Family(), Path.cwd()
    exercise = exercise_from_json(carried)
    locale = choose_locale(None, os.environ.get("VPL_LANG"), exercise.rules.setup.locale)
    with home.room_for_report(folder):
        try:
            (folder / home.HOOK).unlink(missing_ok=True)
            suite = home.take(folder / home.CASES)
            activity = read_activity(os.fsdecode(home.take(folder / home.ENVIRONMENT)), locale)
            locale = activity.say.locale
            result = _grade(folder, exercise, suite, activity, started)
            report = render_vpl(result, locale=locale)
        except Exception as error:  # Whatever went wrong, there must be a report and no grade.
            report = render_vpl(_fault(exercise, error), locale=locale)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            family.end_descendants()
    home.leave_report(folder, report)


def _protect_self() -> None:
    """The student's program has the hook's user id and home folder."""
    kernel.prctl(kernel.PR_SET_DUMPABLE, 0)  # Closes /proc/PID/mem and /proc/PID/fd.
    kernel.prctl(kernel.PR_SET_CHILD_SUBREAPER, 1)


def _grade(
    folder: Path, exercise: Exercise, suite: bytes, activity: Activity, started: float
) -> Result:
    _set_alarm(activity)
    submitted = [home.plain_name(name) for name in activity.submitted]
    if home.CASES not in submitted:  # Otherwise `suite` may be the student's.
        exercise = _with_suite(exercise, suite)
    elif not exercise.cases:
        raise GraderError(activity.say("hook.reserved_name", file=home.CASES))
    sent, given = home.program_files(folder, submitted)
    exercise = replace(exercise, files={**given, **exercise.files})
    choice = Submission.of(sent, Naming([exercise.name])).choose(exercise, alone=True)
    if choice.program is None:
        return without_program(choice, exercise, grade_range=activity.grade_range)
    seconds = max(activity.seconds * _FOR_CASES - _REPORT_SECONDS, activity.seconds / 2)
    return evaluate(choice.program, exercise, activity, started + seconds)


def _set_alarm(activity: Activity) -> None:
    """Give up in time to leave a report, since at its limit the jail returns nothing."""

    def give_up(*_: object) -> None:
        raise MachineError(activity.say("hook.too_little_time"))

    signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, max(activity.seconds * _FOR_ALL - _JAIL_SECONDS, 0.1))


def _with_suite(exercise: Exercise, suite: bytes) -> Exercise:
    """The activity's own cases replace the carried ones."""
    if suite.removeprefix(BOM_UTF8).strip():
        cases = read_suite(suite, source=home.CASES, evaluator=exercise.evaluator)
        return replace(exercise, cases=cases, rules=rules_for_other(cases, exercise.rules))
    if not exercise.cases:
        raise GraderError(f"The activity has no cases. The instructor must fill in {home.CASES}.")
    return exercise


def _fault(exercise: Exercise, error: Exception) -> Result:
    # An unforeseen error's text might quote a hidden case.
    known = isinstance(error, GraderError | OSError)
    message = str(error) if known else f"The grader failed with {type(error).__name__}."
    return ungraded(exercise, Status.ERROR, message=message)
