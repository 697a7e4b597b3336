"""What a guess is made of: columns of observed values, and how they are laid out."""

import math
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from grader.spec.grammar.values.numbers import DECIMAL

LEADING_ZERO = re.compile(r"0[0-9]+")
BITS = re.compile(r"[01]{4,}")
JOINED = re.compile(r"[0-9][:/][0-9]|[^,;][,;][^,;]")  # Several values in one token.
WORD_COST = 0.4
MARK_COST = 1.5  # More than taking the mark for a separator costs.
BITS_BY_CHANCE = 0.1  # Among many long numbers, some happen to have no digit but 0 and 1.


@dataclass(eq=False)
class Column:
    """The tokens that one field took, case by case."""

    by_case: Sequence[Sequence[str]]

    @cached_property
    def tokens(self) -> list[str]:
        return [token for tokens in self.by_case for token in tokens]

    @cached_property
    def numbers(self) -> list[str]:
        """Not codes that keep their leading zeros, nor strings of bits."""
        numerals = set(filter(DECIMAL.fullmatch, set(self.tokens)))
        codes = set(map(len, filter(LEADING_ZERO.fullmatch, numerals)))
        bits = set(filter(BITS.fullmatch, numerals))
        is_short = all(len(each) <= 2 for each in numerals)  # As in a time of day.
        by_chance = max(BITS_BY_CHANCE * sum(len(each) > 3 for each in numerals), 1)
        if not is_short and (codes or sum(each.count("1") > 1 for each in bits) > by_chance):
            numerals = {each for each in numerals - bits if len(each) not in codes}
        return [token for token in self.tokens if token in numerals]

    @cached_property
    def padded_to(self) -> int:
        """Two for a column such as 07, 12, 30; bit strings are words instead."""
        padded = all(len(token) == 2 and token.isdecimal() for token in self.tokens)
        return 2 * (padded and any(t[0] == "0" for t in self.tokens) and max(self.tokens) > "11")

    @cached_property
    def integers(self) -> list[int] | None:
        whole = len(self.numbers) == len(self.tokens) and not any("." in t for t in self.tokens)
        return list(map(int, self.tokens)) if whole else None

    @cached_property
    def marks(self) -> list[str]:
        """Punctuation that every word has equally often, or first, or last. It is structure."""
        words = set() if self.numbers else set(self.tokens)
        if len(words) < 2 or not all(any(map(str.isalnum, word)) for word in words):
            return []
        return [
            mark
            for mark in sorted(set(min(words)).intersection(string.punctuation))
            if len({word.count(mark) for word in words}) == 1
            or any(all(word[end] == mark for word in words) for end in (0, -1))
        ]

    @cached_property
    def cost(self) -> float:
        """Fields hold one kind of value, so a mixture speaks against the guess."""
        words = len(self.tokens) - len(self.numbers)
        decimals = sum("." in token for token in self.numbers)
        joined = min(sum(map(bool, map(JOINED.search, set(self.tokens)))), 3) if words else 0
        mixed = 2 * min(words, len(self.numbers)) + min(decimals, len(self.numbers) - decimals) / 3
        return mixed + WORD_COST * bool(words) + 3 * joined + MARK_COST * len(self.marks)


@dataclass(frozen=True)
class Amount:
    """How many: a formula of earlier numbers, or, without one, anything in the range seen."""

    by_case: tuple[int, ...]
    formula: str = ""  # `{} - 1`, with a place for each of `numbers`; or a constant.
    numbers: tuple[Column, ...] = ()

    @property
    def cost(self) -> float:
        if not self.formula:  # Nothing explains the amounts, so each must be paid for.
            return 3 + min(len(self.by_case), 8) * math.log2(len(set(self.by_case)) + 1) / 2
        if not self.numbers:
            return 3.6
        coincidence = 1.2 * (len(set(self.by_case)) == 1)
        return 0.3 + coincidence + 1.2 * (self.formula != "{}")


@dataclass(frozen=True)
class Row:
    """One kind of line: fixed fields, and then perhaps a list or free text."""

    fields: tuple[Column, ...] = ()
    rest: Column | None = None
    count: Amount | None = None  # Of `rest`; None if that is text.
    separator: str = " "
    until: str | None = None
    after: tuple[Column, ...] = ()  # Numbers that follow the text.

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*self.fields, *([self.rest] if self.rest else []), *self.after)

    @property
    def cost(self) -> float:
        cost = sum(0.25 + column.cost for column in self.fields) + 0.5 * (self.separator != " ")
        cost -= len(self.after)
        if self.rest is None:
            return cost
        if self.count is None:
            odd = len(self.rest.numbers) + self.rest.tokens.count("") / 2
            return cost + 3 + min(len(self.rest.tokens), 25) / 3 + odd  # Text explains little.
        return cost + self.rest.cost + self.count.cost / (2.2 if self.count.formula else 1.5)


@dataclass(frozen=True)
class Block:
    """A line, a choice of lines (a menu) or a group of blocks; once or repeated."""

    rows: tuple[Row, ...] = ()
    group: tuple["Block", ...] = ()
    repeat: Amount | None = None
    until: str | None = None
    may_share_a_line: bool = False  # Some inputs have the repeated values side by side.
    cost: float = field(init=False)

    @property
    def amounts(self) -> list[Amount]:
        return [each for each in (self.repeat, *(row.count for row in self.rows)) if each]

    def __post_init__(self) -> None:
        cost = sum(block.cost for block in self.group) * 0.7 + sum(row.cost for row in self.rows)
        if len(self.rows) > 1:
            cost = 1 + cost / 3
        if self.repeat:
            cost += self.repeat.cost / (1 if self.until is None else 3)
        object.__setattr__(self, "cost", 0.8 + cost + 2 * self.may_share_a_line)
