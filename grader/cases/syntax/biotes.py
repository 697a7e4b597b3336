"""A `.cases` file as VPL's default evaluator reads it. Nothing in a file is an error to it."""

import re

from grader.cases.case import Case
from grader.cases.syntax.draft import Draft
from grader.cases.syntax.values import leading_integer
from grader.cases.text import trim

TAGS = (
    "case",
    "input",
    "output",
    "input end",
    "output end",
    "grade reduction",
    "fail message",
    "program to run",
    "program arguments",
    "expected exit code",
    "variation",
)
# Inside a value, every other tag is data.
TAGS_THAT_END = {
    "input": ("case", "output", "grade reduction"),
    "output": ("case", "input", "output", "grade reduction"),
}
_TAG_BY_LETTERS = {tag.replace(" ", ""): tag for tag in TAGS}
_NOT_LETTERS = re.compile("[^A-Za-z]+")
_ARGUMENT = re.compile(r"""'([^']*)'?|"([^"]*)"?|([^ ]+)""")


def tag_of(line: str) -> str | None:
    """Only the letters before the first `=` count, so `# case=` is a tag."""
    if "=" not in line:
        return None
    return _TAG_BY_LETTERS.get(_NOT_LETTERS.sub("", line.partition("=")[0]).lower())


def parse(lines: list[str]) -> list[Case]:
    return _Parser(lines).parse()


class _Parser:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._taken = 0
        self._markers = {"input": "", "output": ""}
        self._draft = Draft()

    def parse(self) -> list[Case]:
        cases = []
        while self._taken < len(self._lines):
            line = self._take()
            tag = tag_of(line)
            if tag == "case" and self._draft.line:
                cases.append(self._draft.finish())
                self._draft = Draft()
            if tag in TAGS_THAT_END["output"] and not self._draft.line:
                self._draft.line = self._taken
            if tag:
                self._set(tag, line.partition("=")[2])
        return [*cases, self._draft.finish()] if self._draft.line else cases

    def _take(self) -> str:
        self._taken += 1
        return self._lines[self._taken - 1]

    def _set(self, tag: str, value: str) -> None:
        draft = self._draft
        if tag == "case":
            draft.name = trim(value)
        elif tag == "input":
            text, marked = self._multiline(tag, value)
            draft.inputs.append(text if marked else text + "\n")
        elif tag == "output":
            draft.outputs.append(self._multiline(tag, value)[0])
        elif tag in ("input end", "output end"):
            self._markers[tag.removesuffix(" end")] = trim(value)
        elif tag == "fail message":
            draft.fail_message = trim(value) or None
        elif tag == "program arguments":
            draft.arguments = tuple("".join(parts) for parts in _ARGUMENT.findall(trim(value)))
        elif tag == "expected exit code":
            draft.exit_code = leading_integer(value)
        else:
            draft.set_common(tag, value)

    def _multiline(self, tag: str, first: str) -> tuple[str, bool]:
        """The value without a last LF, and whether a marker ended it."""
        marker = self._markers[tag]
        lines = [first]
        while not (marker and marker in lines[-1]):
            if self._taken == len(self._lines) or (
                not marker and tag_of(self._lines[self._taken]) in TAGS_THAT_END[tag]
            ):
                return "\n".join(lines), False
            lines.append(self._take())
        return "\n".join(lines).partition(marker)[0], True
