"""Refusing a suite in which a tag has become part of a value, and so changes verdicts."""

from collections.abc import Iterator

from grader.cases.case import Case, Evaluator
from grader.cases.matching.kind import Kind, kind_of
from grader.cases.read import file_lines, parse_cases
from grader.cases.syntax import biotes, giotes
from grader.cases.text import trim
from grader.errors import GraderError

# In an input these only add a line at its end, which a right program has no need to read.
_HARMLESS_IN_INPUT = ("message", "mark", "time limit", "case title format")
_HIDING = ("fail message", "fail output message")


def read_suite(data: bytes, *, source: str, evaluator: Evaluator) -> tuple[Case, ...]:
    """The cases of a file by which programs can be graded justly."""
    cases = parse_cases(data, source=source, evaluator=evaluator)
    found = ((case, *one) for case in cases for one in _swallowed(case))
    lines: list[str] = []
    for case, value, line in found:
        lines = lines or file_lines(data, source)
        number = next(n for n in range(case.line, len(lines) + 1) if line in lines[n - 1])
        if not _has_marker(lines[:number], value, evaluator):
            raise GraderError(
                f"{source}:{number}: VPL reads {line[:60]!r} as part of the {value} above it, and "
                f"not as a tag. {_advice(line, value, evaluator)}"
            )
    return cases


def _swallowed(case: Case) -> Iterator[tuple[str, str]]:
    """Each line that looks like a tag, with the kind of value that holds it."""
    for line in case.input.split("\n")[1:] if "=" in case.input else ():
        tag = _tag_of(line)
        is_hiding = tag in _HIDING and trim(line.partition("=")[2])
        if is_hiding or (tag and not tag.endswith(_HARMLESS_IN_INPUT)):
            yield "input", line
    for value in case.outputs:
        lines = value.split("\n") if "=" in value else []
        for number, line in enumerate(lines):
            if number and _tag_of(line) and not _is_open("\n".join(lines[:number]), value):
                yield "output", line
                break


def _tag_of(line: str) -> str | None:
    return biotes.tag_of(line) or giotes.tag_of(line)


def _is_open(start: str, value: str) -> bool:
    """Whether what follows stands between the value's quotes, or its pattern's slashes."""
    closed = (Kind.EXACT, Kind.REGEX)
    is_closed = kind_of(start) in closed and trim(start).rstrip("im ").endswith(('"', "/"))
    return kind_of(value) in closed and not is_closed


def _has_marker(lines: list[str], value: str, evaluator: Evaluator) -> bool:
    """Whether the file sets an end for such values, as it must for tags to be data."""
    if evaluator is Evaluator.GIOTES:
        return "multiline end" in map(giotes.tag_of, lines)
    return f"{value} end" in map(biotes.tag_of, lines)


def _advice(line: str, value: str, evaluator: Evaluator) -> str:
    tag = _tag_of(line)
    if evaluator is Evaluator.GIOTES:
        return f"Write the tag as '{tag}=', with nothing before it."
    if tag not in biotes.TAGS:
        return "Only VPL's newer evaluator knows it: remove it, or add --evaluator giotes."
    if tag == "input":
        return "Write 'input=' once, with the further lines below it."
    return f"Move it up, to just below 'case='. If it is meant as data, see '{value} end='."
