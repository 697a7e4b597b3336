"""What students may have: statements, visible cases, and what it takes to grade by them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cases.case import Case, Evaluator
from grader.cases.read import select_variation, variations_of
from grader.cases.write import write_cases_for
from grader.course.folder import SUITES, Course
from grader.course.stamp import Stamp, digest, read_stamp, stamp_bytes
from grader.course.stubs import STARTERS, starter_files
from grader.errors import GraderError
from grader.files import replace_file
from grader.judge.answers import fingerprint
from grader.judge.exercise import Exercise, Mistake


@dataclass(frozen=True)
class Handout:
    name: str
    visible_cases: int
    withheld_cases: int
    files: dict[Path, bytes]  # Relative to the handout's folder.


def write_handout(
    course: Course, out: Path, *, names: Sequence[str] = (), evaluator: Evaluator = Evaluator.BIOTES
) -> list[Handout]:
    """`out` becomes a course folder in which `grader test` and `TestSuite` work."""
    chosen = [course.require_name(name) for name in names] or course.require_names()
    handouts = [handout_of(course, name, evaluator=evaluator) for name in chosen]
    for name in chosen:
        _refuse_to_overwrite(Course(out), name)
    for handout in handouts:
        for path, content in handout.files.items():
            replace_file(out / path, content)
        if not handout.visible_cases:  # An earlier handout may show cases that are now hidden.
            Course(out).cases_path(handout.name).unlink(missing_ok=True)
            Course(out).stamp_path(handout.name).unlink(missing_ok=True)
    return handouts


def handout_of(course: Course, name: str, *, evaluator: Evaluator = Evaluator.BIOTES) -> Handout:
    exercise = course.exercise(name, evaluator=evaluator)
    refuse_to_carry_reference(course, exercise)
    variations = variations_of(exercise.cases) or [None]
    suites = [select_variation(exercise.cases, variation) for variation in variations]
    withheld = max(sum(case.hidden for case in suite) for suite in suites)
    visible = _visible_cases(exercise.cases, suites)
    files = {Path("files", name, path): content for path, content in exercise.files.items()}
    files |= {Path(STARTERS, path): code for path, code in starter_files(course, exercise).items()}
    if course.statement_path(name).is_file():
        files[Path(f"{name}.md")] = course.statement_path(name).read_bytes()
    files |= {path: own.read_bytes() for path, own in _pictures(course, name).items()}
    if visible:
        whole = course.cases_path(name).read_bytes()
        suite = write_cases_for(evaluator, visible) if withheld else whole
        stamp = _stamp(exercise, suite, visible, withheld)
        files[Path(SUITES, f"{name}.cases")] = suite
        files[Path(SUITES, f"{name}.json")] = stamp_bytes(stamp)
    return Handout(name, len(visible), withheld, files)


def _pictures(course: Course, name: str) -> dict[Path, Path]:
    """By the paths at which the statement, as `NAME.md`, looks for them."""
    references = course.statement_path(name).parent
    found = (path for path in (references / name / "pictures").rglob("*") if path.is_file())
    return {path.relative_to(references): path for path in found}


def refuse_to_carry_reference(course: Course, exercise: Exercise) -> None:
    """An exercise's files and its checker, with what that imports, leave the course."""
    reference, checker = course.reference_path(exercise.name), exercise.rules.checker
    solutions = [program.source for program in course.right(exercise.name)]
    solutions += [reference.read_bytes()] if reference else []
    secret = {digest(source.strip()) for source in solutions}
    for name, content in [*exercise.files.items(), *(checker.files.items() if checker else ())]:
        if digest(content.strip()) in secret:
            raise GraderError(
                f"{name}, among the files of {exercise.name} or of its checker, is a copy of the "
                "reference or of a right program, which must not reach students. Remove it. A "
                "checker is given the reference's output, so it need not import it."
            )


def _visible_cases(cases: Sequence[Case], suites: Sequence[Sequence[Case]]) -> list[Case]:
    """Without their reductions, which were shares of a whole that is no longer there."""
    shown = [
        [replace(case, reduction=None, variation="") for case in suite if not case.hidden]
        for suite in suites
    ]
    if all(each == shown[0] for each in shown):  # Then students need not know their variation.
        return shown[0]
    return [replace(case, reduction=None) for case in cases if not case.hidden]


def _stamp(exercise: Exercise, suite: bytes, visible: Sequence[Case], withheld: int) -> Stamp:
    """It has no seed and no fingerprint of a hidden case: either could give one away."""
    inputs = {fingerprint(case.input) for case in visible}
    mistakes = []
    for mistake in exercise.rules.mistakes:
        if outputs := {key: value for key, value in mistake.outputs.items() if key in inputs}:
            mistakes.append(Mistake(mistake.name, mistake.hint, outputs))
    withheld += exercise.rules.withheld_cases
    rules = replace(exercise.rules, mistakes=tuple(mistakes), withheld_cases=withheld)
    return Stamp(digest(suite), rules, handout=True, files=exercise.files)


def _refuse_to_overwrite(out: Course, name: str) -> None:
    stamp = read_stamp(out.stamp_path(name))
    if out.cases_path(name).exists() and not (stamp and stamp.handout):
        raise GraderError(
            f"{out.cases_path(name)} is not from a handout, and its hidden cases would be lost. "
            "Give --out a new or empty folder."
        )
