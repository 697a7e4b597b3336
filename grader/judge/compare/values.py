"""Comparing Python values that stand one on a line, rather than their text."""

import ast
import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import starmap
from typing import Any, NamedTuple

from grader.cases.text import decode
from grader.judge.answers import lines_of
from grader.judge.compare.expectation import Decision

NOISE = 1e-7  # Relative. Single precision keeps within it, and an epsilon of 1e-6 does not.
_NEAR_ZERO = 1e-10
_NAMED = {"inf": math.inf, "nan": math.nan}


class Iterated(NamedTuple):
    """What a generator or another iterator gave."""

    items: list[Any]


@dataclass(frozen=True)
class Values:
    """The values of `text`, as Python's `==` compares them, with floats within a tolerance."""

    text: str
    tolerance: float = 0.0  # Absolute, or relative for values above 1. Zero allows for noise.
    is_exact: bool = False

    def check(self, printed: bytes) -> Decision:
        ours, theirs = lines_of(self.text), lines_of(decode(printed))
        return Decision(len(ours) == len(theirs) and all(map(self._is_same_line, ours, theirs)))

    def _is_same_line(self, expected: str, printed: str) -> bool:
        try:
            return expected == printed or self._is_same(value_of(expected), value_of(printed))
        except (ValueError, TypeError, OverflowError, RecursionError):
            return False

    def _is_same(self, expected: Any, given: Any) -> bool:
        if isinstance(expected, Iterated):
            return self._is_same(
                expected.items, given.items if isinstance(given, Iterated) else given
            )
        if isinstance(expected, float) and isinstance(given, int | float):
            return self._is_near(expected, given)
        if type(expected) is int and isinstance(given, float) and not self.is_exact:
            # A sum of no floats is the integer 0, and another way to it may leave some noise.
            allowed = self.tolerance * max(abs(expected), 1) or _NEAR_ZERO
            return math.isfinite(given) and abs(expected - Fraction(given)) <= allowed
        if isinstance(expected, set) and isinstance(given, set) and expected != given:
            return self._is_same(sorted(expected), sorted(given))
        if isinstance(expected, dict) and isinstance(given, dict):
            pairs = ((value, given[key]) for key, value in expected.items())
            return expected.keys() == given.keys() and all(starmap(self._is_same, pairs))
        if isinstance(expected, list | tuple) and type(given) is type(expected):
            return len(expected) == len(given) and all(map(self._is_same, expected, given))
        return not isinstance(given, Iterated) and bool(expected == given)

    def _is_near(self, expected: float, given: float) -> bool:
        if self.is_exact or math.isnan(expected):
            return expected == given or (math.isnan(expected) and math.isnan(given))
        relative, absolute = self.tolerance or NOISE, self.tolerance or _NEAR_ZERO
        return math.isclose(expected, given, rel_tol=relative, abs_tol=absolute)


def value_of(line: str) -> Any:
    """The value that a line shows. Raises `ValueError` if it shows none."""
    try:
        value = _value(ast.parse(line, mode="eval").body)
    except (SyntaxError, TypeError, MemoryError) as error:
        raise ValueError(line) from error
    # No value is shown as `3.50` or `1,2`. Those were printed, and their form counts.
    is_number, is_bare = isinstance(value, int | float), type(value) is tuple and line[0] != "("
    if is_bare or (is_number and repr(value) != line):
        raise ValueError(line)
    return value


def _value(node: ast.expr | None) -> Any:
    match node:
        case ast.Name(name) if name in _NAMED:
            return _NAMED[name]
        case ast.UnaryOp(ast.USub(), ast.Name() as operand):
            return -_value(operand)
        case ast.Call(ast.Name("iter"), [ast.List() as items]):
            return Iterated(_value(items))
        case ast.List(items):
            return list(map(_value, items))
        case ast.Tuple(items):
            return tuple(map(_value, items))
        case ast.Dict(keys, values):
            return dict(zip(map(_value, keys), map(_value, values), strict=True))
    return ast.literal_eval(node or "")
