"""An exercise as another tool kept it, and the name that it gets in a course."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.errors import GraderError
from grader.languages.language import Language
from grader.run.limits import MIB
from grader.run.program import Program
from grader.submission.entries import MAX_BYTES, Entry
from grader.submission.folders import Tree
from grader.submission.naming import fold, name_key
from grader.submission.needs import Needs

LONGEST_NAME = 80
MOST_PROGRAMS = 40  # Of an exercise's solutions, or of its submissions.


@dataclass
class Found:
    name: str
    origin: str  # Where it lies in the source, for messages.
    suite: bytes = b""  # As a `.cases` file.
    statement: str = ""  # Markdown.
    attachments: Mapping[str, bytes] = field(default_factory=dict)  # By path in reference/NAME/.
    files: Mapping[str, bytes] = field(default_factory=dict)  # Laid beside every program.
    libraries: Mapping[str, bytes] = field(default_factory=dict)  # Used, and not its alone.
    solutions: Sequence[Program] = ()  # Published with it. Any may be no solution at all.
    submissions: Sequence[Program] = ()
    wrong: Sequence[Program] = ()
    validators: Sequence[Program] = ()  # Each ends with status 42 on a valid input.
    settings: dict[str, Any] = field(default_factory=dict)  # Keys of the exercise file.
    doubts: list[str] = field(default_factory=list)  # How the tool graded, and the grader will not.
    problem: str = ""  # Why it cannot be imported.


def read_whole(*entries: Entry) -> list[bytes]:
    """The files' contents, if together they are within the limit for one exercise's part."""
    if sum(entry.size for entry in entries) > MAX_BYTES:
        more = " and the files that go with it" if entries[1:] else ""
        raise GraderError(f"{entries[0].path}{more}: larger than {MAX_BYTES // MIB} MiB.")
    return [entry.content() for entry in entries]


def program_at(path: str, tree: Tree, languages: tuple[Language, ...]) -> Program:
    """The file at this path, with what it needs of the tree. `languages` are the course's own."""
    home, _, name = path.rpartition("/")
    program = Program(name, {name: tree.read(path) or b""}, further_languages=languages)
    return Needs(program, home, tree).program()


def exercise_name(title: str) -> str:
    """`Soma_de_fracoes`, for `Soma de frações!`. Letters of other scripts stay."""
    bare = "".join(_unaccented(letter) for letter in title)
    name = re.sub(r"[^\w-]+", "_", re.sub(r"\s+-\s+", " ", bare))[:LONGEST_NAME].strip("_-")
    return name or "exercise"


def _unaccented(letter: str) -> str:
    plain = fold(letter)
    if letter.isascii() or not plain.isascii():
        return letter
    return plain.upper() if letter.isupper() else plain


def distinct_names(wishes: Sequence[Sequence[str]]) -> list[str]:
    """For each list of wishes, the first that no other list has come to as well.

    Names count as one if students' files for them would look alike.
    """
    names = [each[0] for each in wishes]
    for step in range(1, max(map(len, wishes), default=0)):
        uses = Counter(map(name_key, names))
        names = [
            each[min(step, len(each) - 1)] if uses[name_key(name)] > 1 else name
            for name, each in zip(names, wishes, strict=True)
        ]
    taken: set[tuple[str, ...]] = set()
    for at, wish in enumerate(names):
        number = 1
        while name_key(names[at]) in taken:
            names[at] = f"{wish}-{(number := number + 1)}"
        taken.add(name_key(names[at]))
    return names
