"""Arithmetic that carries the noise which another order of float operations would bring.

`Noise` moves each result that floats cannot be trusted to get exactly by a few units of its last
bit. Equal operands at one place in the code move alike, as they would in any program. At two places
they do not, since another formula need not meet them. A seed's two signs move in opposite ways.
`SinglePrecision` computes as a C program with `float` variables does.
"""

import functools
import math
import operator
import struct
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

SINGLE_ERROR, DOUBLE_ERROR = 2.0**-23, 2.0**-48
_SHORT_BITS = 22
_LARGEST_SINGLE = 3e38
_SUMS = ("add", "sub", "iadd", "isub")
_DIVISIONS = ("truediv", "itruediv")
_REMAINDERS = ("mod", "floordiv", "imod", "ifloordiv")
_REALS = (float, Decimal, Fraction)


def _comparison(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: compare(_seen(left), _seen(right))


class _Shaky:
    """An exact number that a program written with floats would hold only roughly.

    Its value stays exact, since the program may print it whole. Decisions see the error.
    """

    error = 0.0

    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def __hash__(self) -> int:
        return hash(_seen(self))

    def __int__(self) -> int:
        return int(_seen(self))

    def __floor__(self) -> int:
        return int(_seen(self) // 1)

    def __ceil__(self) -> int:
        return -int(-_seen(self) // 1)

    __trunc__ = __int__


_ShakyFraction = type("Fraction", (_Shaky, Fraction), {})
_ShakyDecimal = type("Decimal", (_Shaky, Decimal), {})


def _seen(value: Any) -> Any:
    if not isinstance(value, _Shaky):
        return value
    exact: Any = value
    return Fraction(*exact.as_integer_ratio()) + Fraction(value.error)


def exposed(value: Any) -> Any:
    """The value with its error in it, for a rounding to decide on."""
    if not isinstance(value, _Shaky):
        return value
    seen = _seen(value)
    return Decimal(seen.numerator) / seen.denominator if isinstance(value, Decimal) else seen


def _is_short(value: Any) -> bool:
    """Whether a float holds it exactly, with bits to spare, or an integer would."""
    if isinstance(value, int):
        return True
    if isinstance(value, _Shaky):
        return False
    return (math.frexp(value)[0] * 2**_SHORT_BITS).is_integer() or _is_whole(float(value))


def _is_whole(value: float) -> bool:
    return value.is_integer() and abs(value) < 2**53


def as_single(value: Any) -> Any:
    """The nearest single-precision float. Whole numbers stay, as programs keep them in integers."""
    if type(value) is not float or _is_whole(value) or not abs(value) < _LARGEST_SINGLE:
        return value
    return struct.unpack("f", struct.pack("f", value))[0]


def _is_steady(name: str, left: Any, right: Any, result: Any) -> bool:
    """Whether the usual ways to write this operation with floats all give the same."""
    if result == 0 and name not in _SUMS:
        return True
    if isinstance(left, _Shaky) or isinstance(right, _Shaky):
        return False
    if name in _SUMS:
        return not (left and right) or (_is_short(left) and _is_short(right))
    left, right = float(left), float(right)
    if name not in _DIVISIONS:
        return _is_short(getattr(operator, name)(left, right))
    quotient = left / right
    if not (_is_short(left) and _is_short(right)):
        return False
    return bool(quotient * right == left and quotient * 100 == left * 100 / right)


class Noise:
    """The hooks that rewritten code calls."""

    def __init__(self, seed: int, sign: int, error: float) -> None:
        self.nudges = 0
        self._seed, self._place = seed, 0
        self._error = sign * error

    def operate(self, name: str, left: Any, right: Any, place: int = 0) -> Any:
        self._place = place
        result = getattr(operator, name)(left, right)
        if type(result) is int or not isinstance(result, _REALS):
            return result
        if name in _REMAINDERS:
            if _is_short(left) and _is_short(right):
                return result
            return getattr(operator, name)(exposed(self._nudged(left, (left,), left)), right)
        return self._settled(name, left, right, result)

    def sum(self, items: Iterable[Any], /, start: Any = 0) -> Any:
        values = [start, *items]
        if type(total := functools.reduce(operator.add, values)) is int:
            return total
        return functools.reduce(functools.partial(self.operate, "add"), values)

    def fraction(self, *parts: Any) -> Any:
        result = Fraction(*parts)
        return self._settled("truediv", parts[0], parts[1], result) if parts[1:] else result

    def read(self, *arguments: Any) -> Any:
        """In place of `float`."""
        return float(*arguments)

    def computed(self, result: Any) -> Any:
        """The result of a library's function, such as a root or a mean."""
        if not isinstance(result, float) or not math.isfinite(result) or _is_short(result):
            return result
        return self._nudged(result, (result,), result)

    def _settled(self, name: str, left: Any, right: Any, result: Any) -> Any:
        try:
            if not math.isfinite(result) or _is_steady(name, left, right, result):
                return result
            is_ratio = name in _DIVISIONS and _is_short(left) and _is_short(right)
            scale = max(abs(float(left)), abs(float(right))) if name in _SUMS else result
            return self._nudged(
                result, (result,) if is_ratio else (left, right, self._place), scale
            )
        except (OverflowError, ZeroDivisionError):  # Beyond floats, so no program uses them here.
            return result

    def _nudged(self, result: Any, origin: tuple[Any, ...], scale: Any) -> Any:
        if isinstance(result, int):
            return result
        self.nudges += 1
        bits = hash((self._seed, *sorted(map(float, origin)))) >> 16
        direction = self._error if bits & 1 else -self._error
        error = direction * (1 + (bits >> 1 & 255) / 256) * abs(float(scale))
        if isinstance(result, float):
            return result + error
        shaky = (_ShakyDecimal if isinstance(result, Decimal) else _ShakyFraction)(result)
        shaky.error = error
        return shaky


class SinglePrecision(Noise):
    def __init__(self) -> None:
        super().__init__(0, 1, 0.0)

    def read(self, *arguments: Any) -> Any:
        return self.computed(float(*arguments))

    def computed(self, result: Any) -> Any:
        self.nudges += isinstance(result, _REALS)
        return as_single(result)

    def operate(self, name: str, left: Any, right: Any, place: int = 0) -> Any:
        result = getattr(operator, name)(left, right)
        return result if type(result) is int else self.computed(result)

    def fraction(self, *parts: Any) -> Any:
        return self.computed(Fraction(*parts))
