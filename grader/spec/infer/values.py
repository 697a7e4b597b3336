"""The description of one field, from the values that it was seen to take.

A range that is too narrow only weakens the suite; one that is too wide makes invalid inputs.
"""

import math
import re
import string
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from grader.spec.grammar.values.alphabet import ACCENTED
from grader.spec.infer.shapes import Column
from grader.spec.infer.variables import Reading, Variable

Keys = dict[str, Any]

MAX_CHOICES = 12
USUAL_SIZE = 10
LEAST_BOUNDING_CONSTANT = 5  # Smaller ones are in most programs.
MAX_STRETCH = 10  # How many times further than the cases a reference's threshold may lie.
# Where quantities usually end: digits, months, cards, hours, letters, days, minutes, bytes, angles.
CUSTOMARY_ENDS = (1, 9, 10, 12, 13, 20, 23, 24, 26, 31, 50, 59, 60, 99, 100, 180, 255, 359, 360)
FILE_NAME = re.compile(r"[\w/-]+\.[a-z]{1,4}")
CLASSES = {"a-z": string.ascii_lowercase, "A-Z": string.ascii_uppercase, "accents": ACCENTED}


def describe_value(
    column: Column, variable: Variable, reading: Reading, *, text: bool = False
) -> Keys:
    """`variable` is what the reference reads it into, and has no name if that is not known."""
    if column.integers:
        untested = reading.constants - {threshold for _, threshold in variable.thresholds}
        ends = _short_of(untested, _range(column.integers, variable), max(column.integers))
        keys = {"int": _past_thresholds(ends, variable)}
        return keys | ({"digits": column.padded_to} if column.padded_to else {})
    if len(column.numbers) == len(column.tokens) > 0:
        places = [len(token.partition(".")[2]) for token in column.tokens]
        ends = _past_thresholds(
            _range([Decimal(token) for token in column.tokens], variable), variable
        )
        return {"decimal": ends, "places": span(places)}
    if len(column.numbers) > len(column.tokens) / 2 and not text:
        numbers = set(column.numbers)
        words = [token for token in column.tokens if token not in numbers]
        return {
            "either": [describe_value(Column([column.numbers]), variable, reading), _listed(words)]
        }
    return _words(column.tokens, variable, reading)


def describe_size(column: Column) -> Keys:
    seen = column.integers or [1]
    return {"int": [min(*seen, 1), size_limit(max(seen))]}


def size_limit(seen: int) -> int:
    """Programs have arrays of a round size, so the next round number is safe."""
    return max(_round_up(seen), USUAL_SIZE)


def span(values: Sequence[int]) -> int | list[int]:
    return values[0] if min(values) == max(values) else [min(values), max(values)]


def _range(values: Sequence[Any], variable: Variable) -> list[Any]:
    low, high, different = min(values), max(values), len(set(values))
    is_whole = isinstance(low, int)
    if 10 * low > 7 * high > 11 * USUAL_SIZE and different > 1:
        return [low, high]  # Years, and the like.
    is_tested = variable.is_index or any(sign in ("==", "!=") for sign, _ in variable.thresholds)
    is_full = is_whole and high < 9 and different == high - low + 1 and len(values) >= 2 * different
    if is_full and low <= 1 and (is_tested or high <= 1 or not variable.name):
        return [low, high]  # Codes, each of which was seen.
    if low >= 0 and 200 <= high <= 255 and len(values) > 8:
        return [0, 255]
    if low < 0:
        return [-_customary_end(-low), _customary_end(high) if high > 0 else high]
    if is_whole and low >= 100 and len(str(low)) == len(str(high)) and different > 2:
        return [10 ** (len(str(low)) - 1), 10 ** len(str(low)) - 1]
    return [min(low, 1), _customary_end(high)]


def _short_of(constants: Iterable[int], ends: list[int], highest: int) -> list[int]:
    """A constant just past the cases, as in `% 16`, is likely where the valid values end."""
    near = [max(each - 1, highest) for each in constants if highest <= each <= ends[1]]
    return [ends[0], min(near)] if near and highest >= LEAST_BOUNDING_CONSTANT else ends


def _past_thresholds(ends: list[Any], variable: Variable) -> list[Any]:
    """Widen a range until each test that the reference makes of the value can come out true."""
    low, high = ends
    reach = MAX_STRETCH * max(abs(low), abs(high))
    for sign, threshold in variable.thresholds:
        if threshold > reach or sign == "!=":
            continue
        if sign in (">", ">=", "==") and high < threshold + (sign == ">"):
            high = _customary_end(threshold + 1) if sign != "==" else math.ceil(threshold)
        if sign in ("<", "<=", "==") and low > threshold - (sign == "<"):
            low = math.floor(threshold) - (sign == "<")
    return [low, high]


def _customary_end(value: int | Decimal) -> int:
    return next((end for end in CUSTOMARY_ENDS if value <= end), _round_up(value))


def _round_up(value: int | Decimal) -> int:
    """To one significant digit, but not out of a 32-bit or 64-bit integer."""
    whole = math.ceil(value)
    unit = 10 ** (len(str(whole)) - 1)
    rounded = int(-(-whole // unit) * unit)
    return min([rounded, *(end for end in (2**31 - 1, 2**63 - 1) if whole <= end)])


def _listed(tokens: Sequence[str]) -> Keys:
    return {"choice": list(dict.fromkeys(tokens))}


def _words(tokens: Sequence[str], variable: Variable, reading: Reading) -> Keys:
    different = set(tokens)
    few = len(different) <= min(MAX_CHOICES, len(tokens) * 0.6)
    symbols = len(different) <= MAX_CHOICES and all(len(token) == 1 for token in tokens)
    is_named = 2 * len(different & reading.literals) > len(different)
    is_choice = is_named or ((few or symbols) and any(map(reading.may_tell_apart, different)))
    if (is_choice or all(map(FILE_NAME.fullmatch, tokens))) and "" not in different:
        return _listed([*tokens, *variable.options])
    lengths = [len(token) for token in tokens]
    kind = "text" if any(" " in token or not token for token in tokens) else "word"
    if kind == "text" or any(map(str.isalpha, "".join(different))):
        lengths += [1, _round_up(max(*lengths, 1))]
    return {kind: [min(lengths), max(lengths)], "chars": chars_of(tokens)}


def chars_of(tokens: Sequence[str]) -> str:
    seen = set("".join(tokens)) - {" "}
    pieces = [name for name, chars in CLASSES.items() if seen & set(chars)]
    pieces += ["0-9"] * (len(seen & set(string.digits)) > (0 if pieces else 3))
    covered = "".join(CLASSES.get(name, string.digits) for name in pieces)
    others = "".join(sorted(seen - set(covered), key=lambda char: (char != "-", char)))
    return " ".join([*pieces, *[others] * bool(others)]) or "a-z"
