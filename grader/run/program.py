"""A program as plain data, so that it can be hashed, stored and sent to another machine."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError
from grader.languages.known import EXTENSIONS, is_source, language_of
from grader.languages.language import Language
from grader.languages.lexer import without_comments
from grader.languages.text import text_of, text_with_lf

# Python reads such a file by itself. Declaring UTF-8 does not make an editor save it so.
DECLARED_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf-?8)\w", re.I)


def is_plain_name(name: str) -> bool:
    """Whether a relative path stays in its folder, on any system."""
    return "\0" not in name and "\\" not in name and {"", ".", ".."}.isdisjoint(name.split("/"))


class Driving(NamedTuple):
    """How functions or classes are run, where they are graded in place of a whole program."""

    targets: tuple[str, ...]  # Their names.
    driver: str = ""  # The file that calls them. Without one, each case is a call, in Python.
    raises: tuple[str, ...] = ()  # The exceptions that are a call's answer, rather than a crash.
    has_arrays: bool = False  # Whether the calls pass numpy's.


@dataclass(frozen=True)
class Program:
    """The file to run, among the files that it finds beside it. Names are paths with `/`."""

    entry: str
    files: Mapping[str, bytes]
    flags: tuple[str, ...] = ()  # For the compiler, after its usual ones.
    checks_memory: bool = False  # In C and C++, build it to expose unset variables and overruns.
    interpreter: str = ""  # The course's Python, unless the runner was given one.
    further_languages: tuple[Language, ...] = ()  # The course's own.
    driving: Driving | None = None

    def __post_init__(self) -> None:
        if language_of(self.entry, self.further_languages) is None:
            raise GraderError(
                f"{self.entry}: not a program in a known language. "
                f"Its name must end in one of {', '.join(EXTENSIONS)}."
            )
        for name in self.files:
            if not is_plain_name(name):
                raise GraderError(f"{name!r} is not a plain relative file name. Rename the file.")

    @classmethod
    def from_file(cls, path: Path, further: tuple[Language, ...] = ()) -> "Program":
        return cls(path.name, {path.name: path.read_bytes()}, further_languages=further)

    @cached_property
    def language(self) -> Language:
        language = language_of(self.entry, self.further_languages)
        assert language is not None
        return language

    @property
    def source(self) -> bytes:
        return self.files[self.entry]

    def with_files(self, files: Mapping[str, bytes]) -> "Program":
        """Add an exercise's files. As in VPL they win a clash of names, except with the entry."""
        return replace(self, files={**self.files, **files, self.entry: self.source})


def as_uploaded(program: Program) -> Program:
    """Put the sources in UTF-8 and LF, so that the editor that saved them changes no grade."""
    files = dict(program.files)
    for name, source in program.files.items():
        is_text = is_source(name) or language_of(name, program.further_languages)
        if is_text and not DECLARED_ENCODING.match(source):
            files[name] = text_with_lf(source).encode()
    return replace(program, files=files)


def has_code(program: Program) -> bool:
    """Whether the entry holds anything but comments."""
    return bool(without_comments(text_of(program.source), program.language).strip())


def sample_of(language: Language) -> Program:
    """A program that does nothing, and that a sound toolchain builds."""
    name = f"sample{language.extensions[0]}"
    return Program(name, {name: language.sample.encode()}, further_languages=(language,))
