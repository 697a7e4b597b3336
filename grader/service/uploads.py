"""Files that come with a request."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, Protocol

from grader.classroom.people.roster import read_roster
from grader.classroom.people.student import Student
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.languages.known import EXTENSIONS, language_in
from grader.languages.language import Language
from grader.languages.lexer import without_comments
from grader.service.refusal import Refusal, check_size
from grader.submission.choose import Outcome, Submission
from grader.submission.naming import Naming

LONGEST_NAME_BYTES = 200


class SentFile(Protocol):
    @property
    def filename(self) -> str | None: ...

    @property
    def file(self) -> BinaryIO: ...


def check_submission(
    files: Mapping[str, bytes], exercise: Exercise, names: Sequence[str], limit: int
) -> None:
    """Refuse what is past a limit, or holds nothing. All else is kept, readable or not."""
    if any(
        len(part.encode()) > LONGEST_NAME_BYTES or "\0" in part
        for name in files
        for part in name.split("/")
    ):
        raise Refusal("no_program", extensions=" ".join(EXTENSIONS))
    choice = Submission.of(files, Naming(names)).choose(exercise, alone=True)
    if choice.program:
        check_size(sum(map(len, choice.program.files.values())), limit)
    elif choice.outcome is Outcome.MISSING:
        raise Refusal("no_program", extensions=" ".join(EXTENSIONS))
    elif not choice.files:
        raise Refusal("bad_file", cause=choice.message)


def language_of_pasted(source: str, chosen: Language | None, usual: Language) -> Language:
    """The chosen one, or else what the text shows, or else the `usual`.

    Raises if the text plainly is in another than the chosen one.
    """
    expected, shown = chosen or usual, language_in(source)
    # A course's own language has no signature, and the empty one fits any text.
    if shown is None or re.search(expected.signature, without_comments(source, expected), re.M):
        return shown if shown and not chosen and _builds_on(shown, expected) else expected
    if chosen is None:
        return shown
    if not _builds_on(chosen, shown):
        raise Refusal("other_language", shown=shown.name, chosen=chosen.name)
    return chosen


def _builds_on(language: Language, other: Language) -> bool:
    """Whether it includes the other's headers, as C++ does C's."""
    return bool(other.headers) and set(other.headers) <= set(language.headers)


def keep(upload: SentFile, folder: Path) -> Path:
    """Save it under its own name, which may tell its format or its exercise."""
    name = re.sub(r"[^\w .()-]", "_", upload.filename or "")[-LONGEST_NAME_BYTES // 4 :]
    path = folder / (name.lstrip(".") or "upload")
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        shutil.copyfileobj(upload.file, file)
        file.flush()
        os.fsync(file.fileno())
    return path


def students_in(roster: SentFile, private_folder: Path) -> list[Student]:
    with tempfile.TemporaryDirectory(dir=private_folder) as folder:
        try:
            return read_roster(keep(roster, Path(folder))).students
        except GraderError as error:
            raise Refusal("bad_file", cause=str(error).replace(folder + os.sep, "")) from None
