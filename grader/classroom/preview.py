"""Which grades a run would move, and the input that moves each, found in a copy of the ledger."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from grader.classroom.gradebook import Gradebook, Move
from grader.classroom.ledger.ledger import FOLDER, Ledger
from grader.judge.result import CaseResult, Result, Verdict

_LONGEST_INPUT = 200


@contextmanager
def scratch_copy(ledger: Ledger) -> Iterator[Ledger]:
    """A ledger that reads the same output folder, and whose changes are thrown away."""
    with tempfile.TemporaryDirectory(dir=ledger.out / FOLDER) as folder:  # Hidden from programs.
        copy = Ledger(Path(folder))
        with closing(sqlite3.connect(copy.path)) as target:
            ledger.back_up(target)
        copy.out = ledger.out
        yield copy


def moves_between(before: Gradebook, after: Gradebook) -> Iterator[Move]:
    for person, name, found in after.standings():
        is_known = person in before.students and name in before.columns
        if is_known and (earlier := before.standing(person, name)).grade != found.grade:
            cause = _cause(before.result_of(name, earlier), after, person, name)
            yield Move(after.students[person].label, name, earlier.grade, found.grade, cause)


def _cause(old: Result, book: Gradebook, person: int, exercise: str) -> str:
    """The shortest case that the program now fails, or else one that it no longer does."""
    new, cases = (
        book.result(person, exercise),
        book.columns[exercise].cases_of(book.students[person]),
    )
    if not old.cases or len(new.cases) != len(cases):
        return book.reason(book.standing(person, exercise))
    was, now = _failures(old), _failures(new)
    fails = [case for case, run in zip(cases, new.cases, strict=True) if _key(run) in now - was]
    mended = [run for run in old.cases if _key(run) in was - now]
    if fails and not (mended and (new.grade or 0) > (old.grade or 0)):
        case = min(fails, key=lambda case: len(case.input))
        return f"now fails {case.name!r}, with the input {_shown(case.input)}"
    if mended:
        run = min(mended, key=lambda run: len(run.evidence.input) if run.evidence else 1e9)
        given = f", with the input {_shown(run.evidence.input)}" if run.evidence else ""
        return f"no longer fails {run.name!r}{given}"
    return "fails the same cases, which now weigh differently"


def _key(run: CaseResult) -> tuple[str, str]:
    """A result keeps no hidden input, so such a case is known by its name and what was printed."""
    return ("", run.evidence.input) if run.evidence else (run.name, run.fingerprint)


def _failures(result: Result) -> set[tuple[str, str]]:
    return {_key(run) for run in result.cases if run.verdict is not Verdict.PASSED}


def _shown(text: str) -> str:
    return repr(text[:_LONGEST_INPUT].rstrip("\n")) + "…" * (len(text) > _LONGEST_INPUT)
