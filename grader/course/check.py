"""Making sure that a right program gets full marks here, before any student is graded."""

from grader.cases.read import variations_of
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.judge.grade import grade_program
from grader.judge.result import Result, Status, Verdict
from grader.run.runner import Runner


def check_reference(course: Course, exercise: Exercise, runner: Runner) -> None:
    """Raise `GraderError` if the exercise has a reference, and that fails its own suite."""
    if (path := course.reference_path(exercise.name)) is None:
        return
    reference = course.program(path)
    for variation in variations_of(exercise.cases) or [None]:
        result = grade_program(reference, exercise, runner, variation=variation)
        if not result.passed:
            option = f" --variation {variation}" if variation else ""
            raise GraderError(
                f"The reference {path} does not get full marks, so right programs might not "
                f"either, and nobody was graded on {exercise.name}. {_cause(result, runner)} "
                f"`grader test {path}{option}` shows more."
            )


def _cause(result: Result, runner: Runner) -> str:
    if result.status is not Status.GRADED:
        return f"It could not be run: {result.message or 'it has no code.'}"
    failed = [case for case in result.cases if case.verdict is not Verdict.PASSED]
    if result.broken_rules and not failed:
        return "It breaks the exercise's own 'forbid' or 'require'."
    count = f"It fails {len(failed)} of {len(result.cases)} cases"
    verdicts = {case.verdict for case in failed}
    if Verdict.CRASHED in verdicts:
        errors = (case.evidence.stderr.strip() for case in failed if case.evidence)
        last_words = next(filter(None, errors), "").rpartition("\n")[2][:200]
        return (
            f"{count}, with a crash{last_words and f' ({last_words})'}. If it needs a library or "
            f"another Python than {runner.python}, install that or name the interpreter with "
            "--python, or with 'python:' in course.yaml."
        )
    if Verdict.WRONG_OUTPUT in verdicts:
        return (
            f"{count}, starting with {failed[0].name!r}. If the suite is out of date, run "
            f"`grader generate {result.exercise}`. Otherwise mend the case or the reference."
        )
    return f"{count} at a limit. Raise 'limits' in the exercise file, or use a faster machine."
