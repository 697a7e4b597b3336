"""VPL's four matchers."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import islice
from typing import TypeVar

from grader.cases.case import Evaluator
from grader.cases.matching import numbers
from grader.cases.matching.kind import Kind, kind_of, pattern_and_flags, quoted_text
from grader.cases.matching.spaced import recognise_spaced
from grader.cases.matching.strict import recognise
from grader.cases.text import encode, trim, without_carriage_returns
from grader.errors import GraderError

Matcher = Callable[[bytes], bool]
Token = TypeVar("Token")

_WORD_BYTES = bytes(
    byte if byte >= 0x80 or chr(byte).isalnum() else ord(" ") for byte in range(256)
).lower()
_GIOTES_ESCAPES = {"\\n": "\n", "\\t": "\t", "\\r": "\r", "\\\\": "\\"}


def matches(
    expected: str, printed: str | bytes, *, evaluator: Evaluator = Evaluator.BIOTES
) -> bool:
    """Whether VPL would pass a program's whole output, given one `output=` value.

    >>> matches("Total: 3", "The total = 3\\n"), matches('"Total: 3"', "The total = 3\\n")
    (True, False)

    Raises `GraderError` for a regular expression that is invalid or too costly to match.
    """
    output = encode(printed) if isinstance(printed, str) else printed
    return _matcher(expected, evaluator)(without_carriage_returns(output))


def why_invalid(value: str, evaluator: Evaluator) -> str | None:
    try:
        if kind_of(value) is Kind.REGEX:
            _matcher(value, evaluator)
    except GraderError as error:
        return str(error)
    return None


def words_in(text: bytes) -> list[bytes]:
    return text.translate(_WORD_BYTES).split()


def as_giotes_reads(pattern: str) -> str:
    return re.sub(r"\\[ntr\\]", lambda escape: _GIOTES_ESCAPES[escape[0]], pattern)


@lru_cache(maxsize=1024)
def _matcher(value: str, evaluator: Evaluator) -> Matcher:
    evaluator = Evaluator(evaluator)  # A caller of `matches` may give its name.
    # As in a file, which has LFs: a value that was read from one holds no CR.
    value = value.replace("\r", "")
    kind = kind_of(value)
    only_ending = trim(value).startswith("*")
    if kind is Kind.EXACT:
        return partial(_matches_exactly, encode(quoted_text(value)), only_ending)
    if kind is Kind.REGEX:
        return _regex_matcher(value, evaluator)
    if kind is Kind.NUMBERS:
        return _NumbersMatcher(encode(value), only_ending, evaluator)
    return partial(_ends_with_words, encode(value).strip(), words_in(encode(value)))


def _matches_exactly(text: bytes, only_ending: bool, printed: bytes) -> bool:
    if text and not text.endswith(b"\n"):
        printed = printed.removesuffix(b"\n")
    return printed.endswith(text) if only_ending else printed == text


def _ends_with_words(text: bytes, words: list[bytes], printed: bytes) -> bool:
    return printed.strip() == text or _last(len(words), words_in, printed) == words


def _last(count: int, split: Callable[[bytes], Iterable[Token]], printed: bytes) -> list[Token]:
    """The last tokens, found without splitting all of a long output."""
    size = 16 * (count + 1)
    while True:
        # The cut may fall inside a token, so it needs one to spare.
        tokens = list(split(printed[-size:]))
        if len(tokens) > count or size >= len(printed):
            return tokens[max(len(tokens) - count, 0) :]
        size *= 4


class _NumbersMatcher:
    def __init__(self, text: bytes, only_ending: bool, evaluator: Evaluator) -> None:
        self._split = partial(numbers.numbers_in, evaluator=evaluator)
        self._expected = list(self._split(text))
        self._only_ending = only_ending
        # To GIOTES, blanks after a lone sign matter.
        self._plain = text.strip() if text.strip()[-1:].isdigit() else b""

    def _is_spelt_alike(self, printed: bytes) -> bool:
        """Far quicker than reading the numbers, and true of most right answers."""
        return printed == self._plain or (
            len(printed) < 2 * len(self._plain) and printed.split() == self._plain.split()
        )

    def __call__(self, printed: bytes) -> bool:
        if self._plain and self._is_spelt_alike(printed.strip()):
            return True
        count = len(self._expected)
        found = (
            iter(_last(count, self._split, printed)) if self._only_ending else self._split(printed)
        )
        agreeing = 0
        for expected, number in zip(self._expected, islice(found, count), strict=False):
            if not numbers.equal(expected, number):
                return False
            agreeing += 1
        return agreeing == count and next(found, None) is None


def _regex_matcher(value: str, evaluator: Evaluator) -> Matcher:
    pattern, flags = pattern_and_flags(value)
    if unknown := flags.strip("im "):
        raise GraderError(
            f"VPL takes {trim(value)[:60]!r} for a regular expression, with {unknown[0]!r} as a "
            "flag, and stops. The only flags are i and m; if it is text, put it in double quotes."
        )
    if evaluator is Evaluator.GIOTES:
        pattern = as_giotes_reads(pattern)
    lines = None if flags else recognise(pattern) or recognise_spaced(pattern)
    if lines:
        return lambda printed: lines.search(printed.partition(b"\0")[0])
    # Generated suites never need the engine, so it is loaded late.
    from grader.cases.matching.regex import Regex

    return Regex(encode(pattern), ignore_case="i" in flags, multiline="m" in flags).search
