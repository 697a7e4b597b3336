"""Telling the answer from the other source files that could be taken for it."""

import posixpath
import re
from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from functools import cached_property

from grader.languages.functions import defined_in
from grader.languages.lexer import without_comments
from grader.languages.outline import Outline, reads_input
from grader.languages.text import text_with_lf
from grader.run.program import Program, has_code
from grader.submission.folders import Tree
from grader.submission.needs import Needs

# The names by which pytest, JUnit and Jest know tests.
_TEST_FILE = r"(?i:tests?[_-]|conftest\.|.*[_.-](?:tests?|spec)\.)|.*[a-z0-9]Tests?\.java"
_MAIN_FILE = r"(?i)(?:main|__main__|index)\.\w+"


class Fit(IntEnum):
    """How well a file's name fits an exercise."""

    NONE = 0
    BY_MODULE = 1  # It uses a file that is named after the exercise.
    BY_FOLDER = 2
    MENTIONED = 3  # As in `ana-EP07_03-final.py`.
    SPELT = 4


class Source:
    """One source file, as the entry of a program."""

    def __init__(self, path: str, program: Program, tree: Tree) -> None:
        self.path = path
        self.alone = program
        self._tree = tree

    @cached_property
    def needs(self) -> Needs:
        return Needs(self.alone, posixpath.dirname(self.path), self._tree)

    @cached_property
    def is_program(self) -> bool:
        """Whether running it does anything, be it only through a module that it imports."""
        return self._start is not None

    @property
    def is_test(self) -> bool:
        return re.match(_TEST_FILE, self.alone.entry) is not None

    @cached_property
    def reads(self) -> bool:
        return reads_input(self._start or (), self._outlines)

    @property
    def reads_by_itself(self) -> bool:
        return reads_input(self._start or (), self._outlines[:1])

    @property
    def reads_as_it_loads(self) -> bool:
        return reads_input(self._outlines[0].assigned, self._outlines)

    def count_defined(self, names: Collection[str]) -> int:
        return len(self._defined.intersection(names)) if names else 0

    def uses(self, other: "Source") -> bool:
        """Whether it needs the other file. A notebook's ordinary cells go with what it writes."""
        notebook = self.path.rpartition(".")[0] + "/"
        is_written = ".ipynb" in notebook.lower() and other.path.startswith(notebook)
        return other is not self and (is_written or other.path in self.needs.origins)

    @cached_property
    def _defined(self) -> set[str]:
        return defined_in(text_with_lf(self.alone.source), self.alone.language)

    @cached_property
    def _outlines(self) -> list[Outline]:
        return self.needs.outlines()

    @cached_property
    def _start(self) -> set[str] | None:
        own, *modules = self._outlines
        acting = [module.on_import for module in modules if module.on_import is not None]
        return own.start if own.is_program or not acting else set().union(*acting)


def best_of(
    fits: dict[Source, Fit], is_minor: Callable[[Source], bool], targets: Collection[str] = ()
) -> list[Source]:
    """The answer, or the sources between which nothing decides.

    Each step keeps those that pass its test, if any do. `is_minor` tells files that count only
    where there is no other program. With `targets`, the answer is a file that defines them.
    """
    rivals = list(fits)
    rivals = _kept(rivals, lambda one: has_code(one.alone))
    rivals = _kept(rivals, lambda one: not one.is_test or one.reads)
    if targets:
        most = max(one.count_defined(targets) for one in rivals)
        rivals = _kept(rivals, lambda one: one.count_defined(targets) == most)
    else:
        rivals = _kept(rivals, lambda one: one.is_program or _reads_for_itself(one, rivals))
    rivals = _kept(rivals, lambda one: not is_minor(one))
    rivals = _kept(rivals, lambda one: not one.is_test)
    rivals = _kept(rivals, lambda one: not any(outranks(other, one, fits) for other in rivals))
    best = max(fits[one] for one in rivals)
    # `sum_final.py` may be meant to replace `sum.py`, which a script that reads nothing is not.
    rivals = _kept(
        rivals, lambda one: fits[one] == best or (fits[one] is Fit.MENTIONED and one.reads)
    )
    return _without_copies(rivals)


def _reads_for_itself(source: Source, rivals: list[Source]) -> bool:
    """Whether a file of nothing but assignments, as in `r = show(input())`, is a program."""
    return source.reads_as_it_loads and not any(other.uses(source) for other in rivals)


def _kept(rivals: list[Source], is_kept: Callable[[Source], bool]) -> list[Source]:
    return rivals if len(rivals) == 1 else list(filter(is_kept, rivals)) or rivals


def outranks(one: Source, other: Source, fits: dict[Source, Fit]) -> bool:
    """Whether one is the answer, and the other only its helper or its test.

    Neither a helper's own test nor a script that tests the answer reads the exercise's input.
    """

    def rank(source: Source, beside: Source) -> tuple[int, ...]:
        is_main = re.fullmatch(_MAIN_FILE, source.alone.entry) is not None
        is_caller = source.uses(beside) and source.reads_by_itself
        if not source.is_program:  # Of two such files, the one that is imported cannot be meant.
            return False, source.uses(beside)
        # Where the language's record does not say how it reads, the importer is the program.
        reads = source.reads if source.alone.language.inputs else source.uses(beside)
        return True, reads, max(fits[source], Fit.BY_MODULE), is_main, is_caller

    return (one.uses(other) or other.uses(one)) and rank(one, other) > rank(other, one)


def _without_copies(rivals: Sequence[Source]) -> list[Source]:
    if len(rivals) == 1:
        return list(rivals)
    distinct: dict[object, Source] = {}
    for source in sorted(rivals, key=lambda one: (len(one.path), one.path)):
        distinct.setdefault(_content(source.needs.program()), source)
    return list(distinct.values())


def _content(program: Program) -> object:
    """Equal for copies of a program that differ in name, comments or blank lines."""
    code = without_comments(text_with_lf(program.source), program.language)
    lines = tuple(filter(None, map(str.rstrip, code.split("\n"))))
    others = sorted(item for item in program.files.items() if item[0] != program.entry)
    return program.language.name, lines, tuple(others)
