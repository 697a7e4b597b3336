"""Files that come with a request."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import BinaryIO, Protocol

from grader.classroom.layout import Handin
from grader.classroom.roster import read_roster
from grader.classroom.student import Student
from grader.classroom.work import Work
from grader.errors import GraderError
from grader.judge.result import Status
from grader.languages.known import EXTENSIONS
from grader.run.program import Program
from grader.service.refusal import Refusal, check_size
from grader.submission.entries import Entry
from grader.submission.naming import Naming

LONGEST_NAME_BYTES = 200


class SentFile(Protocol):
    @property
    def filename(self) -> str | None: ...

    @property
    def file(self) -> BinaryIO: ...


def program_among(files: Mapping[str, bytes], exercise: str, limit: int) -> Program:
    """The program that batch grading would find there, inside a zip or a notebook too."""
    entries = [
        Entry(tuple(name.split("/")), len(content), partial(bytes, content))
        for name, content in files.items()
    ]
    work = Work([Handin(Student(""), entries)], Naming([exercise]))
    found = work.find(exercise, alone=True)
    if found.status is Status.AMBIGUOUS:
        raise Refusal("several_programs", exercise=exercise)
    program = found.program
    if program is None or max(len(name.encode()) for name in program.files) > LONGEST_NAME_BYTES:
        raise Refusal("no_program", extensions=" ".join(EXTENSIONS))
    check_size(sum(map(len, program.files.values())), limit)
    return program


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
