"""The exercise that one program file answers."""

from pathlib import Path

from grader.cases.case import Evaluator
from grader.cases.read import parse_cases
from grader.course.folder import SUITES, Course
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.submission.naming import name_key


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
    around = Course.around(file.parent, Path())
    found = around and (around.require_name(name) if name else name_for(file, around))
    if around and cases_path:
        found = found or around.find_name(cases_path.stem)
    if around and found:
        return around.exercise(found, evaluator=evaluator, cases_path=cases_path)
    if cases_path is None:
        raise GraderError(_not_found(file, around))
    cases = parse_cases(cases_path.read_bytes(), source=str(cases_path), evaluator=evaluator)
    return Exercise(name or cases_path.stem, cases, evaluator=evaluator)


def name_for(file: Path, course: Course) -> str | None:
    """`ep7_3.py`, `EP07_03/main.py` and `EP07_03 final.py` all answer EP07_03."""
    root = course.root.resolve()
    folders = [folder.name for folder in file.resolve().parents if not root.is_relative_to(folder)]
    for typed in (file.stem, *folders):
        if name := course.find_name(typed):
            return name
    words = name_key(file.stem)
    leading = [name for name in course.names() if words[: len(name_key(name))] == name_key(name)]
    return leading[0] if len(leading) == 1 else None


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
