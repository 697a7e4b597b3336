"""From a right answer to `output=` values, and from a value to text for a person."""

from functools import lru_cache

from grader.cases.matching.kind import Kind, kind_of, pattern_and_flags, quoted_text
from grader.cases.matching.strict import (
    StrictLines,
    looks_like_tag,
    recognise,
    strict_pattern,
    tidy,
)
from grader.cases.text import decode, encode, trim, without_carriage_returns


def strict_outputs(text: str, *, ending: bool = False) -> tuple[str, ...]:
    """Values that pass `text` alone, but for spaces at a line's end and blank lines at the end.

    With `ending`, prompts may come first. The exact value adds nothing to the pattern; it is
    there because VPL shows the first value when a case fails.
    """
    text = tidy(decode(without_carriage_returns(encode(text))))
    pattern = f"/{strict_pattern(text, ending=ending)}/"
    if any(map(looks_like_tag, text.split("\n")[1:])):
        return (pattern,)
    return f'"{text}"', pattern


def readable(value: str) -> str:
    """What to show as the expected output. A pattern of the instructor's own is shown as it is."""
    kind = kind_of(value)
    if kind is Kind.EXACT:
        return quoted_text(value)
    if lines := strict_lines_of(value):
        return decode(lines.text)
    return trim(trim(value).removeprefix("*")) if kind is Kind.NUMBERS else trim(value)


@lru_cache(maxsize=1024)
def strict_lines_of(value: str) -> StrictLines | None:
    """What a pattern from `strict_outputs` asks for; None for any other value."""
    if kind_of(value) is not Kind.REGEX:
        return None
    pattern, flags = pattern_and_flags(value)
    return None if flags else recognise(pattern)
