"""Starting an exercise, which overwrites nothing."""

import re
from codecs import BOM_UTF8
from pathlib import Path

from grader.cases.case import Case
from grader.cases.read import file_lines, parse_cases
from grader.cases.syntax.biotes import tag_of
from grader.course.folder import REFERENCES, Course
from grader.course.sample import PACKAGE, SCHEMA_FILE, schema_for, write_new
from grader.errors import GraderError
from grader.languages.known import PYTHON
from grader.languages.outline import Outline, reads_input
from grader.languages.text import text_of
from grader.spec.calls.propose import proposed_file
from grader.spec.calls.signature import read_signatures
from grader.spec.infer.guess import Guess, guess_from_cases

KINDS = ("program", "function", "class", "driver", "files")
EDITOR_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE.name}\n"
NAME = re.compile(r"\w[\w-]{0,99}")
INFERRED = """\
# Guessed from the cases under `keep`. Wider ranges make a stronger suite, if the statement allows
# them. When the description is your own, delete `guessed`.
"""
UNKNOWN = """\
# No description was found that fits every input of the cases under `keep`. Write one here.
"""


def new_exercise(
    course: Course, name: str, *, from_cases: Path | None = None, kind: str | None = None
) -> list[Path]:
    """Write a working starter, or a description guessed from a suite. Returns the new files.

    Where the reference is there already and only defines functions or a class, their annotations
    give the description.
    """
    if kind not in (None, *KINDS) or (kind and from_cases):
        raise GraderError(f"The kind is one of {', '.join(KINDS)}, and goes without --from.")
    if not NAME.fullmatch(name):
        raise GraderError(
            f"{name!r} cannot name an exercise. Use letters, digits, _ and -, with no extension."
        )
    if (known := course.find_name(name)) not in (None, name):
        raise GraderError(f"Students' files for {name} and {known} would look alike. Rename it.")
    if course.spec_path(name).exists():
        raise GraderError(f"{course.spec_path(name)} exists already. Edit it, or pick a new name.")
    if from_cases is None and kind is None and course.cases_path(name).exists():
        from_cases = course.cases_path(name)
    contents = (
        _starter(course, name, kind) if from_cases is None else _adopted(course, name, from_cases)
    )
    return write_new(contents | schema_for(course), "Pick a new name.")


def _starter(course: Course, name: str, kind: str | None) -> dict[Path, bytes]:
    reference = course.reference_path(name)
    if (
        reference
        and kind in (None, "function", "class")
        and (proposed := _proposed(reference, kind))
    ):
        return {course.spec_path(name): (EDITOR_LINE + proposed).encode()}
    starter = PACKAGE / "course" / "starter" / (kind or KINDS[0])
    spec = EDITOR_LINE.encode() + (starter / "exercise.yaml").read_bytes()
    contents = {course.spec_path(name): spec}
    if reference is None:
        [sample] = starter.glob("reference.*")
        contents[course.root / REFERENCES / f"{name}{sample.suffix}"] = sample.read_bytes()
    for path in starter.glob("files/*"):
        if not (own := course.root / REFERENCES / name / "files" / path.name).exists():
            contents[own] = path.read_bytes()
    if not course.statement_path(name).exists():
        contents[course.statement_path(name)] = (starter / "statement.md").read_bytes()
    return contents


def _proposed(reference: Path, kind: str | None) -> str:
    """The exercise file for a reference of functions or a class. Empty for a whole program."""
    if reference.suffix not in PYTHON.extensions:
        return ""
    outline = Outline(text_of(reference.read_bytes()), PYTHON)
    if kind is None and reads_input({*(outline.start or ()), *outline.assigned}, [outline]):
        return ""
    return proposed_file(read_signatures(reference), reference.stem)


def _adopted(course: Course, name: str, source: Path) -> dict[Path, bytes]:
    suite = source.read_bytes()
    cases = check_suite(suite, str(source))
    return adopted_files(course, name, suite, guess_from_cases([case.input for case in cases]))


def check_suite(content: bytes, source: str) -> tuple[Case, ...]:
    """Its cases. VPL finds cases in any text with a line `input = …`, which is too generous."""
    lines = [line.strip() for line in file_lines(content.removeprefix(BOM_UTF8), source)]
    lines = [line for line in lines if line and line[0] != "#"]
    if (
        lines
        and not tag_of(lines[0])
        and not any(line.lower().startswith("case") and tag_of(line) for line in lines)
    ):
        raise GraderError(
            f"{source} is not a VPL suite: it has no 'case=' line. For another tool's suite, "
            "such as tests.toml or a .tio file, use `grader import`."
        )
    cases = parse_cases(content, source=source)
    if not any(case.outputs or case.exit_code is not None for case in cases):
        raise GraderError(f"{source} is not a VPL suite: no case has an 'output=' line.")
    return cases


def kept_path(course: Course, name: str) -> Path:
    """Where the suite that an exercise was started from is kept."""
    return course.root / REFERENCES / name / "kept.cases"


def adopted_files(
    course: Course, name: str, suite: bytes, guess: Guess | None, more_keys: str = ""
) -> dict[Path, bytes]:
    """The files of an exercise that starts from a suite, its exercise file last."""
    if guess:
        remarks = "".join(f"#   {remark}\n" for remark in guess.remarks)
        description = f"{INFERRED}{remarks}{guess.section}guessed: true\n"
    else:
        description = UNKNOWN + "input:\n"
    kept = kept_path(course, name)
    keep = f"keep: {kept.relative_to(course.root).as_posix()}\n"
    spec = f"{EDITOR_LINE}{description}{keep}{more_keys}"
    return {kept: suite, course.cases_path(name): suite, course.spec_path(name): spec.encode()}
