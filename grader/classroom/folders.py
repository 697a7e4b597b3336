"""What a folder seems to be: one student's work, or a class. A zip counts as a folder."""

import re
from collections.abc import Iterable

from grader.classroom.entries import (
    BAD_PATH,
    MAX_FILES,
    Entry,
    Refused,
    Unreadable,
    by_first_part,
    inside,
    open_zip,
)
from grader.classroom.naming import Naming, program_name
from grader.classroom.notebooks import is_notebook
from grader.classroom.student import words

Children = dict[str, list[Entry]]  # A folder's entries, by the first part of their paths.

_MAX_WRAPPED_FILES = 10 * MAX_FILES
_FEWEST_LOOSE_STUDENTS = 5  # Fewer programs side by side are more often one student's.
# What people call a piece of work, its parts and its versions.
_NO_ONES_NAME = re.compile(
    r"(src|source|code|codigo|main|lib|util|helper|include|bin|build|doc|data|dados|image|test"
    r"|submission|entrega|download|export|solution|work)s?"
    r"|(old|new|final|draft|backup|v|version|versao|attempt|try|tentativa|part|parte|week|semana"
    r"|lab|hw|q|question|questao|ex|exercise|exercicio|ejercicio|assignment|homework|tarea"
    r"|trabalho|project|projeto|class|turma)\d*"
)


def is_class(children: Children, naming: Naming, *, is_no_ones: bool) -> bool:
    """Students answer the same exercises, in folders or files that bear their own names.

    In a folder that `is_no_ones`, one such folder is enough.
    """
    people = [own for child, own in children.items() if is_personal(child, naming)]
    folders = [own for own in people if not is_loose(own)]
    programs = [child for child in children if is_work(child)]
    if not folders:
        are_personal = all(is_personal(program, naming) for program in programs)
        return are_personal and len(programs) >= _FEWEST_LOOSE_STUDENTS and compete(people, naming)
    if is_no_ones or compete(folders, naming):
        return True
    return len(folders) > max(len(programs), 1) and not all(map(holds_work, folders))


def is_personal(child: str, naming: Naming) -> bool:
    """Whether a folder or a file may be named after a student."""
    name = stem(child)
    return not naming.spelt_by(name) and not _NO_ONES_NAME.fullmatch("".join(words(name)))


def compete(folders: Iterable[list[Entry]], naming: Naming) -> bool:
    """Whether two of the folders may answer the same exercise. Unnamed work may answer any."""
    answered = [_exercises_in(own, naming) for own in folders if holds_work(own)]
    is_shared = sum(map(len, answered)) > len(set().union(*answered))
    return is_shared or (len(answered) > 1 and not all(answered))


def _exercises_in(own: list[Entry], naming: Naming) -> set[str]:
    parts = {part for entry in own if _may_be_work(entry) for part in entry.parts}
    return {name for part in parts for name in naming.exercises_of(stem(part))}


def holds_work(own: list[Entry]) -> bool:
    return any(map(_may_be_work, own))


def _may_be_work(entry: Entry) -> bool:
    return bool(entry.problem) or entry.is_archive or is_work(entry.parts[-1])


def contents(own: list[Entry]) -> list[Entry]:
    """What a folder holds. A zip, or a link in a folder's place, stands for itself."""
    return inside(own) + [entry for entry in own if len(entry.parts) == 1 and not entry.is_folder]


def opened(own: list[Entry]) -> Children:
    """Zips are opened one deep here, since no student's limits bound the work yet."""
    if is_zip(own) and own[0].is_repacked:
        return {}
    try:
        return by_first_part(inside(open_zip(own[0], _MAX_WRAPPED_FILES) if is_zip(own) else own))
    except (Refused, Unreadable):
        return {}  # Then it counts as one student's zip, whose row gives the reason.


def is_zip(own: list[Entry]) -> bool:
    return len(own[0].parts) == 1 and own[0].is_zip


def is_loose(own: list[Entry]) -> bool:
    """A single file, which cannot hold anyone's work."""
    entry = own[0]
    if len(own) > 1 or len(entry.parts) > 1 or entry.is_folder or entry.is_archive:
        return False
    return entry.problem in ("", BAD_PATH) or is_work(entry.parts[0])


def is_work(file_name: str) -> bool:
    return bool(program_name(file_name)) or is_notebook(file_name)


def stem(name: str) -> str:
    if is_work(name) or name.lower().endswith(".zip"):
        return (program_name(name) or name).rpartition(".")[0]
    return name
