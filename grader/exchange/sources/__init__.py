"""Reading the exercises out of a folder, an archive or a Moodle backup."""

from collections.abc import Iterable
from pathlib import Path

from grader.errors import GraderError
from grader.exchange.sources.archive import files_in, is_archive
from grader.exchange.sources.found import Found
from grader.exchange.sources.moodle import exercises_in_backup
from grader.exchange.sources.tree import SUITE_SUFFIXES, TOOLS_STEMS, exercises_in_tree
from grader.exchange.vpl.activities import is_backup
from grader.languages.language import Language
from grader.submission.entries import Entry

_FORMS = ".cases, .vpl, .tio, tests.toml, pairs of .in and .out files, or a Moodle backup"


def exercises_in(
    source: Path, skip: Iterable[Path] = (), languages: tuple[Language, ...] = ()
) -> list[Found]:
    """The exercises of a source. A single suite is read with what lies beside it.

    The folders in `skip` are not searched. `languages` are the course's own.
    """
    source = source.resolve(strict=True)
    if source.is_file() and not is_archive(source):
        if source.suffix.lower() not in SUITE_SUFFIXES:
            raise GraderError(f"{source} is no suite, folder or archive. Import takes {_FORMS}.")
        exercises = _exercise_of(source, skip, languages)
    else:
        with files_in(source, skip) as files:
            if is_backup(files):
                if exercises := exercises_in_backup(files, languages):
                    return exercises
                raise GraderError(f"{source} has no VPL activities. Include them in the backup.")
            name = source.name if source.is_dir() else source.stem.removesuffix(".tar")
            exercises = exercises_in_tree(files, name, languages)
    if not exercises:
        raise GraderError(f"{source} holds no suite. Import takes {_FORMS}.")
    return exercises


def _exercise_of(suite: Path, skip: Iterable[Path], languages: tuple[Language, ...]) -> list[Found]:
    """One that has a tool's fixed name is its folder's. Another is read with its namesakes."""
    if suite.stem.lower() in TOOLS_STEMS:
        with files_in(suite.parent, skip) as files:
            found = exercises_in_tree(files, suite.parent.name, languages)
        return [each for each in found if "/" not in each.origin]
    files = [
        Entry((path.name,), path.stat().st_size, path.read_bytes)
        for path in sorted(suite.parent.iterdir())
        if path.stem == suite.stem and path.is_file()
    ]
    return exercises_in_tree(files, suite.stem, languages)
