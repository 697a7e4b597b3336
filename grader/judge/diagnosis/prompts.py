"""Prompts: text that the source prints just before it reads."""

import re
from functools import cached_property
from typing import NamedTuple

from grader.judge.diagnosis.wording import alike
from grader.run.program import Program

_LITERAL = r"""[fFrR]?(["'`])(?P<text>(?:\\.|(?!\1)[^\\\n]){1,200})\1"""
_READ = r"scanf|fgets|getline|\bcin\b|\.next[A-Z(]|\.next\b|read[Ll]ine|\binput\(|\bscan\("
GIVEN_TO_READ = rf"\b(?:input|question|prompt|readline)\(\s*(?:prompt *= *)?{_LITERAL}"
PRINTED_BEFORE_READ = (
    rf"(?:\b(?:print|printf|println|puts|write|log|cat)\(|cout *<<) *{_LITERAL}"
    rf"[^;\n]{{0,80}}[;\n]\s{{0,40}}(?:f?flush[^;]{{0,20}};\s{{0,40}})?.{{0,80}}?(?:{_READ})"
)
COMPUTED = r"\binput\( *[^\s)\"']"
PLACEHOLDER = r"\$?\{[^}]*\}|%\w+"
LONGEST_SOURCE = 20_000
MOST_PROMPTS = 20


class _Prompt(NamedTuple):
    start: str  # Up to the first placeholder.
    pattern: str


def _is_asked_for(prompt: str, expected: str) -> bool:
    """Some statements have a prompt. One that is nearly it is misspelt, not forbidden."""
    if f"\n{prompt}" in f"\n{expected}":
        return True
    opening = expected.lstrip()[: len(prompt)]
    same_start = opening.casefold().split()[:1] == prompt.casefold().split()[:1]
    return same_start and " " in prompt and alike(prompt, opening)


class Prompts:
    def __init__(self, program: Program) -> None:
        self._source = program.source[:LONGEST_SOURCE].decode(errors="replace")

    def split(self, printed: str, expected: str) -> tuple[str, str]:
        """The first prompt in `printed`, if it has any, and the output without them."""
        given = [each for each in self._given if each.start in printed]
        # Other printing may just happen to stand before a read, so it must open the output.
        opens = any(printed.lstrip().startswith(each.start) for each in self._printed)
        known = given + self._printed if opens else given
        patterns = [each.pattern for each in known if not _is_asked_for(each.start, expected)]
        if patterns:
            prompt = rf"\s?(?:{'|'.join(patterns)}) *\n?"
            if first := re.search(f"^{prompt}", printed, re.M):
                return first[0].strip(), re.sub(f"^(?:{prompt})+", "", printed, flags=re.M)
        answer = printed.find(expected.partition("\n")[0])
        if answer > 0 and printed[answer - 1] in " :?>" and self._has_computed_prompt:
            return printed[:answer].strip(), printed[answer:]
        return "", printed

    @cached_property
    def _given(self) -> list[_Prompt]:
        return self._find(GIVEN_TO_READ)

    @cached_property
    def _printed(self) -> list[_Prompt]:
        return self._find(PRINTED_BEFORE_READ)

    @cached_property
    def _has_computed_prompt(self) -> bool:
        return re.search(COMPUTED, self._source) is not None

    def _find(self, form: str) -> list[_Prompt]:
        literals = {found["text"] for found in re.finditer(form, self._source)}
        prompts = []
        for literal in sorted(literals, key=lambda text: (-len(text), text))[:MOST_PROMPTS]:
            parts = re.split(PLACEHOLDER, literal.replace("\\n", "\n").strip())
            if parts[0]:
                whole = r"[\w.]{0,12}".join(map(re.escape, parts[:3]))
                numbered = r"(?: *\d+ *[:?>])?"  # As in "Row " + str(i) + ": ".
                prompts.append(_Prompt(parts[0].strip(), whole + numbered))
        return prompts
