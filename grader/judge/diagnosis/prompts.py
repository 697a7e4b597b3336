"""Prompts: text that the source prints just before it reads."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from grader.judge.diagnosis.places import tokens_of
from grader.judge.diagnosis.wording import alike
from grader.languages.lexer import Token
from grader.run.program import Program

PLACEHOLDER = r"\$?\{[^}]*\}|%\w+"
MOST_PROMPTS = 20
LONGEST_PROMPT = 200
REACH = 24  # Tokens from a printed text to the read that it announces.


class _Prompt(NamedTuple):
    start: str  # Up to the first placeholder.
    pattern: str


class Prompts:
    """Those of one program. Without its source, only a prompt before the first answer is seen."""

    def __init__(self, program: Program | None) -> None:
        self._program = program

    def split(self, printed: str, expected: str) -> tuple[str, str]:
        """The first prompt in `printed`, if it has any, and the output without them."""
        patterns = [
            prompt.pattern
            for prompt in self._prompts
            if prompt.start in printed and not _is_asked_for(prompt.start, expected)
        ]
        if patterns:
            prompt = rf"\s?(?:{'|'.join(patterns)}) *\n?"
            if first := re.search(f"^{prompt}", printed, re.M):
                return first[0].strip(), re.sub(f"^(?:{prompt})+", "", printed, flags=re.M)
        answer = printed.find(expected.partition("\n")[0])
        if answer > 0 and printed[answer - 1] in " :?>" and self._may_compute_prompts:
            return printed[:answer].strip(), printed[answer:]
        return "", printed

    @cached_property
    def _code(self) -> list[Token]:
        return tokens_of(self._program, self._program.entry) if self._program else []

    @cached_property
    def _may_compute_prompts(self) -> bool:
        if self._program is None:
            return True
        asks, code = self._program.language.prompting_reads, self._code
        return any(
            name.text in asks and bracket.text == "(" and argument.kind == "name"
            for name, bracket, argument in zip(code, code[1:], code[2:], strict=False)
        )

    @cached_property
    def _prompts(self) -> list[_Prompt]:
        literals = {text for text in self._literals() if len(text) <= LONGEST_PROMPT}
        prompts = []
        for literal in sorted(literals, key=lambda text: (-len(text), text))[:MOST_PROMPTS]:
            parts = re.split(PLACEHOLDER, literal.replace("\\n", "\n").strip())
            if parts[0]:
                whole = r"[\w.]{0,12}".join(map(re.escape, parts[:3]))
                numbered = r"(?: *\d+[^:?>\n]{0,20}[:?>])?"  # As in "Row " + str(i) + ": ".
                prompts.append(_Prompt(parts[0].strip(), whole + numbered))
        return prompts

    def _literals(self) -> Iterator[str]:
        """The texts that are given to a read, or that stand shortly before one."""
        if self._program is None:
            return
        language, code = self._program.language, self._code
        for at, token in enumerate(code):
            if token.text in language.prompting_reads:
                yield from _texts(code[at + 1 : at + 5])
            if token.text in language.reads or token.text in language.prompting_reads:
                yield from _texts(code[max(at - REACH, 0) : at])


def _texts(code: list[Token]) -> list[str]:
    return [token.text[1:-1] for token in code if token.kind == "string"]


def _is_asked_for(prompt: str, expected: str) -> bool:
    """Some statements have a prompt. One that is nearly it is misspelt, not forbidden."""
    if f"\n{prompt}" in f"\n{expected}":
        return True
    opening = expected.lstrip()[: len(prompt)]
    same_start = opening.casefold().split()[:1] == prompt.casefold().split()[:1]
    return same_start and " " in prompt and alike(prompt, opening)
