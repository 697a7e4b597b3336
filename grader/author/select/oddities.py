"""Inputs for mistakes that no small change to the reference resembles."""

import re
from collections.abc import Iterator, Sequence

from grader.spec.base import Inputs
from grader.spec.grammar.values.words import PLACEHOLDERS

# Separators, quotes and escapes to careless readers, and a key that every JavaScript object has.
_TRAPS = (",", ";", "'", '"', "\\", "%", "2", "4", "toString")
_FEWEST_ODD_WORDS = 8
_FEW_VALUES = range(3, 5)


def with_odd_words(inputs: Inputs, text: str) -> str | None:
    """Every other line gets a word that programs often take for something else, where one may."""
    rows = [line.split(" ") for line in text.split("\n")]
    leads = [row[0] for row in rows if len(row[0]) == 1 and row[0].isalpha()]
    next_letter = chr(ord(max(leads, default="a")) + 1)
    # A form holds the word that leads its line, which it then nearly equals.
    waiting = [next_letter, "{}.", "({})", "{},{}", *PLACEHOLDERS, *_TRAPS]
    placed = 0
    for row in rows[1::2]:
        if waiting and re.search(r"[^\W\d]", row[-1]):
            usual, row[-1] = row[-1], waiting.pop(0).replace("{}", row[0])
            if not inputs.could_draw("\n".join(map(" ".join, rows))):
                row[-1] = usual
            else:
                placed += 1
    return "\n".join(map(" ".join, rows)) if placed >= _FEWEST_ODD_WORDS else None


def lone_values(smallest: str, chosen: Sequence[str]) -> Iterator[str]:
    """Where a few counts may all be 0, each one alone, to expose a guard on the wrong ones."""
    values = smallest.split()
    if len(values) in _FEW_VALUES and set(values) == {"0"}:
        tried = {tuple(value != "0" for value in text.split()) for text in chosen}
        for position, zero in enumerate(re.finditer("0", smallest)):
            if tuple(other == position for other in range(len(values))) not in tried:
                yield f"{smallest[: zero.start()]}{position + 2}{smallest[zero.end() :]}"
