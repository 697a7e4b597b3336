"""The exercise that one program file answers."""

from pathlib import Path

from grader.cases.case import Evaluator
from grader.cases.swallowed import read_suite
from grader.course.folder import SUITES, Course
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.submission.choose import Choice
from grader.submission.naming import Naming, stem_of
from grader.submission.on_disk import choose_at, exercises_answered_by


def course_of(path: Path) -> Course | None:
    """The course around a file or folder, or else around the working folder."""
    return Course.around(path if path.is_dir() else path.parent, Path())


def exercise_for(
    file: Path,
    *,
    name: str | None = None,
    cases_path: Path | None = None,
    evaluator: Evaluator = Evaluator.BIOTES,
) -> Exercise:
    """Found by the file's name, in the course around the file or around the working folder.

    `cases_path` needs no course. In one, it replaces the exercise's suite but not its rules.
    """
    if cases_path is not None and cases_path.absolute().parent.name == SUITES and name is None:
        course = Course(cases_path.absolute().parent.parent)
        return course.exercise(cases_path.stem, evaluator=evaluator, cases_path=cases_path)
    around = course_of(file)
    found = around and (around.require_name(name) if name else name_for(file, around))
    if around and cases_path:
        found = found or around.find_name(cases_path.stem)
    elif around and not found and len(names := around.names()) == 1:
        [found] = names
    if around and found:
        return around.exercise(found, evaluator=evaluator, cases_path=cases_path)
    if cases_path is None:
        raise GraderError(_not_found(file, around))
    cases = read_suite(cases_path.read_bytes(), source=str(cases_path), evaluator=evaluator)
    return Exercise(name or cases_path.stem, cases, evaluator=evaluator)


def name_for(path: Path, course: Course) -> str | None:
    """The one exercise that a file or folder answers, by the rules for a class's download.

    `ep7_3.py`, `EP07_03/main.py` and a `main.py` that imports `EP07_03.py` all answer EP07_03.
    """
    naming, root = Naming(course.names()), course.root.resolve()
    folders = [folder.name for folder in path.resolve().parents if not root.is_relative_to(folder)]
    own = path.resolve().name if path.is_dir() else stem_of(path.name)
    named = next(filter(None, map(naming.exercises_of, (own, *folders))), [])
    named = named or exercises_answered_by(path, naming)
    return named[0] if len(named) == 1 else None


def answer_at(path: Path, exercise: Exercise) -> Choice:
    """The exercise's program: the file that was named, or the one to choose in a folder or zip."""
    course = course_of(path)
    naming = Naming({exercise.name, *(course.names() if course and path.is_dir() else ())})
    return choose_at(path, exercise, naming)


def _not_found(file: Path, course: Course | None) -> str:
    if course is None:
        return (
            f"There is no {SUITES}/ folder here or around {file}. "
            "Run this in a course folder, or name the suite with --cases FILE."
        )
    return (
        f"{file} is not named after an exercise ({', '.join(course.names()) or 'there is none'}). "
        "Rename it, or add --exercise NAME or --cases FILE."
    )
