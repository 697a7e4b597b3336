"""A `.cases` file as VPL's newer evaluator reads it."""

import re

from grader.cases.case import Case
from grader.cases.syntax.draft import Draft
from grader.cases.syntax.values import leading_decimal, leading_integer
from grader.cases.text import decode, encode, trim
from grader.errors import GraderError

_FAIL_MESSAGES = ("fail message", "fail output message")
_OTHER_MESSAGES = (
    "pass message",
    "timeout message",
    "fail exit code message",
    "final report message",
)
TAGS = (
    "case",
    "input",
    "output",
    "multiline end",
    "grade reduction",
    "program to run",
    "program arguments",
    "expected exit code",
    "variation",
    "time limit",
    "case title format",
    "pass mark",
    "fail mark",
    "error mark",
    "timeout mark",
    *_FAIL_MESSAGES,
    *_OTHER_MESSAGES,
)
_ARGUMENT = re.compile(r"""'((?:\\'|[^'])*)'?|"((?:\\"|[^"])*)"?|([^ ](?:\\ |[^ ])*)""")
_MOST_SECONDS = 86_400.0  # A kernel's limits cannot hold just any number.
_MOST_DEFAULT_OUTPUTS = 100  # Each is repeated in every case, so a small file could grow huge.


def tag_of(line: str) -> str | None:
    if "=" not in line:
        return None
    tag = decode(b" ".join(encode(line.partition("=")[0]).lower().split()))
    return tag if tag in TAGS else None


def parse(lines: list[str], source: str) -> list[Case]:
    return _Parser(lines, source).parse()


def _split_arguments(value: str) -> tuple[str, ...]:
    arguments = (
        single.replace("\\'", "'")
        + double.replace('\\"', '"')
        + bare[:1]
        + bare[1:].replace("\\ ", " ")
        for single, double, bare in _ARGUMENT.findall(trim(value))
    )
    return tuple(filter(None, arguments))


class _Parser:
    def __init__(self, lines: list[str], source: str) -> None:
        self._lines = lines
        self._source = source
        self._taken = 0
        self._marker = ""
        self._defaults = self._draft = Draft()
        self._drafts: list[Draft] = []

    def parse(self) -> list[Case]:
        while self._taken < len(self._lines):
            line = self._take()
            if tag := tag_of(line):
                self._set(tag, line.partition("=")[2])
            elif "=" in line or trim(line)[:1] not in ("", "#"):
                raise self._stray(line)
        for draft in self._drafts:
            draft.outputs = draft.outputs or [""]
        return [draft.finish() for draft in self._drafts]

    def _take(self) -> str:
        self._taken += 1
        return self._lines[self._taken - 1]

    def _error(self, problem: str) -> GraderError:
        return GraderError(f"{self._source}:{self._taken}: {problem}")

    def _stray(self, line: str) -> GraderError:
        if line.startswith("\ufeff"):
            return self._error(
                "GIOTES refuses a file that starts with a byte order mark (BOM). "
                "Save it as UTF-8 without BOM."
            )
        return self._error(
            f"GIOTES knows no tag in {line[:60]!r}, and would run no case. "
            "Correct the tag, or remove the line (a comment may not hold '=')."
        )

    def _set(self, tag: str, value: str) -> None:
        draft = self._draft
        if tag == "case":
            self._start_case(trim(value))
        elif tag == "input":
            draft.inputs = [self._input(value)]
        elif tag == "output":
            draft.outputs.append(self._output(value))
        elif tag in _FAIL_MESSAGES:
            # Even an empty message hides the case.
            draft.fail_message = trim(self._multiline(value)[0]) or " "
        elif tag in _OTHER_MESSAGES:
            self._multiline(value)
        elif tag == "multiline end":
            self._marker = trim(value)
        elif tag == "program arguments":
            draft.arguments = _split_arguments(value)
        elif tag == "expected exit code":
            code = leading_integer(value)
            draft.exit_code = abs(code)
            if code:
                draft.needs_output_and_exit_code = code < 0
        elif tag == "time limit":
            if (seconds := leading_decimal(value)) > 0:
                draft.time_limit = min(seconds, _MOST_SECONDS)
        else:
            draft.set_common(tag, value)

    def _start_case(self, name: str) -> None:
        if len(self._defaults.outputs) > _MOST_DEFAULT_OUTPUTS:
            raise self._error(
                f"over {_MOST_DEFAULT_OUTPUTS} outputs stand before the first case. "
                "Give each case its own 'case=' line."
            )
        if self._drafts:
            self._marker = ""
        self._draft = self._defaults.copy()
        self._draft.name, self._draft.line = name, self._taken
        self._drafts.append(self._draft)

    def _input(self, value: str) -> str:
        if self._marker and self._marker in value:
            text = value.rpartition(self._marker)[0]
            return text and text + "\n"
        return self._multiline(value)[0] + "\n"

    def _output(self, value: str) -> str:
        if self._marker and self._marker in value:
            return value.rpartition(self._marker)[0]
        text, ended_by_tag = self._multiline(value)
        return text + "\n" if ended_by_tag else text

    def _multiline(self, first: str) -> tuple[str, bool]:
        """The value without a last LF, and whether a tag ended it."""
        lines = [first.removeprefix(" ")]
        while self._taken < len(self._lines):
            if not self._marker and tag_of(self._lines[self._taken]):
                return "\n".join(lines), True
            lines.append(self._take())
            if self._marker and trim(lines[-1]).endswith(self._marker):
                lines[-1] = lines[-1].rpartition(self._marker)[0]
                self._marker = ""
                break
        return "\n".join(lines), False
