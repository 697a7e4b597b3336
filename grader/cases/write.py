"""Writing a `.cases` file that both of VPL's evaluators read alike."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from grader.cases.case import Case, Evaluator
from grader.cases.matching.kind import Kind, kind_of, pattern_and_flags
from grader.cases.matching.match import as_giotes_reads, why_invalid
from grader.cases.matching.numbers import SIGNS_WITHOUT_DIGITS
from grader.cases.read import parse_cases
from grader.cases.syntax import biotes, giotes
from grader.cases.text import encode, split_lines, trim
from grader.errors import GraderError

_UNWRITABLE = re.compile("[\0\r\ud800-\udfff]")
_MOST_ARGUMENT_BYTES = 2046  # These two are all that GIOTES has room for.
_MOST_ARGUMENTS = 197


def write_cases(cases: Iterable[Case]) -> bytes:
    texts = []
    for case in cases:
        if reason := why_not_portable(case):
            raise GraderError(f"Case {case.name!r} cannot be written for VPL: {reason}.")
        texts.append(_text_of(case))
    if not texts:
        raise GraderError("A suite needs at least one case.")
    return "".join(texts).encode()


def write_cases_for(evaluator: Evaluator, cases: Sequence[Case]) -> bytes:
    """For that evaluator alone, since an instructor's own suite is seldom portable."""
    content = encode("".join(map(_text_of, cases)))
    with suppress(GraderError):
        read_back = parse_cases(content, source="", evaluator=evaluator)
        if list(map(Case.trimmed, read_back)) == list(map(Case.trimmed, cases)):
            return content
    return write_cases(cases)  # It gives the reason.


def why_not_portable(case: Case) -> str | None:
    return next(_problems(case), None)


def why_read_differently(value: str) -> str | None:
    """Whether an `output=` value means one thing to BIOTES and another to GIOTES."""
    kind = kind_of(value)
    if kind is Kind.REGEX:
        pattern = pattern_and_flags(value)[0]
        if as_giotes_reads(pattern) != pattern:
            return r"GIOTES rewrites \n, \t, \r and \\ in a regular expression, and BIOTES does not"
    pieces = encode(value).replace(b"*", b" ").split() if kind is Kind.NUMBERS else []
    if not SIGNS_WITHOUT_DIGITS.keys().isdisjoint(pieces):
        return "BIOTES reads a sign without digits as the number 0, and GIOTES skips it"
    return None


def _text_of(case: Case) -> str:
    reduction = case.reduction and (
        repr(case.reduction.amount).removesuffix(".0") + "%" * case.reduction.percent
    )
    sign = "-" * case.needs_output_and_exit_code
    optional = {
        "variation": case.variation,
        "grade reduction": reduction,
        "program to run": case.program,
        "program arguments": " ".join(map(_quoted, case.arguments)),
        "expected exit code": "" if case.exit_code is None else f"{sign}{case.exit_code}",
        "time limit": case.time_limit,
        "fail message": case.fail_message,
    }
    return "".join(
        [
            f"case={case.name}\n",
            *(f"{tag}={value}\n" for tag, value in optional.items() if value),
            case.input and f"input={case.input}",
            *(f"output={value}\n" for value in case.outputs),
        ]
    )


def _quoted(argument: str) -> str:
    if argument == trim(argument) and " " not in argument and not argument.startswith(("'", '"')):
        return argument
    return f"'{argument}'" if '"' in argument else f'"{argument}"'


def _problems(case: Case) -> Iterator[str]:
    text = _text_of(case)
    if found := _UNWRITABLE.search(text):
        yield f"it holds {found[0]!r}, and a file may hold only UTF-8 text without CR or NUL"
    yield from _problems_of_tags(case)
    yield from _problems_of_input(case.input)
    if not case.outputs:
        yield "it has no expected output"
    for value in case.outputs:
        yield from _lines_like_tags("output", value)
        if reason := why_invalid(value, Evaluator.BIOTES) or why_read_differently(value):
            yield reason.removesuffix(".")
    if biotes.parse(split_lines(text)) != [replace(case, fail_message=case.fail_message or None)]:
        yield "VPL would read its reduction, exit code or arguments as other values"


def _problems_of_tags(case: Case) -> Iterator[str]:
    single_lines = {
        "name": case.name,
        "variation": case.variation,
        "program to run": case.program,
        "fail message": case.fail_message or "",
    }
    for label, value in single_lines.items():
        if "\n" in value or value != trim(value):
            yield f"its {label} must be one line, with no space at either end"
    if case.time_limit is not None:
        yield "only GIOTES knows a time limit"
    if case.needs_output_and_exit_code or (case.exit_code or 0) < 0:
        yield "only GIOTES can ask for both the output and the exit code"
    if any(not argument or "\\" in argument or "\n" in argument for argument in case.arguments):
        yield "an argument is empty, or holds a backslash or a line break"
    size = len(encode(" ".join(map(_quoted, case.arguments))))
    if size > _MOST_ARGUMENT_BYTES or len(case.arguments) > _MOST_ARGUMENTS:
        yield f"its arguments exceed {_MOST_ARGUMENTS} words or {_MOST_ARGUMENT_BYTES} bytes"


def _problems_of_input(text: str) -> Iterator[str]:
    if text.startswith(" "):
        yield "its input begins with a space, which GIOTES would drop"
    if text and not text.endswith("\n"):
        yield "its input does not end with a line break, which VPL would add"
    yield from _lines_like_tags("input", text)


def _lines_like_tags(tag: str, value: str) -> Iterator[str]:
    for line in value.split("\n")[1:] if "=" in value else ():
        if biotes.tag_of(line) in biotes.TAGS_THAT_END[tag] or giotes.tag_of(line):
            yield f"the line {line[:60]!r} of its {tag} looks like a tag"
