"""What a reference's source shows about its input: the variables that it reads, and their use."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from grader.languages.language import Language
from grader.languages.lexer import Token, tokens

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**", ".")
_CHANGES = ("+=", "-=", "*=", "/=", "//=", "%=", "++", "--")
_PLAIN_NUMBER = re.compile(r"\d{1,18}(\.\d{1,9})?")


@dataclass
class Variable:
    """A name that input is read into."""

    name: str
    thresholds: list[tuple[str, Decimal]] = field(default_factory=list)  # `if x > 5`: (">", 5).
    options: list[str] = field(default_factory=list)  # Texts that an `if` or a `case` tests for.
    rivals: set[str] = field(default_factory=set)  # Names that an `if` compares it with.
    is_index: bool = False


@dataclass(frozen=True)
class Reading:
    variables: Sequence[Variable] = ()  # In the order of the source.
    literals: frozenset[str] = frozenset()  # Every text in quotes.
    constants: frozenset[int] = frozenset()  # Every whole number.
    is_known: bool = False  # Whether there is a reference at all.

    @property
    def may_print_negative(self) -> bool:
        """Whether it has a negative constant, such as -1 for "none", or a text with a dash."""
        has_dash = any("-" in literal for literal in self.literals)
        return not self.is_known or has_dash or min(self.constants, default=0) < 0

    def may_tell_apart(self, word: str) -> bool:
        """Whether this very word, rather than any other, may mean something to the reference."""
        word = word.casefold()
        return not (self.is_known and word[:1].isalpha()) or any(
            literal in (word, word[0]) or (literal.isalpha() and word in literal)
            for literal in map(str.casefold, self.literals)
        )


def reading_of(source: str, language: Language) -> Reading:
    statements = list(_statements(source, language))
    variables = [Variable(name) for each in statements for name in _read_into(each, language)]
    for variable in variables:
        _note_uses(variable, statements)
    every = [token for each in statements for token in each]
    quoted = frozenset(token.text[1:-1] for token in every if token.kind == "string")
    return Reading(variables, quoted, frozenset(_constants(every, language)), is_known=True)


def _constants(code: Sequence[Token], language: Language) -> Iterator[int]:
    for before, sign, token in zip(code, code[1:], code[2:], strict=False):
        if re.fullmatch(r"[0-9]{1,18}", token.text):
            follows_value = before.text in (")", "]") or before.text[-1].isalnum()
            is_negative = sign.text == "-" and (
                before.text in language.keywords or not follows_value
            )
            yield -int(token.text) if is_negative else int(token.text)


def _statements(source: str, language: Language) -> Iterator[list[Token]]:
    ends = (";", "{", "}", "\n") if language.ends_statements_at_lines else (";", "{", "}")
    statement: list[Token] = []
    for token in tokens(source, language):
        if token.text in ends:
            yield statement
            statement = []
        elif token.kind not in ("comment", "newline"):
            statement.append(token)
    yield statement


def _read_into(statement: Sequence[Token], language: Language) -> list[str]:
    """The targets of `scanf("%d", &a)`, `fgets(a, 9, stdin)`, `cin >> a` or `a = input()`."""
    texts = [token.text for token in statement]
    reads = (*language.reads, *language.prompting_reads)
    at = next((at for at, text in enumerate(texts) if text in reads), None)
    if at is None or texts[0] in ("import", "from"):
        return []
    targets: list[list[Token]] = []
    if texts[at + 1 : at + 2] == [">>"]:
        targets = _split(statement[at + 2 :], ">>")
    elif texts[at + 1 : at + 2] == ["("] and texts[at] in language.reads:
        arguments = [each for each in _split(statement[at + 2 :], ",") if each]
        arguments = [each for each in arguments if each[-1].text not in reads]
        has_format = bool(arguments) and arguments[0][0].kind == "string"
        targets = arguments[1:] if has_format else arguments[:1]
    if not targets:
        end = next((end for end in range(at) if texts[end] in ("=", "<-", ":=", "append")), 0)
        targets = _split(statement[:end], ",")
    names = ([token.text for token in each if token.kind == "name"] for each in targets)
    return [each[-1] for each in names if each]


def _split(statement: Sequence[Token], separator: str) -> list[list[Token]]:
    """The parts up to the closing bracket, without what stands in brackets inside them."""
    parts: list[list[Token]] = [[]]
    depth = 0
    for token in statement:
        depth += _BRACKETS.get(token.text, 0)
        if depth < 0:
            break
        if depth == 0 and token.text == separator:
            parts.append([])
        elif depth == 0 and token.text not in _BRACKETS:
            parts[-1].append(token)
    return parts


def _note_uses(variable: Variable, statements: Sequence[Sequence[Token]]) -> None:
    is_switched = is_changed = False
    for statement in statements:
        texts = [token.text for token in statement]
        is_declaration = len(texts) > 2 and statement[0].kind == statement[1].kind == "name"
        variable.is_index |= ("[", variable.name) in pairwise(texts) and not is_declaration
        is_changed |= any((variable.name, sign) in pairwise(texts) for sign in _CHANGES)
        if "switch" in texts:
            is_switched = variable.name in texts
        for before, token in pairwise(statement):
            if is_switched and before.text == "case":
                _note_comparison(variable, "==", token)
        start = next((at for at, text in enumerate(texts) if text in ("if", "elif")), len(texts))
        for left, sign, right in _comparisons(statement[start:]):
            if left.text == variable.name:
                _note_comparison(variable, sign, right)
            if right.text == variable.name:
                _note_comparison(variable, _MIRRORED[sign], left)
    if is_changed:  # The tests are then not about the value that was read.
        variable.thresholds, variable.rivals = [], set()


def _comparisons(statement: Sequence[Token]) -> Iterator[tuple[Token, str, Token]]:
    """Those between two bare names or constants. `v[i]` counts as `v`."""
    bare, depth = [], 0
    for token in statement:
        depth += token.text == "["
        if not depth:
            bare.append(token)
        depth -= token.text == "]"
    texts = [token.text for token in bare]
    for at in range(1, len(bare) - 1):
        around = texts[max(at - 2, 0) : at - 1] + texts[at + 2 : at + 3]
        if texts[at] in _MIRRORED and not any(text in _ARITHMETIC for text in around):
            yield bare[at - 1], texts[at], bare[at + 1]


def _note_comparison(variable: Variable, sign: str, other: Token) -> None:
    if other.kind == "name":
        variable.rivals.add(other.text)
    elif _PLAIN_NUMBER.fullmatch(other.text):
        variable.thresholds.append((sign, Decimal(other.text)))
    elif sign == "==" and re.fullmatch(r"""["'][^\s\\]+["']""", other.text):
        variable.options.append(other.text[1:-1])
