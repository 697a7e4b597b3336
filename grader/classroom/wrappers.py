"""Which folders hold students, rather than being one student's.

`a/b/…` and `a/c/…` may be two students in a wrapper, or two parts of one student's work. The
roster decides where it can, then the folder's name, and last the shape of what it holds.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.classroom.folders import (
    MOST_FOLDERS_BESIDE_A_CLASS,
    MOST_LEVELS,
    Children,
    holds_work,
    is_loose,
    is_work,
    is_zip,
    may_be_work,
    opened,
    stem,
)
from grader.classroom.student import FolderNames, Student
from grader.submission.entries import Entry
from grader.submission.naming import Naming, words

# What people call the work of many, and then a piece of work, its parts and its versions.
_COLLECTION = (
    r"(submissions|entregas|downloads?|exports?|students|alunos|alumnos|late|atrasados|course"
    r"|curso|class|turma|section|lab|week|semana|hw|homework|assignment|tarea|trabalho)"
    r"\d*( \d+| [a-z])*"
)
_PART = (
    r"(src|source|code|codigo|main|lib|util|helper|include|bin|build|doc|data|dados|image|test"
    r"|submission|entrega|solution|work)s?"
    r"|(old|new|final|draft|backup|v|version|versao|attempt|try|tentativa|part|parte|q|question"
    r"|questao|ex|exercise|exercicio|ejercicio|project|projeto) ?\d*"
)
_MORE_THAN_VERSIONS = 3  # A student often keeps two versions of a program, and seldom more.
_MORE_THAN_MODULES = 5  # Fewer programs or packages side by side are more often one student's.


class _Crowd(NamedTuple):
    """Those who would be the students in a folder."""

    names: Sequence[str] = ()
    may_compete: bool = False  # Two of them may answer the same exercise.
    is_evident: bool = False  # They are no program's modules or packages.
    do_compete: bool = False  # Two folders hold programs named after the same exercise.


class Wrappers:
    def __init__(self, naming: Naming, roster: Sequence[Student]) -> None:
        self._naming = naming
        self._listed = FolderNames(roster)

    def among(self, children: Children, parent: str) -> list[str]:
        """The children of the folder `parent` that hold students."""
        folders = _folders_with_work(children)
        unlisted = {child: own for child, own in folders.items() if not self._is_listed(child)}
        known = [
            child
            for child, own in unlisted.items()
            if (self._listed and self._holds_listed(opened(own), MOST_LEVELS))
            or self._is_named_for_many(child, own, parent, is_alone=len(folders) == 1)
        ]
        others = {child: own for child, own in children.items() if child not in known}
        return known + self._by_shape(others, is_alone=len(folders) == 1)

    def compete(self, folders: Iterable[list[Entry]]) -> bool:
        """Whether two of the folders may answer the same exercise."""
        return _may_compete([self._exercises_in(own) for own in folders if holds_work(own)])

    def is_personal(self, child: str) -> bool:
        """Whether a folder or a file may be named after a student."""
        name = self._naming.author_of(stem(child))
        return not (self._naming.spelt_by(name) or _is_like(f"{_COLLECTION}|{_PART}", name))

    def _is_listed(self, child: str) -> bool:
        if not self._listed:
            return False
        return self._naming.author_of(stem(child)) in self._listed and self.is_personal(child)

    def _holds_listed(self, children: Children, levels: int) -> bool:
        """One classmate's name beside someone's own programs does not make a class."""
        listed = [child for child in children if self._is_listed(child)]
        if any(not self._is_listed(child) for child in _programs(children)):
            return len(listed) > 1
        inner = map(opened, _folders_with_work(children).values()) if levels else ()
        return bool(listed) or any(self._holds_listed(one, levels - 1) for one in inner)

    def _is_named_for_many(self, child: str, own: list[Entry], parent: str, is_alone: bool) -> bool:
        name = stem(child)
        if not is_alone and not _is_like(_COLLECTION, name):
            return False
        inner = opened(own)
        if not _is_like(_COLLECTION, name) and name != stem(parent):  # Zipping adds such a folder.
            return "submissions" in map(str.lower, _folders_with_work(inner))
        if not (programs := _programs(inner)) or self._crowd(inner, MOST_LEVELS).names:
            return self._has_a_person(inner, MOST_LEVELS)
        return len(programs) > 1 and all(map(self.is_personal, programs))

    def _has_a_person(self, children: Children, levels: int) -> bool:
        working = {child: own for child, own in children.items() if holds_work(own)}
        inner = map(opened, _folders_with_work(children).values()) if levels else ()
        return any(map(self.is_personal, working)) or any(
            self._has_a_person(one, levels - 1) for one in inner
        )

    def _by_shape(self, children: Children, *, is_alone: bool) -> list[str]:
        """The folders that are better read as classes than as students."""
        crowds: dict[str, _Crowd] = {}
        plain_folders = 0
        for child, own in _folders_with_work(children).items():
            crowd = _Crowd() if self._is_listed(child) else self._crowd(opened(own), MOST_LEVELS)
            if len(crowd.names) > 1:
                crowds[child] = crowd
            elif (plain_folders := plain_folders + 1) > MOST_FOLDERS_BESIDE_A_CLASS:
                return []
        names = Counter(name for crowd in crowds.values() for name in crowd.names)
        rivals = sum(is_work(child) or not is_loose(own) for child, own in children.items())
        if len(names) <= rivals - len(crowds):
            return []
        if is_alone:  # A class of one student is less likely than a folder around a class.
            return list(crowds)
        if 2 * len(names) <= names.total() and self.compete(map(children.__getitem__, crowds)):
            return []  # Folders whose names recur are the parts of each student's work.
        if plain_folders and not any(
            crowd.do_compete and len(crowd.names) >= _MORE_THAN_VERSIONS
            for child, crowd in crowds.items()
            if not is_zip(children[child])
        ):
            return []  # Beside students' folders, little else is enough.
        competing = sum(len(crowd.names) for crowd in crowds.values() if crowd.may_compete)
        return list(crowds) if 2 * competing >= names.total() else []

    def _crowd(self, children: Children, levels: int) -> _Crowd:
        people = {
            child: own
            for child, own in children.items()
            if not is_loose(own) and self.is_personal(child)
        }
        programs = _programs(children)
        if len(people) > 1 and any(map(holds_work, people.values())):
            crowd = self._crowd_of_folders(people)
            if crowd.is_evident or not programs:
                return crowd
        crowd = self._crowd_further_in(children, levels) if levels else _Crowd()
        if programs and not (crowd.do_compete and len(crowd.names) > len(programs)):
            return self._crowd_of_files({child: children[child] for child in programs})
        return crowd if len(crowd.names) > 1 or not people else _Crowd(list(people))

    def _crowd_of_folders(self, people: Children) -> _Crowd:
        answered = [self._exercises_in(own) for own in people.values() if holds_work(own)]
        do_compete = _overlap(answered)
        have_twins = _overlap([_file_names(own) for own in people.values()])
        is_evident = do_compete or have_twins or len(people) >= _MORE_THAN_MODULES
        return _Crowd(list(people), _may_compete(answered), is_evident, do_compete)

    def _crowd_of_files(self, programs: Children) -> _Crowd:
        if not all(map(self.is_personal, programs)):
            return _Crowd()
        author_by_name = {name: self._naming.author_of(name) for name in map(stem, programs)}
        authors = list(set(author_by_name.values()))
        if len(authors) >= _MORE_THAN_MODULES and self.compete(programs.values()):
            return _Crowd(authors, may_compete=True)
        # `ana_EP07_03` has an author, where `EP07_03_fast` is more often a version.
        are_signed = all(
            name != one and name.startswith(one) for name, one in author_by_name.items()
        )
        return _Crowd(authors if are_signed else ())

    def _crowd_further_in(self, children: Children, levels: int) -> _Crowd:
        crowds = [
            crowd
            for child, own in _folders_with_work(children).items()
            if (crowd := self._crowd(opened(own), levels - 1)).is_evident
            or not _is_like(_PART, stem(child))
        ]
        return _Crowd(
            list({name for crowd in crowds for name in crowd.names}),
            any(crowd.may_compete for crowd in crowds),
            any(crowd.is_evident for crowd in crowds),
            any(crowd.do_compete for crowd in crowds),
        )

    def _exercises_in(self, own: list[Entry]) -> set[str]:
        parts = {part for entry in own if may_be_work(entry) for part in entry.parts}
        return {name for part in parts for name in self._naming.exercises_of(stem(part))}


def _folders_with_work(children: Children) -> Children:
    return {child: own for child, own in children.items() if not is_loose(own) and holds_work(own)}


def _programs(children: Children) -> list[str]:
    return [child for child, own in children.items() if is_loose(own) and is_work(child)]


def _file_names(own: list[Entry]) -> set[str]:
    """Of its programs, but for those that every package has."""
    return set(filter(is_work, (entry.parts[-1] for entry in own))) - {"__init__.py", "index.js"}


def _may_compete(answered: Sequence[set[str]]) -> bool:
    """Work that is named after no exercise may answer any."""
    return _overlap(answered) or (len(answered) > 1 and not all(answered))


def _overlap(sets: Sequence[set[str]]) -> bool:
    return sum(map(len, sets)) > len(set().union(*sets))


def _is_like(pattern: str, name: str) -> bool:
    return re.fullmatch(pattern, " ".join(words(name))) is not None
