"""Reading a `.cases` file, and choosing the cases of a variation."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.cases.case import Case, Evaluator
from grader.cases.matching.match import why_invalid
from grader.cases.syntax import biotes, giotes
from grader.cases.text import (
    decode,
    encode,
    fold_case,
    split_lines,
    trim,
    without_carriage_returns,
)
from grader.errors import GraderError

MOST_BYTES = 64 * 1024 * 1024
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_NO_VARIATION = ("", "-")  # VPL sets `-` in an activity without variations.


def read_cases(
    path: str | os.PathLike[str],
    *,
    evaluator: Evaluator = Evaluator.BIOTES,
    variation: str | None = None,
) -> tuple[Case, ...]:
    """The cases that VPL would run: those of `variation`, and those that name none.

    This only reads. To grade, use `parse_cases` and `select_variation`, which refuse a suite
    that is empty, has an invalid pattern or needs a variation.
    """
    with open(path, "rb") as file:
        data = file.read(MOST_BYTES + 1)
    cases = cases_in(data, os.fspath(path), Evaluator(evaluator))
    return _of_variation(cases, trim(variation or ""))


def parse_cases(
    data: bytes, *, source: str, evaluator: Evaluator = Evaluator.BIOTES
) -> tuple[Case, ...]:
    """The cases of every variation, checked to be fit for grading. `source` names the file."""
    cases = cases_in(data, source, evaluator)
    if not cases:
        raise GraderError(
            f"{source}: there are no cases in it. Start each with a 'case=' line, "
            "followed by 'input=' and 'output='."
        )
    for case in cases:
        for value in case.outputs:
            if problem := why_invalid(value, evaluator):
                raise _error_in(case, source, problem)
    return cases


def cases_in(data: bytes, source: str, evaluator: Evaluator) -> tuple[Case, ...]:
    lines = file_lines(data, source)
    cases = biotes.parse(lines) if evaluator is Evaluator.BIOTES else giotes.parse(lines, source)
    for case in cases:
        _check_encoding(case, source)
    return tuple(map(_with_printable_labels, cases))


def file_lines(data: bytes, source: str) -> list[str]:
    if len(data) > MOST_BYTES:
        raise GraderError(f"{source}: a suite may have {MOST_BYTES >> 20} MiB at most. Split it.")
    if b"\0" in data:
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        raise GraderError(
            f"{source}:{line}: it holds a NUL byte, so it is UTF-16 or not plain text. "
            "Save it as plain text in UTF-8."
        )
    return split_lines(decode(without_carriage_returns(data)))


def _error_in(case: Case, source: str, problem: str) -> GraderError:
    return GraderError(f"{source}:{case.line}: in case {case.name!r}, {problem}")


def _check_encoding(case: Case, source: str) -> None:
    for text in (case.input, *case.outputs, *case.arguments, case.program, case.variation):
        if not text.isascii() and (found := _NOT_UTF8.search(text)):
            raise _error_in(
                case,
                source,
                f"the byte 0x{encode(found[0]).hex()} is not UTF-8, so right programs would "
                "fail. The file's encoding may be Latin-1 or Windows-1252: save it as UTF-8.",
            )


def _with_printable_labels(case: Case) -> Case:
    """A stray byte in a name or a message changes no grade, so it is only marked."""
    if not _NOT_UTF8.search(case.name + (case.fail_message or "")):
        return case
    return replace(
        case,
        name=_NOT_UTF8.sub("\ufffd", case.name),
        fail_message=case.fail_message and _NOT_UTF8.sub("\ufffd", case.fail_message),
    )


def variations_of(cases: Iterable[Case]) -> tuple[str, ...]:
    """In order of appearance, each as it is first spelt."""
    spellings: dict[str, str] = {}
    for case in cases:
        if case.variation not in _NO_VARIATION:
            spellings.setdefault(fold_case(case.variation), case.variation)
    return tuple(spellings.values())


def select_variation(cases: Sequence[Case], variation: str | None) -> tuple[Case, ...]:
    """The cases to grade with. A suite that has variations needs one of them."""
    wanted = trim(variation or "")
    known = variations_of(cases)
    if known and fold_case(wanted) not in map(fold_case, known):
        problem = "needs a variation" if wanted in _NO_VARIATION else f"has no variation {wanted!r}"
        raise GraderError(f"The suite {problem}. Give --variation one of: {', '.join(known)}.")
    if not cases:
        raise GraderError("The suite has no cases. Add some, or run 'grader generate'.")
    return _of_variation(cases, wanted if known else "-")


def _of_variation(cases: Iterable[Case], variation: str) -> tuple[Case, ...]:
    wanted = fold_case(variation)
    return tuple(
        case for case in cases if not case.variation or fold_case(case.variation) == wanted
    )
