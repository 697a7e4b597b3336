"""The description of one field, kept close to the values that it was seen to take.

A range that is too narrow only weakens the suite; one that is too wide makes invalid inputs.
"""

import math
import re
import string
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any

from grader.spec.grammar.values.alphabet import ACCENTED
from grader.spec.infer.shapes import Column

Keys = dict[str, Any]

MAX_CHOICES = 8
FILE_NAME = re.compile(r"[\w/-]+\.[a-z]{1,4}")
CLASSES = {"a-z": string.ascii_lowercase, "A-Z": string.ascii_uppercase, "accents": ACCENTED}


def describe_value(column: Column, sizes: Mapping[str, Column], *, text: bool = False) -> Keys:
    """`sizes` are earlier numbers that may bound this one, or give its length."""
    if column.integers:
        keys = {"int": _within_size(column, sizes) or _range(column.integers)}
        return keys | ({"digits": column.padded_to} if column.padded_to else {})
    if len(column.numbers) == len(column.tokens) > 0:
        places = [len(token.partition(".")[2]) for token in column.tokens]
        ends = _range([Decimal(token) for token in column.tokens])
        return {"decimal": ends, "places": span(places)}
    if len(column.numbers) > len(column.tokens) / 2 and not text:
        numbers = set(column.numbers)
        words = Column([[token for token in column.tokens if token not in numbers]])
        return {"either": [describe_value(Column([column.numbers]), {}), _listed(words)]}
    return _words(column, sizes)


def describe_size(column: Column) -> Keys:
    seen = column.integers or [1]
    return {"int": [min(seen) if len(set(seen)) > 1 else 1, max(seen)]}


def span(values: Sequence[int]) -> int | list[int]:
    return values[0] if min(values) == max(values) else [min(values), max(values)]


def order_of(lists: Sequence[Sequence[str]]) -> Keys:
    """`sorted` or `distinct`, where that is too regular to be chance."""
    if not (column := Column(lists)).numbers or len(column.numbers) < len(column.tokens):
        return {}
    values = [list(map(Decimal, each)) for each in lists]
    steps = [later - earlier for each in values for earlier, later in pairwise(each)]
    keys: Keys = {}
    if sum(map(bool, steps)) >= 8 and (min(steps) >= 0 or max(steps) <= 0):
        keys["sorted"] = True if min(steps) >= 0 else "descending"
    if column.integers and all(len(set(each)) == len(each) for each in values):
        choices = max(column.integers) - min(column.integers) + 1
        if sum(math.comb(len(each), 2) for each in values) >= 4 * choices:
            keys["distinct"] = True
    return keys


def last_apart(lists: Sequence[Sequence[str]]) -> Keys:
    """Lists that end at their first value in some range: a negative one, or an accepted answer."""
    if len(lists) < 3 or not all(lists) or not Column(lists).integers:
        return {}
    lasts = [int(each[-1]) for each in lists]
    earlier = [int(token) for each in lists for token in each[:-1]]
    if len(earlier) < 4 or any(min(lasts) <= value <= max(lasts) for value in earlier):
        return {}
    return {"repeat": [0, max(map(len, lists)) - 1], "until": {"int": [min(lasts), max(lasts)]}}


def _range(values: Sequence[Any]) -> list[Any]:
    low, high = min(values), max(values)
    if low > 0 and low > high * 7 // 10 > 0:
        return [low, high]  # Years, codes of a fixed length and the like.
    if low >= 0 and 200 <= high <= 255 and len(values) > 8:
        return [0, 255]
    if low < 0:
        return [-_round_up(-low), _round_up(high) if high > 0 else high]
    same_length = isinstance(low, int) and low >= 100 and len(str(low)) == len(str(high))
    if same_length:
        return [10 ** (len(str(low)) - 1), 10 ** len(str(low)) - 1]
    return [min(low, 1), _round_up(high)]


def _round_up(value: int | Decimal) -> int:
    whole = math.ceil(value)
    unit = 10 ** (len(str(whole)) - 1)
    return int(-(-whole // unit) * unit)


def _within_size(column: Column, sizes: Mapping[str, Column]) -> list[Any] | None:
    """Vertices and positions stay within a size that differs from case to case."""
    values = column.integers or []
    if min(values) < 0 or max(values) < 2:
        return None
    options = []
    for name, size in sizes.items():
        limits = size.integers or []
        if len(limits) == len(column.by_case) and len(set(limits)) > 1:
            pairs = zip(limits, column.by_case, strict=True)
            slack = [limit - max(map(int, tokens)) for limit, tokens in pairs if tokens]
            near = min(slack) in (0, 1) and 2 * max(values) >= max(limits)
            if near and min(min(values), 1) <= min(limits):
                below = min(values) == 0 and min(slack) > 0 and min(limits) > 0
                options.append((sum(slack), f"{name} - 1" if below else name))
    return [min(min(values), 1), min(options)[1]] if options else None


def _listed(column: Column) -> Keys:
    return {"choice": list(dict.fromkeys(column.tokens))}


def _words(column: Column, sizes: Mapping[str, Column]) -> Keys:
    tokens, different = column.tokens, set(column.tokens)
    for name, size in sizes.items():
        limits = size.integers or []
        if len(limits) == len(column.by_case) and len(set(limits)) > 1:
            pairs = zip(limits, column.by_case, strict=True)
            if all(len(token) == n and " " not in token for n, each in pairs for token in each):
                return {"word": name, "chars": _chars(tokens)}
    few = len(different) <= min(MAX_CHOICES, len(tokens) * 0.6)
    symbols = len(different) <= MAX_CHOICES and all(len(token) == 1 for token in tokens)
    if (few or symbols or all(map(FILE_NAME.fullmatch, tokens))) and "" not in different:
        return _listed(column)
    lengths = [len(token) for token in tokens]
    kind = "text" if any(" " in token or not token for token in tokens) else "word"
    if kind == "text" or any(map(str.isalpha, "".join(different))):
        lengths += [1, _round_up(max(*lengths, 1))]
    return {kind: span(lengths), "chars": _chars(tokens)}


def _chars(tokens: Sequence[str]) -> str:
    seen = set("".join(tokens)) - {" "}
    pieces = [name for name, chars in CLASSES.items() if seen & set(chars)]
    pieces += ["0-9"] * (len(seen & set(string.digits)) > (0 if pieces else 3))
    covered = "".join(CLASSES.get(name, string.digits) for name in pieces)
    others = "".join(sorted(seen - set(covered), key=lambda char: (char != "-", char)))
    return " ".join([*pieces, *[others] * bool(others)]) or "a-z"
