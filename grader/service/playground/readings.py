"""Reading the values that an output prints after a label, however it writes numbers."""

import re
from typing import NamedTuple

_SIGN = r"[-+−]?(?:[^\w\s.,;:=(\[+-]|R\$)? ?[-+−]?"  # With a currency on either side of it.
_NUMBER = rf"{_SIGN}(?:\d+(?:[.,]\d+)*|\.\d+)(?:[eE][-+]?\d+)?%?"
_RUN = re.compile(rf"[\[(]? *({_NUMBER}(?:[,; ]+{_NUMBER}(?![\w.]* *[:=]))*)")
_GROUPED = r"[1-9]\d{{0,2}}(?:[{0}]\d{{3}})+(?:[{1}]\d+)?"


class Reading(NamedTuple):
    text: str  # As printed.
    number: float | None  # None for words, and for what is too large to draw.


def readings(output: str, label: str, *, several: bool = False) -> list[Reading]:
    """What follows `LABEL=` or `LABEL:`: numbers, or else words. Nothing if there is no label.

    Where `several` are expected and only commas stand between them, those separate.
    """
    pattern = rf"{re.escape(label)} *[:=] *(.*)"
    found = re.search(rf"(?m)^ *{pattern}", output) or re.search(rf"(?<!\w){pattern}", output)
    if found is None:
        return []
    if (run := _RUN.match(found[1])) is None:
        return [Reading(found[1].strip(), None)]
    texts = [text.strip() for text in re.findall(_NUMBER, run[1])]
    if several and len(texts) == 1:
        texts = texts[0].split(",")
    comma = _has_decimal_commas(output)
    return [Reading(text, _number(text, decimal_comma=comma)) for text in texts]


def _has_decimal_commas(output: str) -> bool:
    """The output's other numbers settle whether `1,500` is more than a thousand."""
    numbers = re.findall(r"\d+(?:[.,]\d+)+", output)
    return {_decimal_mark(digits) for digits in numbers} - {None} == {","}


def _decimal_mark(digits: str) -> str | None:
    """None if the number could be written either way, or has no mark."""
    possible = [
        mark
        for mark, group in (".,", ",.")
        if re.fullmatch(rf"\d*(?:[{mark}]\d+)?|{_GROUPED.format(group, mark)}", digits)
    ]
    return possible[0] if len(possible) == 1 else None


def _number(text: str, *, decimal_comma: bool) -> float | None:
    parts = re.fullmatch(r"([^\d.]*)([\d.,]+)([eE][-+]?\d+)?%?", text)
    if parts is None:
        return None
    before, digits, exponent = parts.groups("")
    mark = _decimal_mark(digits) or ("," if decimal_comma else ".")
    try:
        size = float(digits.replace("." if mark == "," else ",", "").replace(mark, ".") + exponent)
    except ValueError:
        return None
    if size >= 1e300:
        return None
    return (-size if set(before) & set("-−") else size) if size > 1e-300 else 0
