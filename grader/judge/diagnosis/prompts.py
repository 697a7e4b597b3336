"""Prompts: text that the source prints just before it reads."""

import re
from functools import cached_property

from grader.run.program import Program

_LITERAL = r"""[fFrR]?(["'`])(?P<text>(?:\\.|(?!\1).){1,200})\1"""
_READ = r"scanf|fgets|getline|\bcin\b|\.next[A-Z(]|\.next\b|read[Ll]ine|\binput\(|\bscan\("
PROMPTING = (
    rf"\b(?:input|question|prompt|readline)\(\s*(?:prompt\s*=\s*)?{_LITERAL}",
    rf"(?:\b(?:print|printf|println|puts|write|log|cat)\(|cout\s*<<)\s*{_LITERAL}"
    rf".{{0,80}}?[;\n]\s*(?:f?flush.{{0,20}}\s*)?.{{0,80}}?(?:{_READ})",
)
PLACEHOLDER = re.compile(r"\$?\{[^}]*\}|%\w+")
LONGEST_SOURCE = 50_000
MOST_PROMPTS = 20


class Prompts:
    def __init__(self, program: Program) -> None:
        self._program = program

    def split(self, printed: str, expected: str) -> tuple[str, str]:
        """The first prompt that `printed` starts with, if any, and the output without prompts."""
        if printed[:4] == expected[:4]:
            return "", printed
        patterns = [pattern for start, pattern in self._known if start not in expected]
        prompt = re.compile(f"(?:{'|'.join(patterns)}) *\n?") if patterns else None
        first = prompt.match(printed) if prompt else None
        if prompt is None or first is None:
            return "", printed
        return first[0].strip(), prompt.sub("", printed)

    @cached_property
    def _known(self) -> list[tuple[str, str]]:
        """Each prompt's fixed start, and a pattern for the whole of it."""
        source = self._program.source[:LONGEST_SOURCE].decode(errors="replace")
        literals = {found["text"] for form in PROMPTING for found in re.finditer(form, source)}
        known = []
        for literal in sorted(literals, key=lambda text: (-len(text), text))[:MOST_PROMPTS]:
            parts = PLACEHOLDER.split(literal.replace("\\n", "\n").rstrip())
            if parts[0].strip():
                whole = r"[\w.]{0,12}".join(map(re.escape, parts[:3]))
                known.append((parts[0].strip(), whole + r"(?: *\d+ *[:?>])?"))  # "Row " + str(i)
        return known
