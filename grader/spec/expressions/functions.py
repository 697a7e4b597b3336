"""What expressions can call. Arithmetic is exact, and a slip such as `9^9^9` is refused."""

import math
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sized
from decimal import Decimal
from fractions import Fraction
from typing import Any

MAX_ITEMS = 1_000_000
MAX_BITS = 13_300  # Python refuses to print integers much longer.
MAX_PRIME = 10**14
METHODS = frozenset(
    {"count", "endswith", "index", "isalnum", "isalpha", "isdigit", "islower", "isupper"}
    | {"lower", "split", "startswith", "strip", "upper"}
)
ANSWER_FIELDS = ("text", "lines", "words", "numbers")
_NUMBER = re.compile(r"(?:(?<![0-9])-)?[0-9]+(?:\.[0-9]+)?")


class TooLarge(Exception):
    pass


class Record(dict[str, Any]):
    """A row. To expressions it is also the sequence of its values: `for u, v in edges`."""

    def __iter__(self) -> Iterator[Any]:
        return iter(self.values())

    def __contains__(self, value: object) -> bool:
        return value in self.values()


class Absent:
    """The value of a part that this input lacks: false, and neither above nor below anything."""

    def __bool__(self, *_: object) -> bool:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = __bool__


ABSENT = Absent()


def answer_record(printed: str) -> Record:
    """What `answer` means in an expression."""
    numbers = [
        Decimal(each) if "." in each or len(each) > 100 else int(each)
        for each in _NUMBER.findall(printed)
    ]
    values = printed, printed.splitlines(), printed.split(), numbers
    return Record(zip(ANSWER_FIELDS, values, strict=True))


def exact(value: Any) -> Any:
    if value is ABSENT:
        raise LookupError
    return Fraction(value) if isinstance(value, Decimal) else value


def field(owner: Any, name: str) -> Any:
    """`row.x`, or the column `rows.x`."""
    if isinstance(owner, Record):
        return owner.get(name, ABSENT)
    if isinstance(owner, list):
        return [value for item in owner if (value := field(item, name)) is not ABSENT]
    return ABSENT


def method(owner: Any, name: str) -> Any:
    if not isinstance(exact(owner), str | list | tuple) or not hasattr(owner, name):
        raise TypeError(f"{name}() does not apply to {owner!r}")
    return getattr(owner, name)


def _multiply(left: Any, right: Any) -> Any:
    for items, times in ((left, right), (right, left)):
        if isinstance(items, Sized) and len(items) * times > MAX_ITEMS:
            raise TooLarge
    return left * right


def _power(base: Any, exponent: Any) -> Fraction | int:
    base = Fraction(base)
    if (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(exponent) > MAX_BITS:
        raise TooLarge
    result = Fraction(base**exponent)
    return result.numerator if result.denominator == 1 else result


def _remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        raise TypeError("% needs numbers")
    return left % right


def _exactly(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: operation(exact(left), exact(right))


OPERATORS = {
    "Add": _exactly(operator.add),
    "Sub": _exactly(operator.sub),
    "Mult": _exactly(_multiply),
    "Div": _exactly(Fraction),
    "FloorDiv": _exactly(operator.floordiv),
    "Mod": _exactly(_remainder),
    "Pow": _exactly(_power),
    "BitAnd": _exactly(operator.and_),
    "BitOr": _exactly(operator.or_),
}


def _range(*ends: Any) -> range:
    numbers = range(*map(int, ends))
    if numbers[MAX_ITEMS:]:
        raise TooLarge
    return numbers


def _sum(values: Iterable[Any]) -> Any:
    return sum(map(exact, values))


def _tie(value: Any, places: int) -> bool:
    return bool(OPERATORS["Mult"](value, _power(10, places)) % 1 == Fraction(1, 2))


def _prime(number: int) -> bool:
    if number > MAX_PRIME:
        raise TooLarge
    return number > 1 and all(number % factor for factor in range(2, math.isqrt(number) + 1))


def _distinct(values: Iterable[Any]) -> bool:
    keys = [hashable(value) for value in values]
    return len(set(keys)) == len(keys)


def hashable(value: Any) -> Any:
    if isinstance(value, Record | list | tuple):
        return tuple(map(hashable, value))
    return frozenset(value) if isinstance(value, set) else value


def _connected(vertices: Iterable[Any], edges: Iterable[Any]) -> bool:
    neighbours: dict[Any, list[Any]] = {vertex: [] for vertex in vertices}
    for one, other, *_ in map(hashable, edges):
        neighbours[one].append(other)
        neighbours[other].append(one)
    waiting = list(neighbours)[:1]
    while waiting:
        waiting += neighbours.pop(waiting.pop(), [])
    return not neighbours


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "all": all,
    "any": any,
    "ceil": math.ceil,
    "connected": _connected,
    "distinct": _distinct,
    "enumerate": lambda values: list(enumerate(values)),
    "flat": lambda rows: [value for row in rows for value in row],
    "floor": math.floor,
    "gcd": math.gcd,
    "int": int,
    "len": len,
    "list": list,
    "max": max,
    "mean": lambda values: Fraction(_sum(items := list(values)), len(items)),
    "min": min,
    "prime": _prime,
    "range": _range,
    "reversed": lambda values: values[::-1],
    "set": lambda values: set(map(hashable, values)),
    "sorted": lambda values: sorted(values, key=hashable),
    "sqrt": lambda value: Fraction(math.sqrt(value)),
    "str": str,
    "sum": _sum,
    "tie": _tie,
    "zip": lambda *columns: list(zip(*columns, strict=False)),
}
