"""Times as Moodle spells them out, in any language that Babel knows."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from grader.course.times import parse_time
from grader.submission.naming import words

_CLOCK = r"(?<!\d)(\d\d?)\s?[:h.]\s?(\d\d)(?::\d\d)?(?![\d.:])"
_YEAR = r"(?<!\d)\d{4}(?!\d)"
_LIKELIEST = ("en", "pt", "es", "fr", "it", "de")


def holds_time(text: str) -> bool:
    return bool(re.search(_YEAR, text) and re.search(_CLOCK, text))


class _Names(NamedTuple):
    """One language's words, each with a space on either side."""

    months: Mapping[str, int]
    weekdays: Mapping[str, int]
    hours: Mapping[str, int]  # What the halves of the day add.


class DateReader:
    """Reads the times of one file, and so tries first the language that read the last one."""

    def __init__(self) -> None:
        self._languages: dict[str, _Names] = {}
        self._last = _LIKELIEST[0]

    def read(self, text: str) -> datetime | None:
        """None unless it can be read in one way only, which `03/02/2026 10:00` cannot."""
        with suppress(ValueError):
            return parse_time(text)
        if not holds_time(text):
            return None
        for language in self._candidates():
            if language not in self._languages:
                self._languages[language] = _names_in(language)
            if time := _read(text, self._languages[language]):
                self._last = language
                return time
        return None

    def _candidates(self) -> Iterator[str]:
        from babel.localedata import locale_identifiers

        yield from (self._last, *_LIKELIEST)
        yield from sorted(name for name in locale_identifiers() if name.isalpha())


def _spaced(text: str) -> str:
    return f" {' '.join(words(re.sub(r'[0-9]+', ' ', text)))} "


def _names_in(language: str) -> _Names:
    from babel import Locale

    locale = Locale(language)

    def spellings(contexts: Mapping[str, Mapping[str, Mapping[int, str]]]) -> dict[str, int]:
        return {
            _spaced(name): number
            for context in ("format", "stand-alone")
            for width in ("wide", "abbreviated")
            for number, name in contexts[context][width].items()
            if not re.search(r"\d", name)
        }

    halves = locale.day_periods["format"]["abbreviated"]
    hours = {" am ": 0, " pm ": 12, " a m ": 0, " p m ": 12}
    hours |= {_spaced(halves[half]): add for half, add in (("am", 0), ("pm", 12)) if half in halves}
    return _Names(spellings(locale.months), spellings(locale.days), hours)


def _read(text: str, names: _Names) -> datetime | None:
    """The weekday must agree, which tells apart languages that share a month's name."""
    clock = list(re.finditer(_CLOCK, text))[-1]
    rest = f"{text[: clock.start()]} {text[clock.end() :]}"
    spaced, numbers = _spaced(rest), [int(number) for number in re.findall(r"\d+", rest)]
    weekdays = {number for name, number in names.weekdays.items() if name in spaced}
    months = {number for name, number in names.months.items() if name in spaced}
    if len(numbers) == 3 and numbers[0] > 31 and weekdays:  # The year first leaves no doubt.
        months = {numbers.pop(1)}
    if len(numbers) != 2:
        return None
    hour, minute = int(clock[1]), int(clock[2])
    hour = next((hour % 12 + add for name, add in names.hours.items() if name in spaced), hour)
    # Without a weekday, a word that this language does not explain may be another language's.
    unexplained = [word for word in spaced.split() if word[2:] and f" {word} " not in names.months]
    times = []
    for month in months:
        with suppress(ValueError):
            time = datetime(max(numbers), month, min(numbers), hour, minute)
            if time.weekday() in weekdays or not unexplained:
                times.append(time)
    return times[0] if len(times) == 1 else None
