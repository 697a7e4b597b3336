"""POSIX extended regular expressions as glibc reads them, matched in bounded time.

Python's `re` reads another dialect, and both it and glibc can take years over a short pattern.
Here `syntax` parses a pattern, `program` turns it into instructions, and `automaton` runs them
in one pass over the text. Only back-references need the search in `backtrack`.
"""

from grader.cases.matching.regex.automaton import Automaton
from grader.cases.matching.regex.backtrack import search_with_references
from grader.cases.matching.regex.budget import Budget, PatternError
from grader.cases.matching.regex.program import assemble, required_bytes, shortest_match
from grader.cases.matching.regex.syntax import parse
from grader.errors import GraderError


class Regex:
    def __init__(self, pattern: bytes, *, ignore_case: bool, multiline: bool) -> None:
        self._ignore_case = ignore_case
        self._multiline = multiline
        try:
            self._tree = parse(pattern, ignore_case=ignore_case, multiline=multiline)
        except PatternError as error:
            shown = pattern[:60].decode(errors="replace")
            raise GraderError(f"the regular expression {shown!r} {error}") from None
        self._shortest = shortest_match(self._tree)
        self._required = required_bytes(self._tree)

    def search(self, text: bytes) -> bool:
        text = text.partition(b"\0")[0]
        if self._ignore_case:
            text = text.upper()
        if len(text) < self._shortest or not all(byte in text for byte in self._required):
            return False
        budget = Budget()
        try:
            program = assemble(self._tree, len(text))
            return Automaton(program, self._multiline, budget).search(text) and (
                not program.references
                or search_with_references(program, text, self._multiline, budget)
            )
        except PatternError as error:
            # Students may read this, so it does not quote what could be a hidden answer.
            raise GraderError(f"A regular expression in the suite {error}") from None
