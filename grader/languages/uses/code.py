"""A source file's tokens and functions, and the calls that lead back to where they began."""

import re
from collections.abc import Collection, Hashable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TypeVar

from grader.languages.functions import Function, functions_in
from grader.languages.language import Language
from grader.languages.lexer import code_tokens, tokens

Caller = TypeVar("Caller", bound=Hashable)

_IN_BRACES = r"\{(?:[^{}]|\{[^{}]*\})+\}"
_BRANCHES = frozenset("if ? && || and or for while switch match try catch".split())
_PADDING = [""] * 8  # So that a look before or after any token stays in the list.


class Code:
    """Comments and strings hold no code, except in the braces of an f-string or a template."""

    def __init__(self, text: str, language: Language) -> None:
        self.source, self.language = text, language
        self.text = "".join(_unquoted(text, language))
        self.tokens = code_tokens(self.text, language)
        self.words = [*(token.text for token in self.tokens), *_PADDING]
        self.functions = list(functions_in(self.tokens, self.text, language))

    def without(self, names: Collection[str]) -> "Code":
        """The same code with empty bodies for the functions of these names."""
        text = list(self.text)
        for function in self.functions:
            if function.name in names:
                start, end = self.tokens[function.body[0]].end, self.tokens[function.body[-1]].start
                text[start:end] = re.sub(r"[^\n]", " ", self.text[start:end])
        return Code("".join(text), self.language)

    def places(self, wanted: Collection[str]) -> Iterator[int]:
        return (at for at, word in enumerate(self.words) if word in wanted)

    def mentions(self, code: str) -> Iterator[int]:
        """The places of a run of tokens, such as `[::-1]` or `goto`."""
        wanted = [token.text for token in code_tokens(code, self.language)]
        return (at for at in self.places(wanted[:1]) if self.words[at : at + len(wanted)] == wanted)

    def words_in(self, function: Function) -> list[str]:
        return self.words[function.body.start : function.body.stop]

    def has_branch(self, function: Function) -> bool:
        """Without one, a function that called itself would never end."""
        return not _BRANCHES.isdisjoint(self.words_in(function))


def cycle_in(calls: Mapping[Caller, Collection[Caller]]) -> list[tuple[Caller, Caller]]:
    """The pairs of a caller and its callee that make one cycle. Empty if there is none."""
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        return list(pairwise(reversed(error.args[1])))
    return []


def _unquoted(text: str, language: Language) -> Iterator[str]:
    """The pieces of the text, with the code inside a string in place of that string."""
    end = 0
    for token in tokens(text, language):
        if token.kind != "string":
            continue
        prefix = text[max(token.start - 2, 0) : token.start].lower()
        if language.indents_blocks and prefix.endswith(("f", "fr")):
            pieces = re.split(f"({_IN_BRACES})", token.text.replace("{{", ""))
        else:
            pieces = re.split(rf"\$({_IN_BRACES})", token.text) if token.text[0] == "`" else []
        if pieces[1:]:
            pieces[::2] = ["\n" * piece.count("\n") for piece in pieces[::2]]
            pieces[1::2] = [f"({piece[1:-1]})" for piece in pieces[1::2]]
            yield from (text[end : token.start], '""(', *pieces, ")")
            end = token.end
    yield text[end:]
