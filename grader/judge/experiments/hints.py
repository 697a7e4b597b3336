"""The hints that need no more than the program, the exercise and a way to run them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.cases.case import Case
from grader.judge.exercise import Exercise
from grader.judge.experiments.practice import Counterexample
from grader.judge.experiments.sanitizers import faults_in_c
from grader.judge.result import Diagnosis, Result, Status, visible_failures
from grader.judge.trial.executor import Executor
from grader.run.program import Program

MOST_LINES = 3  # A report that names more is no help in finding the one.
# Places to start from, as against faults that were confirmed.
LEADS = ("line_of_failures", "line_that_helps", "line_of_output", "line_of_slip")
# What a crash says by itself, which the same fault with its line replaces.
_VAGUE = ("bad_index", "bad_memory_access", "division_by_zero", "unset_variable")


def wants_hints(result: Result, exercise: Exercise) -> bool:
    """Whether the program failed a case, or may fail one that a handout has left out."""
    has_failed = result.passed_cases < len(result.cases)
    may_fail = bool(result.withheld_cases and exercise.rules.practice)
    return (
        exercise.rules.gives_hints and result.status is Status.GRADED and (has_failed or may_fail)
    )


def failed_in_sight(
    result: Result, cases: Sequence[Case], counterexample: Counterexample | None
) -> list[Case]:
    """The failed cases that the student may see, smallest first. `cases` are the graded ones."""
    failed = [cases[position] for position in visible_failures(result.cases)]
    failed += [counterexample.case] if counterexample else []
    return sorted(failed, key=lambda case: len(case.input))


def with_faults(
    result: Result, failed: Sequence[Case], program: Program, exercise: Exercise, executor: Executor
) -> Result:
    """With what the compiler and the sanitizers find in C and C++."""
    if not failed:
        return result
    faults = faults_in_c(exercise.prepared(program), failed, exercise.rules, executor)
    own = [each for each in faults if each.details.get("file") not in exercise.files]
    if not any(each.line and each.kind != "compiler_warning" for each in own):
        return with_lines(result, own)
    kept = tuple(each for each in result.diagnoses if each.line or each.kind not in _VAGUE)
    return with_lines(replace(result, diagnoses=kept), own)


def with_lines(result: Result, hints: Iterable[Diagnosis]) -> Result:
    """With those hints that add something, up to `MOST_LINES` lines in all.

    A line that an earlier diagnosis names may be named again, for the kind of change that mends it.
    """
    diagnoses = list(result.diagnoses)
    for hint in hints:
        earlier = diagnoses[len(result.diagnoses) :] if "change" in hint.details else diagnoses
        is_new = hint.line and hint.line not in lines_named(earlier)
        if is_new and len(lines_named([*diagnoses, hint])) <= MOST_LINES:
            diagnoses.append(hint)
    diagnoses.sort(key=_place_in_report)
    return replace(result, diagnoses=tuple(diagnoses))


def _place_in_report(diagnosis: Diagnosis) -> tuple[bool, ...]:
    """The instructor's own hints, then faults with a line, other faults, and lastly leads."""
    return diagnosis.kind != "mistake", diagnosis.kind in LEADS, diagnosis.line is None


def lines_named(diagnoses: Iterable[Diagnosis]) -> set[int]:
    """The lines that they are about, and those where they say that an unset variable is read."""
    places = ((each.line, each.details.get("used")) for each in diagnoses)
    return {int(line) for lines in places for line in lines if line}
