"""From a pattern to a tree, with glibc's rules for what is an error."""

import re
import string
from typing import NamedTuple

from grader.cases.matching.regex.budget import PatternError

MOST_REPEATS = 32767
DEEPEST = 100


class OneOf(NamedTuple):
    members: frozenset[int]


class Anchor(NamedTuple):
    symbol: str  # One of ^ $ ` ' < > b B


class Reference(NamedTuple):
    number: int


class Group(NamedTuple):
    number: int
    body: "Node"


class Repeat(NamedTuple):
    body: "Node"
    least: int
    most: int | None


class Series(NamedTuple):
    parts: tuple["Node", ...]


class Choice(NamedTuple):
    parts: tuple["Node", ...]


Node = OneOf | Anchor | Reference | Group | Repeat | Series | Choice

ANY = frozenset(range(256))
_NEWLINE = frozenset(b"\n")
_CLASSES = {
    name.encode(): frozenset(members.encode())
    for name, members in {
        "alpha": string.ascii_letters,
        "upper": string.ascii_uppercase,
        "lower": string.ascii_lowercase,
        "digit": string.digits,
        "xdigit": string.hexdigits,
        "alnum": string.ascii_letters + string.digits,
        "punct": string.punctuation,
        "space": string.whitespace,
        "blank": " \t",
        "graph": string.ascii_letters + string.digits + string.punctuation,
        "print": string.ascii_letters + string.digits + string.punctuation + " ",
        "cntrl": "".join(map(chr, (*range(32), 127))),
    }.items()
}
WORD = _CLASSES[b"alnum"] | frozenset(b"_")
_SHORTHANDS = {
    b"w": WORD,
    b"W": ANY - WORD,
    b"s": _CLASSES[b"space"],
    b"S": ANY - _CLASSES[b"space"],
}
_LITERALS = {bytes([byte]): OneOf(frozenset([byte])) for byte in range(256)}
_QUANTIFIERS = {b"*": (0, None), b"+": (1, None), b"?": (0, 1)}
_INTERVAL = re.compile(rb"([0-9]*)(\\?,)?([0-9]*)\}")


def parse(pattern: bytes, *, ignore_case: bool, multiline: bool) -> Node:
    """With `ignore_case`, the tree is meant for text in upper case."""
    return _Parser(pattern, ignore_case, multiline).choice(0)[0]


def _invalid(problem: str) -> PatternError:
    return PatternError(
        f"is invalid, and VPL would stop: {problem}. "
        "To match a special character itself, put a backslash before it."
    )


def _within_depth(depth: int) -> int:
    if depth > DEEPEST:
        raise PatternError(f"nests over {DEEPEST} groups and repetitions. Simplify it.")
    return depth


class _Parser:
    """Methods that can nest return a node and its height, which bounds later recursion."""

    def __init__(self, pattern: bytes, ignore_case: bool, multiline: bool) -> None:
        self._written = pattern
        self._pattern = pattern.upper() if ignore_case else pattern
        self._ignore_case = ignore_case
        self._any = ANY - _NEWLINE if multiline else ANY
        self._at = 0
        self._groups = 0
        self._closed: set[int] = set()

    def _peek(self, ahead: int = 0) -> bytes:
        return self._pattern[self._at + ahead : self._at + ahead + 1]

    def _take(self) -> bytes:
        self._at += 1
        return self._peek(-1)

    def _skip(self, symbol: bytes) -> bool:
        found = self._peek() == symbol
        self._at += found
        return found

    def choice(self, depth: int) -> tuple[Node, int]:
        # A back-reference cannot name a group of another branch.
        before, after = set(self._closed), set()
        branches: list[tuple[Node, int]] = []
        while not branches or self._skip(b"|"):
            self._closed = set(before)
            branches.append(self._series(_within_depth(depth)))
            after |= self._closed
        self._closed = after
        parts, heights = zip(*branches, strict=True)
        if all(isinstance(part, OneOf) for part in parts):
            return OneOf(frozenset().union(*(part.members for part in parts))), 0
        return (parts[0] if len(parts) == 1 else Choice(parts)), max(heights)

    def _series(self, depth: int) -> tuple[Node, int]:
        parts, tallest = [], 0
        while self._peek() not in (b"", b"|") and not (depth and self._peek() == b")"):
            node, height = self._group(depth) if self._skip(b"(") else (self._atom(), 0)
            while not isinstance(node, Anchor) and (bounds := self._quantifier()):
                node, height = Repeat(node, *bounds), _within_depth(height + 1)
            parts.append(node)
            tallest = max(tallest, height)
        return (parts[0] if len(parts) == 1 else Series(tuple(parts))), tallest

    def _group(self, depth: int) -> tuple[Node, int]:
        self._groups += 1
        number = self._groups
        body, height = self.choice(depth + 1)
        if not self._skip(b")"):
            raise _invalid("a ( is not closed")
        if number < 10:
            self._closed.add(number)
        return Group(number, body), _within_depth(height + 1)

    def _quantifier(self) -> tuple[int, int | None] | None:
        if self._peek() in _QUANTIFIERS:
            return _QUANTIFIERS[self._take()]
        if not self._skip(b"{"):
            return None
        end = self._pattern.find(b"}", self._at) + 1
        interval = _INTERVAL.fullmatch(self._pattern, self._at, end) if end else None
        if not interval or interval[0] == b"}":
            raise _invalid("a { is not followed by a count and }")
        self._at = end
        least, most = (int(interval[part].lstrip(b"0")[:6] or 0) for part in (1, 3))
        if max(least, most) > MOST_REPEATS or (interval[3] and least > most):
            raise _invalid(f"the counts in {{}} must be in order, and at most {MOST_REPEATS}")
        if not interval[2]:
            return least, least
        return least, most if interval[3] else None

    def _atom(self) -> Node:
        symbol = self._take()
        if symbol in b"*+?{":
            raise _invalid(f"there is nothing for {symbol.decode()} to repeat")
        if symbol in b"^$":
            return Anchor(symbol.decode())
        if symbol == b".":
            return OneOf(self._any)
        if symbol == b"[":
            return self._bracket()
        return self._escape() if symbol == b"\\" else _LITERALS[symbol]

    def _escape(self) -> Node:
        # glibc leaves an escaped letter's case alone, so `\d` never matches under the i flag.
        symbol = self._written[self._at : self._at + 1]
        self._at += 1
        if not symbol:
            raise _invalid("it ends in a backslash")
        if symbol in b"123456789":
            if int(symbol) not in self._closed:
                raise _invalid(f"no group {int(symbol)} comes before \\{int(symbol)}")
            return Reference(int(symbol))
        if symbol in b"`'<>bB":
            return Anchor(symbol.decode())
        return OneOf(_SHORTHANDS[symbol]) if symbol in _SHORTHANDS else _LITERALS[symbol]

    def _bracket(self) -> Node:
        negated = self._skip(b"^")
        members = set(self._bracket_item())
        while not self._skip(b"]"):
            if self._peek() == b"-" and self._peek(1) != b"]":
                raise _invalid("a - inside [] is not first, last or part of a range")
            members |= self._bracket_item()
        return OneOf(self._any - members if negated else frozenset(members))

    def _bracket_item(self) -> frozenset[int]:
        low = self._bracket_element()
        if isinstance(low, frozenset):
            return low
        if self._peek() != b"-" or self._peek(1) == b"]":
            return frozenset([low])
        self._at += 1
        high = self._bracket_element()
        if isinstance(high, frozenset) or high < low:
            raise _invalid("a range inside [] has a wrong end")
        return frozenset(range(low, high + 1))

    def _bracket_element(self) -> int | frozenset[int]:
        """A byte, which may bound a range, or a class, which may not."""
        symbol = self._take()
        if not symbol:
            raise _invalid("a [ is not closed")
        if symbol != b"[" or self._peek() not in (b":", b".", b"="):
            return symbol[0]
        mark = self._take()
        start, end = self._at, self._pattern.find(mark + b"]", self._at)
        if end < 0:
            raise _invalid(f"a [{mark.decode()} is not closed")
        self._at = end + 2
        if mark == b":":
            return self._named_class(self._written[start:end])
        if end - start != 1:
            raise _invalid(f"[{mark.decode()} must hold one ASCII character")
        return self._pattern[start] if mark == b"." else frozenset([self._pattern[start]])

    def _named_class(self, name: bytes) -> frozenset[int]:
        if name not in _CLASSES:
            raise _invalid(f"there is no class {name[:20].decode(errors='replace')!r}")
        return _CLASSES[b"alpha" if self._ignore_case and name in (b"upper", b"lower") else name]
