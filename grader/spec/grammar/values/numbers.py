"""Whole numbers and decimals."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.spec.expressions.expression import Scope
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.habits import Habits, Shape
from grader.spec.grammar.node import Bounds, Drawn
from grader.spec.grammar.problem import Invalid, Stuck
from grader.spec.grammar.values.number_styles import NumberStyle, mixed_style
from grader.spec.grammar.values.value import HIGHEST, LOWEST, Style, Value

INTEGER = re.compile(r"[+-]?[0-9]{1,4300}")
DECIMAL = re.compile(r"[+-]?[0-9]{1,4000}(?:\.([0-9]{1,300}))?")
COMBINING_RATES = (0.0,) * 6 + (0.15, 0.5)
TINY_REACHES = (2, 5, 5, 12)
STEPS = (1, 1, 1, 2, 3, 10)


class Number(Value):
    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.family = self.kind

    def ends(self, scope: Scope, places: int = 0) -> tuple[int, int]:
        low, high = self.bounds.whole(scope, places)
        if low > high:
            raise Stuck(f"{self.bounds.low.place}: the range of {self.name} is empty")
        return low, high

    def even_units(self, habits: Habits, scope: Scope, places: int = 0) -> int:
        low, high = self.ends(scope, places)
        if habits.shape is not Shape.TINY or habits.retries:
            return habits.rng.randint(low, high)
        unit, centre = int(10**places), max(low, min(0, high))
        reach = habits.of("reach", lambda habits: habits.rng.choice(TINY_REACHES))
        first, last = max(-((centre - low) // unit), -reach), min((high - centre) // unit, reach)
        return centre + unit * habits.rng.randint(first, last)

    def units_style(self, habits: Habits, places: int) -> NumberStyle:
        def make(habits: Habits) -> NumberStyle:
            numbers = [c for c in habits.constants if not isinstance(c, str)]
            favoured = [round(number * 10**places) for number in numbers]
            return mixed_style(habits, favoured, 10**places)

        style = habits.shared((self.kind, places), make)

        def draw(low: int, high: int) -> int:
            for _ in range(3):
                if low <= (number := style(low, high)) <= high:
                    return number
            return habits.rng.randint(low, high)

        return draw

    def nearest_units(self, wish: Any, scope: Scope, places: int) -> int:
        low, high = self.ends(scope, places)
        if not isinstance(wish, int | float | Decimal):
            return high if wish is HIGHEST else low if wish is LOWEST else max(low, min(0, high))
        units = (wish if isinstance(wish, int) else Fraction(wish)) * 10**places
        return max(low, min(round(units), high))


class Integer(Number):
    kind = "int"

    def __init__(self, bounds: Bounds, digits: int) -> None:
        super().__init__(bounds)
        self.digits = digits
        self.is_count = False  # Set when a later part takes its length from this number.
        self.is_domain = False  # Set when a list's values range up to it, as a graph's vertices do.

    def style(self, habits: Habits) -> Style:
        """Now and then a sum or a difference of earlier values: a pair that meets a target."""
        draw, rng, seen = self.units_style(habits, 0), habits.rng, habits.seen[self.family]
        rate = rng.choice(COMBINING_RATES)

        def value(scope: Scope) -> int:
            low, high = self.ends(scope)
            if rate and len(seen) > 1 and rng.random() < rate:
                first = rng.choice((seen[0], rng.choice(seen))) * rng.choice((1, 1, 1, -1))
                if low <= (number := first + rng.choice((1, -1, -1)) * rng.choice(seen)) <= high:
                    return int(number)
            return draw(low, high)

        return value

    def draw(self, habits: Habits, scope: Scope) -> tuple[str, int]:
        # Items meet only in a domain that is about as small as their list.
        if not (
            self.is_count
            or (self.is_domain and (habits.shape is not Shape.ANY or habits.rng.random() < 0.7))
        ):
            if habits.counting and not habits.retries and "index" in scope:
                return self._counted(habits, scope)
            return super().draw(habits, scope)
        low, high = self.ends(scope)
        earlier = habits.seen.setdefault("counts", [])
        count = habits.count(low, high)
        if (
            earlier
            and habits.shape is Shape.ANY
            and habits.rng.random() < 0.15
            and low <= earlier[-1] <= high
        ):
            count = earlier[-1]  # A square matrix, or two lists of one length.
        earlier.append(count)
        return self.show(count), count

    def draw_many(self, count: int, habits: Habits, scope: Scope) -> list[Drawn]:
        """The largest inputs are mostly whole numbers, and this draws them ten times as fast."""
        if habits.shape not in (Shape.EVEN, Shape.DESCENDING) or self.is_count or self.is_domain:
            return super().draw_many(count, habits, scope)
        low, high = self.ends(scope)
        span, bits = high - low + 1, habits.rng.getrandbits
        width = span.bit_length() + 16
        numbers = [low + (bits(width) * span >> width) for _ in range(count)]
        return list(zip(map(self.show, numbers), numbers, strict=True))

    def _counted(self, habits: Habits, scope: Scope) -> tuple[str, int]:
        """Two fields with one range count a step apart, which makes a graph one long path."""
        low, high = self.ends(scope)
        first = habits.of(self.bounds.key, lambda _: self)
        number = min(low + (self is not first) + scope["index"] % max(high - low, 1), high)
        return self.show(number), number

    def plain(self, habits: Habits, scope: Scope) -> int:
        return self.even_units(habits, scope)

    def nearest(self, wish: Any, habits: Habits, scope: Scope) -> int:
        return self.nearest_units(wish, scope, 0)

    def parse(self, cursor: Cursor, scope: Scope) -> int:
        token = cursor.token()
        if not INTEGER.fullmatch(token):
            raise Invalid("not_integer", value=token)
        low, high = self.bounds.whole(scope)
        if not low <= int(token) <= high:
            raise Invalid("range", value=token, low=low, high=high)
        if len(token) < self.digits:
            raise Invalid("digits", value=token, digits=self.digits)
        return int(token)

    def show(self, value: Any) -> str:
        return str(value).zfill(self.digits)

    def simpler(self, value: int) -> Iterator[int]:
        yield from _simpler_units(value)

    def nearby(self, value: int, habits: Habits) -> int:
        step = habits.rng.choice(STEPS)
        if not self.is_count and habits.rng.random() < 0.3:
            step = habits.rng.getrandbits(habits.rng.randint(1, value.bit_length() + 3))
        elif not self.is_count and habits.constants and habits.rng.random() < 0.25:
            stride = habits.rng.choice(habits.constants)
            step = stride if isinstance(stride, int) else step
        return habits.rng.choice(
            (value + step, value - step) * 3 + (-value, value * 2, value // 2, round(value, -2))
        )


class Real(Number):
    kind = "decimal"

    def __init__(self, bounds: Bounds, places: tuple[int, int], *, reads_whole: bool) -> None:
        super().__init__(bounds)
        self.fewest, self.most = places
        self._fewest_read = 0 if reads_whole else self.fewest

    def style(self, habits: Habits) -> Style:
        draw = self.units_style(habits, self.most)
        pick = habits.weighted(range(self.fewest, self.most + 1))
        coarse = habits.rng.random() < 0.4  # Round to the places, rather than pad to them.

        def value(scope: Scope) -> Decimal:
            low, high = self.ends(scope, self.most)
            units, places = draw(low, high), pick()
            rounded = round(units, places - self.most) if coarse else units
            return self._written(rounded if low <= rounded <= high else units, places)

        return value

    def plain(self, habits: Habits, scope: Scope) -> Decimal:
        return self._written(self.even_units(habits, scope, self.most), self.fewest)

    def nearest(self, wish: Any, habits: Habits, scope: Scope) -> Decimal:
        places = _places(wish) if isinstance(wish, Decimal) else 0
        return self._written(self.nearest_units(wish, scope, self.most), max(places, self.fewest))

    def _written(self, units: int, wanted: int) -> Decimal:
        """With the wanted places, or more if the value needs them."""
        places = self.most
        while places > wanted and units % 10 == 0:
            units, places = units // 10, places - 1
        return Decimal(f"{units}e-{places}")

    def parse(self, cursor: Cursor, scope: Scope) -> Decimal:
        token = cursor.token()
        if not (found := DECIMAL.fullmatch(token)):
            raise Invalid("not_decimal", value=token)
        places = len(found[1] or "")
        if not self._fewest_read <= places <= self.most:
            raise Invalid("places", value=token, low=self._fewest_read, high=self.most)
        low, high = self.bounds.whole(scope, self.most)
        if not low <= int(token.replace(".", "")) * 10 ** (self.most - places) <= high:
            ends = [self.show(self._written(end, self.fewest)) for end in (low, high)]
            raise Invalid("range", value=token, low=ends[0], high=ends[1])
        return Decimal(token)

    def show(self, value: Any) -> str:
        return f"{value:f}"

    def simpler(self, value: Decimal) -> Iterator[Decimal]:
        places = _places(value)
        units = int(self.show(value).replace(".", ""))
        yield from map(Decimal, (0, 1))
        for fewer in range(places):
            kept = units // 10 ** (places - fewer)
            yield from (Decimal(f"{kept + up}e-{fewer}") for up in (0, 1))
        yield from (Decimal(f"{simple}e-{places}") for simple in _simpler_units(units))

    def nearby(self, value: Decimal, habits: Habits) -> Decimal:
        step = Decimal(f"{habits.rng.choice(STEPS)}e-{habits.rng.randint(0, self.most)}")
        return habits.rng.choice((value + step, value - step) * 3 + (-value, value / 2))


def _places(value: Decimal) -> int:
    return max(0, -int(value.as_tuple().exponent))


def _simpler_units(number: int) -> Iterator[int]:
    size, sign = abs(number), -1 if number < 0 else 1
    digits = str(size)
    half = len(digits) // 2
    smaller = [0, 1, 2, int(digits[: half or 1]), int(digits[half:]), size // 10, size // 2]
    smaller += [round(size - 5 * 10 ** (len(digits) - 2), 1 - len(digits)) if half else 0]
    smaller += [size - size // 4, size - size // 16, size - 2, size - 1]
    if sign < 0:
        yield size
    yield from (sign * each for each in dict.fromkeys(smaller) if 0 <= each < size)
