"""Mutants that read the input wrongly. Each is the reference itself, given a changed input."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from grader.author.mutants.edit import Topic
from grader.author.mutants.learners import InputSurvey

_LINE_CAPACITIES = (10, 100, 256)


class Misreading(NamedTuple):
    topic: Topic
    description: str
    of: Callable[[str], str]


def _replacing(pattern: str, new: str) -> Callable[[str], str]:
    return partial(re.compile(pattern, re.M).sub, new)


_COMMON = (
    Misreading(Topic.TEXT, "reads capitals as small letters", str.lower),
    Misreading(Topic.TEXT, "reads small letters as capitals", str.upper),
    Misreading(Topic.TEXT, "drops the spaces around a line", _replacing("^ +| +$", "")),
    Misreading(Topic.TEXT, "reads several spaces as one", _replacing("  +", " ")),
    Misreading(
        Topic.TEXT, "reads only a line's first word", _replacing(r"^(\S*[^\d\s]) .*", r"\1")
    ),
    Misreading(Topic.TEXT, "reads only a word's first letter", _replacing(r"([^\W\d])\w+", r"\1")),
    Misreading(Topic.TEXT, "reads four letters of a word", _replacing(r"([^\W\d]{4})\w+", r"\1")),
    Misreading(Topic.TEXT, "drops a mark after a word", _replacing(r"(?<=\S)[^\w\s](?!\S)", "")),
    Misreading(Topic.TEXT, "misreads accented letters", _replacing(r"[^\0-\x7f]", "??")),
    Misreading(Topic.SIGNS, "reads numbers without their sign", _replacing(r"(?<!\S)-(?=\d)", "")),
    Misreading(Topic.ROUNDING, "reads numbers as integers", _replacing(r"(?<=\d)\.\d+", "")),
    Misreading(Topic.ROUNDING, "reads one decimal", _replacing(r"(?<=\d\.\d)\d+", "")),
    Misreading(Topic.ROUNDING, "reads two decimals", _replacing(r"(?<=\d\.\d\d)\d+", "")),
)


def misreadings_for(texts: Sequence[str]) -> Iterator[Misreading]:
    """`texts` are some inputs, which show how long the lines get and what they hold."""
    yield from _COMMON
    survey = InputSurvey.of(texts) if texts else InputSurvey()
    for size in (*_LINE_CAPACITIES, survey.longest_line - 1):
        if 0 < size < survey.longest_line and survey.characters:
            cut = _replacing(f"^(.{{{size}}}).+", r"\1")
            yield Misreading(Topic.SIZE, f"reads only {size} characters of a line", cut)
    for character in survey.characters:
        unknown = _replacing(re.escape(character), "~")
        yield Misreading(Topic.TEXT, f"does not know the character {character!r}", unknown)
