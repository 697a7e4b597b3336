"""Which of the submitted files is the program."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from grader.languages.known import CPP, JAVA, C, language_of
from grader.run.program import Program, has_code
from grader.run.source import defines_main
from grader.submission.naming import name_key

_COMPILED = (C, CPP, JAVA)


def choose_program(
    submitted: Sequence[str], files: Mapping[str, bytes], exercise: str
) -> Program | None:
    """The file named after the exercise, or else `main`, or else, as in stock VPL, the first."""
    sources = [name for name in submitted if name in files and language_of(name)]
    if not sources:
        return None

    def rank(name: str) -> tuple[bool, ...]:
        stem = name_key(PurePosixPath(name).stem)
        is_blank = not has_code(Program(name, {name: files[name]}))
        is_library = language_of(name) in _COMPILED and not defines_main(files[name])
        return is_blank, is_library, stem != name_key(exercise), stem != ("main",)

    return Program(min(sources, key=rank), files)
