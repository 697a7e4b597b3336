"""Starting a course, and starting an exercise. Neither overwrites anything."""

import re
from collections.abc import Mapping
from pathlib import Path

from grader.cases.read import parse_cases
from grader.course.folder import REFERENCES, SPECS, SUITES, Course
from grader.errors import GraderError
from grader.files import replace_file
from grader.spec.file.schema import SCHEMA_FILE
from grader.spec.infer.guess import infer_description

PACKAGE = Path(__file__).parent.parent
SAMPLE_FOLDERS = (REFERENCES, SPECS, SUITES, "submissions")
EDITOR_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE.name}\n"
NAME = re.compile(r"\w[\w-]{0,99}")
INFERRED = """\
# Guessed from the inputs of the cases under `keep`. Check it against the statement:
# rename the parts, widen the ranges, and add the conditions that the cases could not show.
"""
UNKNOWN = """\
# No description was found that fits every input of the cases under `keep`. Write one here.
"""


def init_course(folder: Path) -> list[Path]:
    """Copy the sample course into `folder`, and return the files that were written."""
    packaged = PACKAGE / "sample_course"
    sample = packaged if packaged.is_dir() else PACKAGE.parent  # A checkout is itself the sample.
    contents = {
        folder / path.relative_to(sample): path.read_bytes()
        for name in SAMPLE_FOLDERS
        for path in sorted((sample / name).rglob("*"))
        if path.is_file() and "__pycache__" not in path.relative_to(sample).parts
    }
    return _write_new(contents | _schema_for(Course(folder)), "Choose a new or empty folder.")


def new_exercise(course: Course, name: str, *, from_cases: Path | None = None) -> list[Path]:
    """Write a working starter, or a description guessed from a suite. Returns the new files."""
    if not NAME.fullmatch(name):
        raise GraderError(
            f"{name!r} cannot name an exercise. Use letters, digits, _ and -, with no extension."
        )
    if (known := course.find_name(name)) not in (None, name):
        raise GraderError(f"Students' files for {name} and {known} would look alike. Rename it.")
    if course.spec_path(name).exists():
        raise GraderError(f"{course.spec_path(name)} exists already. Edit it, or pick a new name.")
    if from_cases is None and course.cases_path(name).exists():
        from_cases = course.cases_path(name)
    contents = _starter(course, name) if from_cases is None else _adopted(course, name, from_cases)
    return _write_new(contents | _schema_for(course), "Pick a new name.")


def _starter(course: Course, name: str) -> dict[Path, bytes]:
    starter = PACKAGE / "course" / "starter"
    spec = EDITOR_LINE.encode() + (starter / "exercise.yaml").read_bytes()
    contents = {course.spec_path(name): spec}
    if course.reference_path(name) is None:
        contents[course.root / REFERENCES / f"{name}.py"] = (starter / "reference.py").read_bytes()
    if not course.statement_path(name).exists():
        contents[course.statement_path(name)] = (starter / "statement.md").read_bytes()
    return contents


def _adopted(course: Course, name: str, source: Path) -> dict[Path, bytes]:
    suite = source.read_bytes()
    section = infer_description([case.input for case in parse_cases(suite, source=str(source))])
    kept = f"{REFERENCES}/{name}/kept.cases"
    description = INFERRED + section if section else UNKNOWN + "input:\n"
    spec = f"{EDITOR_LINE}{description}\nkeep: {kept}\n"
    return {
        course.spec_path(name): spec.encode(),
        course.root / kept: suite,
        course.cases_path(name): suite,
    }


def _schema_for(course: Course) -> dict[Path, bytes]:
    path = course.root / SPECS / SCHEMA_FILE.name
    return {} if path.exists() else {path: SCHEMA_FILE.read_bytes()}


def _write_new(contents: Mapping[Path, bytes], advice: str) -> list[Path]:
    """All of the files or none. One that is there already, with the same content, is no clash."""
    for path, content in contents.items():
        if path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise GraderError(f"{path} exists already, so nothing was written. {advice}")
    new = [path for path in contents if not path.exists()]
    for path in new:
        replace_file(path, contents[path])
    return new
