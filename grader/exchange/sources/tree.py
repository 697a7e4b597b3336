"""The exercises in a tree of files: each suite, with the statement and solutions beside it."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import PurePosixPath

from grader.course.folder import SUITES
from grader.course.start import check_suite
from grader.errors import GraderError
from grader.exchange.sources import kattis
from grader.exchange.sources.drivers import split_off_drivers
from grader.exchange.sources.found import (
    MOST_PROGRAMS,
    Found,
    distinct_names,
    exercise_name,
    program_at,
    read_whole,
)
from grader.exchange.sources.latex import from_latex
from grader.exchange.sources.statement import attach_statement, from_html
from grader.exchange.sources.suites import (
    has_toml_cases,
    paired_cases,
    pairs_among,
    suite_of,
    tio_cases,
    toml_cases,
)
from grader.languages.known import extension_of, language_of
from grader.languages.language import Language
from grader.languages.text import text_with_lf
from grader.run.program import Program, has_code
from grader.submission.entries import MAX_BYTES, Entry, Refused, Unreadable
from grader.submission.folders import HeapTree
from grader.submission.naming import name_key
from grader.submission.notebooks import is_notebook, notebook_files

Folder = tuple[str, ...]
Languages = tuple[Language, ...]

SUITE_SUFFIXES = (".cases", ".vpl", ".toml", ".tio")  # Of two for one exercise, the first counts.
STATEMENT_SUFFIXES = (".md", ".html", ".htm", ".tex", ".txt", ".pdf")
# What VPL, tko, oj and Kattis call a suite or its folder, whatever the exercise.
TOOLS_STEMS = ("vpl_evaluate", "tests", "cases", "t", "p", "s")
TOOLS_FOLDERS = ("test", "tests", "data", "sample", "secret")
_STATEMENT_STEMS = ("readme", "problem", "statement")
_TO_MARKDOWN = {".html": from_html, ".htm": from_html, ".tex": from_latex}


@dataclass
class _Place:
    """Where one exercise lies. Without a `stem`, the whole folder is its own."""

    folder: Folder
    stem: str = ""
    suites: list[Entry] = field(default_factory=list)
    pairs: list[tuple[Entry, Entry]] = field(default_factory=list)
    beside: list[Entry] = field(default_factory=list)

    @property
    def origin(self) -> str:
        return "/".join(self.suites[0].parts[1:] if self.suites else self.folder[1:]) or "."


def exercises_in_tree(files: Sequence[Entry], top: str, languages: Languages) -> list[Found]:
    """The exercises among the files. `top` names the folder that holds them."""
    files = [entry.moved((top, *entry.parts)) for entry in (*files, *_written_by_notebooks(files))]
    packages = kattis.packages_among(files)
    places = _places(files, packages)
    _share_out(files, places)
    places = _without_copies(places)
    tree = {entry.path: entry for entry in files}
    cases = {each.path for place in places for each in chain(place.suites, *place.pairs)}
    heap = HeapTree(entry for entry in files if entry.path not in cases)  # For programs to use.
    exercises = []
    for place, name in zip(places, _names(places, packages), strict=True):
        found = Found(name, place.origin)
        try:
            _read(place, found, tree, heap, languages)
        except (GraderError, Unreadable) as error:
            found.problem = str(error)
        exercises.append(found)
    return exercises


def _written_by_notebooks(files: Sequence[Entry]) -> list[Entry]:
    """The programs in `%%writefile` cells, where running the notebooks would leave them."""
    written: dict[tuple[str, ...], Entry] = {}
    for notebook in files:
        with suppress(Refused):
            for entry in notebook_files(notebook) if is_notebook(notebook.path) else ():
                if inside := entry.parts[len(notebook.parts) :]:
                    written.setdefault((*notebook.parts[:-1], *inside), entry)
    present = {entry.parts for entry in files}
    return [entry.moved(parts) for parts, entry in written.items() if parts not in present]


def _stem(entry: Entry) -> str:
    return PurePosixPath(entry.parts[-1]).stem


def _is_suite(entry: Entry) -> bool:
    suffix = extension_of(entry.path)
    if suffix == ".toml":
        return _stem(entry).lower() == "tests" or (entry.size < MAX_BYTES and has_toml_cases(entry))
    return suffix in SUITE_SUFFIXES


def _places(files: Sequence[Entry], packages: Set[Folder]) -> list[_Place]:
    """A folder is one exercise, unless its suites have different names of their own."""
    suites: defaultdict[Folder, list[Entry]] = defaultdict(list)
    others: defaultdict[Folder, list[Entry]] = defaultdict(list)
    for entry in files:
        (suites if _is_suite(entry) else others)[entry.parts[:-1]].append(entry)
    places: dict[tuple[Folder, str], _Place] = {}

    def place(folder: Folder, stem: str = "") -> _Place:
        return places.setdefault((folder, stem), _Place(folder, stem))

    for folder, entries in suites.items():
        named = {_stem(entry) for entry in entries if _stem(entry).lower() not in TOOLS_STEMS}
        has_namesake = any(_stem(entry) in named for entry in others[folder])
        go_by_stem = len(named) > 1 or folder[-1].lower() == SUITES or has_namesake
        for entry in sorted(
            entries, key=lambda each: SUITE_SUFFIXES.index(extension_of(each.path))
        ):
            is_named = go_by_stem and _stem(entry) in named and _stem(entry) != folder[-1]
            (place(folder, _stem(entry)) if is_named else place(_home(folder))).suites.append(entry)
    for pair in pairs_among(files):
        folder = pair[0].parts[:-1]
        package = next((each for each in _upwards(folder) if each in packages), None)
        if package is None or kattis.is_test_data(folder[len(package) :]):
            place(package or _home(folder)).pairs.append(pair)
    return sorted(places.values(), key=lambda place: (place.folder, place.stem))


def _upwards(folder: Folder) -> Iterator[Folder]:
    return (folder[:end] for end in range(len(folder), 0, -1))


def _home(folder: Folder) -> Folder:
    """The folder itself, or the one above if it is only a tool's place for cases."""
    return next(
        (each for each in _upwards(folder) if each[-1].lower() not in TOOLS_FOLDERS), folder
    )


def _share_out(files: Sequence[Entry], places: Sequence[_Place]) -> None:
    """Give each file to the nearest folder's exercise, and to its namesakes nearby."""
    whole = {place.folder: place for place in places if not place.stem}
    by_stem: defaultdict[tuple[str, ...], list[_Place]] = defaultdict(list)
    for place in places:
        by_stem[name_key(place.stem)] += [place] * bool(place.stem)
    for entry in files:
        folder = entry.parts[:-1]
        if owner := next((whole[each] for each in _upwards(folder) if each in whole), None):
            owner.beside.append(entry)
        for place in by_stem.get(name_key(_stem(entry)), ()):
            if place.folder[:-1] in (folder, folder[:-1]):
                place.beside.append(entry)
        for place in by_stem.get(name_key(folder[-1]), ()):
            if place.folder in (folder[:-1], folder):
                place.beside.append(entry)


def _without_copies(places: Sequence[_Place]) -> list[_Place]:
    """One suite under one name is one exercise, in however many folders it lies."""
    kept: dict[object, _Place] = {}
    for place in places:
        is_comparable = place.suites and place.suites[0].size <= MAX_BYTES
        key = (_wishes(place)[0], hash(place.suites[0].content()) if is_comparable else id(place))
        if kept.setdefault(key, place) is not place:
            kept[key].beside += place.beside
    return list(kept.values())


def _names(places: Sequence[_Place], packages: Set[Folder]) -> list[str]:
    """Kattis packages that all have one name are named after the folders that hold them."""
    folders = [place.folder for place in places]
    if len(places) > 1 and packages >= set(folders) and len({each[-1] for each in folders}) == 1:
        places = [replace(place, folder=place.folder[:-1] or place.folder) for place in places]
    return distinct_names(list(map(_wishes, places)))


def _wishes(place: _Place) -> list[str]:
    """Its name, and then that name after more and more of the folders above it."""
    parts = [part for part in place.folder if part.lower() != SUITES]
    parts += [place.stem] if place.stem or not parts else []
    return [exercise_name("-".join(parts[start:])) for start in reversed(range(len(parts)))]


def _read(
    place: _Place, found: Found, tree: dict[str, Entry], heap: HeapTree, languages: Languages
) -> None:
    def written(entries: Sequence[Entry]) -> list[Program]:
        programs = (program_at(entry.path, heap, languages) for entry in entries[:MOST_PROGRAMS])
        return list(filter(has_code, programs))

    found.suite = _suite(place, tree)
    programs = [each for each in dict.fromkeys(place.beside) if language_of(each.path, languages)]
    if settings := tree.get("/".join((*place.folder, kattis.SETTINGS))):
        kattis.read_settings(found, settings, place.beside)
        depth = len(place.folder)
        found.solutions, found.wrong, found.validators = (
            written([each for each in programs if is_such(each.parts[depth:])])
            for is_such in (kattis.is_right, kattis.is_wrong, kattis.is_input_validator)
        )
        kattis.read_included(found, {each.parts[depth:]: each for each in place.beside}, languages)
    else:
        found.solutions = written(programs)
    own = {entry.parts[-1] for entry in place.beside}
    used = (file for program in found.solutions for file in program.files.items())
    found.libraries = {path: code for path, code in used if posixpath.basename(path) not in own}
    if statement := _statement_among(place):
        _read_statement(found, statement, tree)
    if "driver" not in found.settings:
        split_off_drivers(found)


def _suite(place: _Place, tree: dict[str, Entry]) -> bytes:
    if not place.suites:
        return suite_of(paired_cases(place.pairs), place.origin)
    first = place.suites[0]
    if extension_of(first.path) in (".cases", ".vpl"):
        (content,) = read_whole(first)
        check_suite(content, first.path)
        return content
    cases = [
        case
        for entry in place.suites
        for case in (
            tio_cases(entry) if extension_of(entry.path) == ".tio" else toml_cases(entry, tree)
        )
    ]
    return suite_of(list(dict.fromkeys(cases + paired_cases(place.pairs))), first.path)


def _statement_among(place: _Place) -> Entry | None:
    """Plain text counts only under a statement's name, since it may be data."""

    def is_named(entry: Entry) -> bool:
        stem = entry.parts[-1].partition(".")[0]
        return stem.lower() in _STATEMENT_STEMS or stem == (place.stem or place.folder[-1])

    def rank(entry: Entry) -> tuple[bool, bool, int, bool, int]:
        is_packaged = entry.parts[-2] in kattis.STATEMENT_FOLDERS
        form = STATEMENT_SUFFIXES.index(extension_of(entry.path))
        return (
            not is_packaged,
            not is_named(entry),
            len(entry.parts),
            ".en." not in entry.path,
            form,
        )

    documents = [
        entry
        for entry in place.beside
        if extension_of(entry.path) in STATEMENT_SUFFIXES
        and (
            is_named(entry)
            or (extension_of(entry.path) != ".txt" and entry.parts[:-1] == place.folder)
        )
    ]
    return min(documents, key=rank, default=None)


def _read_statement(found: Found, statement: Entry, tree: dict[str, Entry]) -> None:
    def picture(address: str) -> bytes | None:
        entry = tree.get(posixpath.normpath(posixpath.join(*statement.parts[:-1], address)))
        return entry.content() if entry and entry.size <= MAX_BYTES else None

    suffix, (content,) = extension_of(statement.path), read_whole(statement)
    if suffix == ".pdf":
        found.attachments = {"statement.pdf": content}
    else:
        attach_statement(found, _TO_MARKDOWN.get(suffix, str)(text_with_lf(content)), picture)
