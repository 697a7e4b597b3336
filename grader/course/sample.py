"""Starting a course as a copy of the sample, which overwrites nothing."""

from collections.abc import Mapping
from pathlib import Path

from grader.course.folder import REFERENCES, SPECS, SUITES, Course
from grader.errors import GraderError
from grader.files import replace_file

PACKAGE = Path(__file__).parent.parent
SCHEMA_FILE = PACKAGE / "spec" / "file" / "exercise.schema.json"
SAMPLE_FOLDERS = (REFERENCES, SPECS, SUITES, "submissions")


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
    return write_new(contents | schema_for(Course(folder)), "Choose a new or empty folder.")


def schema_for(course: Course) -> dict[Path, bytes]:
    path = course.root / SPECS / SCHEMA_FILE.name
    return {} if path.exists() else {path: SCHEMA_FILE.read_bytes()}


def write_new(contents: Mapping[Path, bytes], advice: str) -> list[Path]:
    """All of the files or none. One that is there already, with the same content, is no clash."""
    for path, content in contents.items():
        if path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise GraderError(f"{path} exists already, so nothing was written. {advice}")
    new = [path for path in contents if not path.exists()]
    for path in new:
        replace_file(path, contents[path])
    return new
