"""Right answers as `output=` values, and outputs as lines and fingerprints."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from grader.cases.case import Case
from grader.cases.matching.expected import strict_outputs
from grader.cases.matching.strict import tidy
from grader.cases.text import decode, encode, split_lines, without_carriage_returns
from grader.judge.exercise import Match, Rules

# What hides a generated case in stock VPL. Our reports say so in the student's language instead.
HIDDEN_MESSAGE = "This case is hidden."


def rules_for_other(cases: Sequence[Case], rules: Rules) -> Rules:
    """A generated suite's rules, for cases that were edited or that take its place.

    A suite with no generated case left is a plain one, whose programs are built as VPL builds them.
    """
    is_generated = any(case.fail_message == HIDDEN_MESSAGE for case in cases)
    return replace(rules, practice=(), checks_memory=rules.checks_memory and is_generated)


def outputs_for(texts: Sequence[str], rules: Rules) -> tuple[str, ...]:
    """The `output=` values of a case whose right answers are these texts, the reference's first.

    A tolerance or a checker has no form in a `.cases` file, so its cases hold the exact answers.
    """
    ending = rules.match is Match.ENDING
    return tuple(
        dict.fromkeys(value for text in texts for value in strict_outputs(text, ending=ending))
    )


def lines_of(text: str) -> list[str]:
    """The lines that count: no CR, no spaces at a line's end, no blank lines at the end."""
    return split_lines(_tidied(text))


def fingerprint(text: str) -> str:
    """Equal for texts with the same lines."""
    return checksum(encode(_tidied(text)))


def checksum(data: bytes) -> str:
    """Tells apart data that differs by accident. Unlike `hashlib`, `zlib` loads at once."""
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def _tidied(text: str) -> str:
    return tidy(decode(without_carriage_returns(encode(text))) if "\r" in text else text)
