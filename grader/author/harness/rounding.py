"""The places where a program rounds a number, and policies that make them round another way."""

import functools
import math
import re
import string
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

DOWN, UP = 0.25, 0.75  # Rests that every way of rounding to the nearest agrees on.
PRINTED_ERROR = 3e-7  # Relative.
_PRECISION = re.compile(r"(?:\.(\d+))?([fFeEgG%]?)$")
_PERCENT_FIELD = re.compile(r"%[-+ #0]*\d*((?:\.\d+)?)[hlL]?([a-zA-Z%])")
_DEFAULT_PRECISION = 6


class Scaled(NamedTuple):
    """A number's magnitude, in units of the last digit that rounding keeps."""

    whole: int
    rest: float
    places: int

    @classmethod
    def of(cls, value: Any, places: int) -> "Scaled":
        top, bottom = value.as_integer_ratio()
        top, bottom = abs(top) * 10 ** max(places, 0), bottom * 10 ** max(-places, 0)
        whole, rest = divmod(top, bottom)
        return cls(whole, rest / bottom, places)

    @property
    def is_tie(self) -> bool:
        """Within float noise of one, or within the epsilon that programs add to break it."""
        epsilon = 2e-9 * 10.0 ** min(max(self.places, 0), 5)
        return abs(self.rest - 0.5) <= epsilon + min(self.whole, 10**13) * 1e-13

    @property
    def single_error(self) -> float:
        """How far off a few operations in single precision can leave it."""
        return PRINTED_ERROR * (self.whole + self.rest)


# Gives the rest to round in place of the true one, or None to leave the number as it is.
Policy = Callable[[Scaled], float | None]


def _as_binary(number: Scaled) -> float | None:
    """What `printf` does with a tie: it rounds the nearest float, whichever side that is on."""
    if not number.is_tie:
        return None
    tie = _tie_of(number)
    nearest = Fraction(float(tie))
    return UP if nearest > tie or (nearest == tie and number.whole % 2) else DOWN


def _off_by(error: float) -> Policy:
    """A relative error. It shows close to a rounding boundary, but further from it than noise."""

    def policy(number: Scaled) -> float | None:
        gap = math.copysign(1, error) * (0.5 - number.rest)
        shows = 2 * number.single_error < gap < abs(error) * (number.whole + number.rest)
        return (UP if error > 0 else DOWN) if shows and not number.is_tie else None

    return policy


# Slips that a program may well make for one of its numbers, and not for the others.
PARTIAL_SLIPS = ("truncates", "rounds ties to even")
# Small errors, as an epsilon in the denominator of one of its numbers makes.
PARTIAL_ERRORS = tuple(f"computes {error} of the value too little" for error in ("1e-05", "3e-06"))
SLIPS: dict[str, Policy] = {
    **{
        f"computes {error:.0e} of the value too {side}": _off_by(sign * error)
        for error in (1e-3, 1e-4, 1e-5, 3e-6)
        for sign, side in ((1, "much"), (-1, "little"))
    },
    "truncates": lambda number: DOWN if 0.5 <= number.rest < 1 - 1e-9 else None,
    "always rounds up": lambda number: UP if 1e-9 < number.rest <= 0.5 else None,
    "rounds twice": lambda number: UP if 0.45 <= number.rest < 0.499 else None,
    "misprints a number whose first two decimals are zeros": lambda number: (
        (DOWN if number.rest > 0.5 else UP)
        if 0 < number.whole < 10 ** (number.places - 2)
        else None
    ),
}
TIE_SLIPS: dict[str, Policy] = {
    "rounds ties to even": lambda n: (UP if n.whole % 2 else DOWN) if n.is_tie else None,
    "rounds ties towards zero": lambda number: DOWN if number.is_tie else None,
    "rounds ties away from zero": lambda number: UP if number.is_tie else None,
    "rounds ties as printf does": _as_binary,
    "rounds away from zero only the ties that a float holds exactly": lambda number: (
        UP if number.is_tie and _is_dyadic(number) else _as_binary(number)
    ),
}


# Only an exercise that makes float noise count can ask for the ties that expose this one.
NOISE_SLIPS: dict[str, Policy] = {
    "adds a half to the scaled float": lambda n: DOWN if n.is_tie and _scales_low(n) else None
}


def _tie_of(number: Scaled) -> Fraction:
    return (number.whole + Fraction(1, 2)) / Fraction(10) ** number.places


def _scales_low(tie: Scaled) -> bool:
    return float(_tie_of(tie)) * 10.0**tie.places < tie.whole + 0.5


def _is_dyadic(tie: Scaled) -> bool:
    return bool((2 * tie.whole + 1) % 5 ** max(tie.places, 0) == 0)


class Rounding:
    """The hooks that rewritten code calls. With a `turn`, only that one rounding is changed."""

    def __init__(self, policy: Policy, turn: int | None = None) -> None:
        self.seen: list[Scaled] = []
        self._policy = policy
        self._turn = turn

    def adjust(self, value: Any, places: int = 0) -> Any:
        if getattr(value, "ndim", 0):  # A numpy array.
            adjusted = value.copy()
            adjusted.flat[:] = [self.adjust(item, places) for item in value.flat]
            return adjusted
        if not _has_fraction(value):
            return value
        number = Scaled.of(value, places)
        is_turn = self._turn in (None, len(self.seen))
        self.seen.append(number)
        rest = self._policy(number) if is_turn else None
        if rest is None:
            return value
        moved = (number.whole + Fraction(rest)) / Fraction(10) ** places
        return _like(value, -moved if value < 0 else moved)

    def format(self, value: Any, spec: str = "") -> str:
        places = _places_of(value, spec)
        return format(value if places is None else self.adjust(value, places), spec)

    def percent(self, left: Any, right: Any) -> Any:
        if not isinstance(left, str) or isinstance(right, dict):
            return left % right
        specs = [dot + kind for dot, kind in _PERCENT_FIELD.findall(left) if kind != "%"]
        values = list(right) if isinstance(right, tuple) else [right]
        for index, spec in enumerate(specs if len(specs) == len(values) else ()):
            if spec[-1] in "fFeEgG" and (places := _places_of(values[index], spec)) is not None:
                values[index] = self.adjust(values[index], places)
        return left % tuple(values)

    def half_up_quotient(self, top: Any, bottom: Any) -> Any:
        """`top // bottom`, where `top` has half of `bottom` added to it."""
        if not (isinstance(top, int) and isinstance(bottom, int)):
            return top // bottom
        return math.floor(self.adjust(Fraction(top - bottom // 2, bottom)) + Fraction(1, 2))

    def doubled_rest(self, doubled: Any, divisor: Any) -> Any:
        """Twice a remainder, about to be compared with its divisor."""
        if not (
            isinstance(doubled, int) and isinstance(divisor, int) and 0 <= doubled < 2 * divisor
        ):
            return doubled
        return self.adjust(Fraction(doubled, 2 * divisor)) * 2 * divisor

    def wrap(self, function: Any) -> Any:
        """`round`, `format`, `quantize` and their like. The program's own are left alone."""
        name = getattr(function, "__name__", "")
        owner = getattr(function, "__self__", None)
        if not name or (isinstance(function, FunctionType) and function.__module__ == "__main__"):
            return function
        if name == "format":
            if isinstance(owner, str):
                return functools.partial(_Formatter(self).format, owner)
            return self.format if function is format else function
        if owner is None or isinstance(owner, ModuleType):
            return lambda value, *rest, **options: function(
                self.adjust(value, _places_asked(rest, options)), *rest, **options
            )
        return lambda *rest, **options: getattr(
            self.adjust(owner, _places_asked(rest, options)), name
        )(*rest, **options)


class _Formatter(string.Formatter):
    def __init__(self, rounding: Rounding) -> None:
        self._rounding = rounding

    def format_field(self, value: Any, format_spec: str) -> str:
        return self._rounding.format(value, format_spec)


def _has_fraction(value: Any) -> bool:
    if isinstance(value, int) or not hasattr(value, "as_integer_ratio"):
        return False
    return isinstance(value, Fraction) or math.isfinite(value)


def _like(value: Any, exact: Fraction) -> Any:
    if isinstance(value, Decimal):
        return Decimal(exact.numerator) / exact.denominator
    return exact if isinstance(value, Fraction) else type(value)(float(exact))


def _places_asked(arguments: tuple[Any, ...], options: dict[str, Any]) -> int:
    named = (options[key] for key in ("ndigits", "decimals", "exp") if key in options)
    first = arguments[0] if arguments else next(named, 0)
    if isinstance(first, Decimal):
        return -int(first.as_tuple().exponent)
    return first if isinstance(first, int) else 0


def _places_of(value: Any, spec: str) -> int | None:
    """The decimals that a format keeps, or None if it does not round."""
    found = _PRECISION.search(spec)
    if not found or not found[0] or not _has_fraction(value):
        return None
    precision, kind = int(found[1] or _DEFAULT_PRECISION), found[2].lower()
    if kind in ("f", "%"):
        return precision + 2 * (kind == "%")
    exponent = math.floor(math.log10(abs(value))) if value else 0
    return precision - exponent - (kind != "e")
