"""Pictures of the named values in an output, as data that a page or an API client draws."""

import math
import re
from collections.abc import Sequence
from itertools import chain
from typing import Literal

from pydantic import BaseModel, Field

from grader.spec.file.playground import Picture as Wish

NUMBER = r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?%?"
NUMBERS = re.compile(rf"[\[(]? *({NUMBER}(?:[,; ]+{NUMBER}(?![\w.]* *[:=]))*)")
MOST_TICKS = 6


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


class Bars(BaseModel):
    kind: Literal["bars"] = "bars"
    title: str
    bars: list[Mark]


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


Picture = Matrix | Bars | Curve


class Scale:
    """A range that holds 0 and the values, and ends at round numbers."""

    def __init__(self, texts: Sequence[str], *, rounded: bool = True) -> None:
        numbers = [0.0, *map(_number, texts)]
        self._low, self._high = min(numbers), max(numbers)
        if self._low == self._high:
            self._high = 1
        least = self._high / (MOST_TICKS - 1) - self._low / (MOST_TICKS - 1)
        power = 10.0 ** math.floor(math.log10(least))
        self._step = next(power * n for n in (1, 2, 5, 10, 20) if power * n >= least)
        if rounded:
            self._low = math.floor(self._low / self._step) * self._step
            self._high = math.ceil(self._high / self._step) * self._step

    def mark(self, text: str, name: str = "") -> Mark:
        share = (_number(text) - self._low) / (self._high - self._low)
        return Mark(name=name, text=text, share=min(1, max(0, share)))

    def ticks(self) -> list[Mark]:
        steps = range(round(self._low / self._step), round(self._high / self._step) + 1)
        return [self.mark(f"{count * self._step:g}") for count in steps]


def draw(title: str, wish: Wish, output: str) -> Picture:
    top = [str(wish.max)] if wish.max else []
    if wish.curve:
        return _curve(title, wish, output, top)
    rows = wish.matrix or [wish.bars]
    texts = {name: printed_values(output, name)[0] for row in rows for name in row}
    scale = Scale([*texts.values(), *top], rounded=False)
    marks = [[scale.mark(texts[name], name) for name in row] for row in rows]
    if wish.matrix:
        return Matrix(title=title, rows=wish.rows, columns=wish.columns, cells=marks)
    return Bars(title=title, bars=marks[0])


def _curve(title: str, wish: Wish, output: str, top: list[str]) -> Curve:
    heights = {name: printed_values(output, name) for name in wish.curve}
    counting = [str(n + 1) for n in range(max(map(len, heights.values())))]
    places = printed_values(output, wish.x) if wish.x else counting
    across, up = Scale(places), Scale([*chain(*heights.values()), *top])

    def points(texts: list[str]) -> list[Point]:
        return [
            Point(x=across.mark(x), y=up.mark(y))
            for x, y in zip(places, texts, strict=False)
            if re.fullmatch(NUMBER, x) and re.fullmatch(NUMBER, y)
        ]

    area = wish.area
    return Curve(
        title=title,
        x_name=wish.x or "",
        x_ticks=across.ticks(),
        y_ticks=up.ticks(),
        zero=up.mark("0").share,
        series=[Series(name=name, points=points(texts)) for name, texts in heights.items()],
        area=up.mark(printed_values(output, area)[0], area) if area else None,
    )


def printed_values(output: str, name: str) -> list[str]:
    """The numbers after `NAME=` or `NAME:`; failing that, the words there."""
    label = rf"{re.escape(name)} *[:=] *(.*)"
    found = re.search(rf"(?m)^ *{label}", output) or re.search(rf"(?<!\w){label}", output)
    if found is None:
        return ["–"]
    numbers = NUMBERS.match(found[1])
    return re.findall(NUMBER, numbers[1]) if numbers else [found[1].strip()]


def _number(text: str) -> float:
    """What is not a number of a size that can be drawn lies at 0."""
    number = float(text.rstrip("%")) if re.fullmatch(NUMBER, text) else 0
    return number if 1e-300 < abs(number) < 1e300 else 0
