"""The program that someone means by naming a file or a folder of their own."""

import posixpath
from dataclasses import replace
from pathlib import Path

from grader.languages.known import language_of
from grader.run.program import Program
from grader.submission.asked import Asked, Wanted
from grader.submission.choose import MAX_CANDIDATES, Choice, Outcome, Submission
from grader.submission.entries import Entry, list_folder
from grader.submission.folders import COURSE_FOLDERS, DiskTree
from grader.submission.naming import Naming, stem_of
from grader.submission.needs import read_program, with_needs_from_disk
from grader.submission.rivals import Fit, Source, best_of, outranks


def choose_at(path: Path, exercise: Wanted, naming: Naming) -> Choice:
    """The choice that a class's grading would make, from a source file's own point of view."""
    if path.is_file() and language_of(path.name, exercise.asked.further_languages):
        return _file_or_its_user(path, exercise.asked, naming)
    choice = _submission(path, naming).choose(exercise, alone=True)
    if choice.program and path.is_file() and not path.name.lower().endswith(".zip"):
        return choice._replace(program=with_needs_from_disk(choice.program, path.parent))
    return choice


def exercises_answered_by(path: Path, naming: Naming) -> list[str]:
    """The exercises after which its helpers are named, or the files in it."""
    if path.is_file() and language_of(path.name):
        stems = (stem_of(posixpath.basename(name)) for name in read_program(path).files)
        return sorted({name for stem in stems for name in naming.exercises_of(stem)})
    sent = _submission(path, naming)
    choices = {name: sent.choose(Asked(name), alone=False) for name in naming.exercises}
    others = (Outcome.MISSING, Outcome.UNPLACED)
    return [name for name, choice in choices.items() if choice.outcome not in others]


def _submission(path: Path, naming: Naming) -> Submission:
    if path.is_dir():
        return Submission(list_folder(path, [path / name for name in COURSE_FOLDERS]), naming)
    return Submission([Entry((path.name,), path.stat().st_size, path.read_bytes)], naming)


def _file_or_its_user(path: Path, exercise: Asked, naming: Naming) -> Choice:
    """A file that reads no input may be only a helper, of a program that lies beside it."""
    tree, program = DiskTree(path.parent), Program.from_file(path, exercise.further_languages)
    named = Source(posixpath.join(tree.home, path.name), program, tree)
    beside = [
        name
        for name in tree.listing(tree.home).files
        if name != path.name
        and not exercise.targets
        and language_of(name, exercise.further_languages) == program.language
        and exercise.name in (naming.exercises_of(stem_of(name)) or [exercise.name])
    ]
    fits = {named: Fit.SPELT}
    for name in beside[:MAX_CANDIDATES] if beside and not named.reads else ():
        other = posixpath.join(tree.home, name)
        source = Source(
            other, replace(program, entry=name, files={name: tree.read(other) or b""}), tree
        )
        if source.uses(named) and outranks(source, named, {**fits, source: Fit.BY_MODULE}):
            fits[source] = Fit.BY_MODULE
    best = best_of(
        fits, lambda source: source.alone.entry in exercise.files and source is not named
    )
    names = tuple(source.alone.entry for source in best)
    if len(best) > 1:
        return Choice.between(names)
    return Choice(Outcome.FOUND, best[0].needs.program(), names[0])
