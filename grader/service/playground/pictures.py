"""Pictures of the named values in an output, as data that a page or an API client draws."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import Literal

from pydantic import BaseModel, Field

from grader.service.playground.readings import Reading, readings
from grader.spec.file.playground import Picture as Wish

MOST_TICKS = 6
NOT_PRINTED = Reading("–", None)


class Mark(BaseModel):
    name: str = ""
    text: str = Field(description="As printed, such as `66.67%` or `undefined`.")
    share: float = Field(description="Its place on the picture's scale, from 0 to 1.")


class Matrix(BaseModel):
    kind: Literal["matrix"] = "matrix"
    title: str
    rows: list[str]
    columns: list[str]
    cells: list[list[Mark]]
    zero: float = Field(description="Where 0 lies on the scale.")


class Bars(BaseModel):
    kind: Literal["bars"] = "bars"
    title: str
    bars: list[Mark]
    zero: float = Field(description="Where 0 lies on the scale. Each bar starts there.")


class Point(BaseModel):
    x: Mark
    y: Mark


class Series(BaseModel):
    name: str
    points: list[Point]


class Curve(BaseModel):
    kind: Literal["curve"] = "curve"
    title: str
    x_name: str
    x_ticks: list[Mark]
    y_ticks: list[Mark]
    zero: float = Field(description="Where 0 lies on the vertical scale.")
    series: list[Series]
    area: Mark | None = Field(description="The printed area under the last series.")
    point: Point | None = Field(description="The printed point to mark.")


Picture = Matrix | Bars | Curve


class Scale:
    """A range that holds 0 and the values, and ends at round numbers."""

    def __init__(self, values: Sequence[Reading], *, rounded: bool = True) -> None:
        numbers = [0.0, *(value.number or 0 for value in values)]
        self._low, self._high = min(numbers), max(numbers)
        if self._low == self._high:
            self._high = 1
        least = self._high / (MOST_TICKS - 1) - self._low / (MOST_TICKS - 1)
        power = 10.0 ** math.floor(math.log10(least))
        self._step = next(power * n for n in (1, 2, 5, 10, 20) if power * n >= least)
        if rounded:
            self._low = math.floor(self._low / self._step) * self._step
            self._high = math.ceil(self._high / self._step) * self._step

    def mark(self, value: Reading, name: str = "") -> Mark:
        share = ((value.number or 0) - self._low) / (self._high - self._low)
        return Mark(name=name, text=value.text, share=min(1, max(0, share)))

    def ticks(self) -> list[Mark]:
        steps = range(round(self._low / self._step), round(self._high / self._step) + 1)
        places = (count * self._step for count in steps)
        return [self.mark(Reading(f"{place:g}", place)) for place in places]

    @property
    def zero(self) -> float:
        return self.mark(Reading("0", 0)).share


def draw(title: str, wish: Wish, output: str) -> Picture:
    top = [Reading("", wish.max)] if wish.max else []
    if wish.curve:
        return _curve(title, wish, output, top)
    rows = wish.matrix or [wish.bars]
    values = {name: _one(output, name) for row in rows for name in row}
    scale = Scale([*values.values(), *top], rounded=False)
    marks = [[scale.mark(values[name], name) for name in row] for row in rows]
    if wish.matrix:
        return Matrix(
            title=title, rows=wish.rows, columns=wish.columns, cells=marks, zero=scale.zero
        )
    return Bars(title=title, bars=marks[0], zero=scale.zero)


def missing_labels(wish: Wish, output: str) -> list[str]:
    """Those that the picture names and the output lacks."""
    labels = [*chain(*wish.matrix), *wish.bars, *wish.curve, *wish.point, wish.x, wish.area]
    return [label for label in labels if label and not readings(output, label)]


def _curve(title: str, wish: Wish, output: str, top: list[Reading]) -> Curve:
    heights = {name: readings(output, name, several=True) for name in wish.curve}
    counting = [Reading(str(n + 1), n + 1) for n in range(max(map(len, heights.values())))]
    places = readings(output, wish.x, several=True) if wish.x else counting
    marked = [_one(output, label) for label in wish.point]
    across, up = Scale([*places, *marked[:1]]), Scale([*chain(*heights.values(), marked[1:], top)])

    def points(xs: list[Reading], ys: list[Reading]) -> list[Point]:
        return [
            Point(x=across.mark(x), y=up.mark(y))
            for x, y in zip(xs, ys, strict=False)
            if x.number is not None and y.number is not None
        ]

    return Curve(
        title=title,
        x_name=wish.x or "",
        x_ticks=across.ticks(),
        y_ticks=up.ticks(),
        zero=up.zero,
        series=[Series(name=name, points=points(places, ys)) for name, ys in heights.items()],
        area=up.mark(_one(output, wish.area), wish.area) if wish.area else None,
        point=next(iter(points(marked[:1], marked[1:])), None),
    )


def _one(output: str, label: str) -> Reading:
    return next(iter(readings(output, label)), NOT_PRINTED)
