"""Telling a program's prompts from its answers, by what it has printed each time that it waits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from grader.cases.case import Case
from grader.cases.matching.expected import readable
from grader.cases.text import decode, encode
from grader.judge.answers import lines_of
from grader.run.execution import Execution

_ASKING = (":", "?", ">", "=")
_LONGEST_PROMPT = 200


class Observed(NamedTuple):
    """A case, and a run of it in which each line of input waited until the program did."""

    case: Case
    execution: Execution

    def before_reads(self) -> list[list[str]]:
        """The lines printed before each read. The last has no line end, and may be empty."""
        printed = self.execution.stdout
        spans = pairwise((0, *self.execution.pauses))
        return [decode(printed[start:end]).split("\n") for start, end in spans]


def may_have_prompts(case: Case, execution: Execution) -> bool:
    """Whether the output holds every line of an answer, in order, with other text between them."""
    printed = decode(execution.stdout)
    return any(_holds_in_order(printed, lines) for lines in _answers(case))


def prompts_in(runs: Sequence[Observed]) -> set[str]:
    """A pattern for each prompt. No text that could be a line of the answer is one."""
    found, before_every_read = set(), []
    for run in runs:
        words = set(run.case.input.split())
        for number, (*ended, unended) in enumerate(run.before_reads()):
            last = unended if unended.strip() else next(filter(str.strip, reversed(ended)), "")
            if _has_words(unended) or last.rstrip().endswith(_ASKING):
                found.add(_pattern(last, words))
            if number == 0:  # Nothing has been read, so nothing is an answer yet.
                found.update(_pattern(line, set()) for line in [*ended, unended])
            else:
                before_every_read.append(last.strip())
    # A line that asks nothing is a prompt if the same words come before every read.
    if len(runs) > 1 and len(before_every_read) > 3 and len(set(before_every_read)) == 1:
        found.update(map(re.escape, filter(_has_words, before_every_read)))
    answers = {line for run in runs for lines in _answers(run.case) for line in lines}
    return {one for one in found if one and not any(re.match(one, line) for line in answers)}


def without_prompts(execution: Execution, prompts: Iterable[str]) -> Execution:
    """The run as if the program had printed none of them at the start of a line."""
    any_prompt = "|".join(sorted(prompts, key=lambda pattern: (-len(pattern), pattern)))
    pattern = rf"(?:^[ \t]*\n)?^(?:[ \t]*(?:{any_prompt})[ \t]*\n?)+"
    printed = re.sub(pattern, "", decode(execution.stdout), flags=re.M)
    return replace(execution, stdout=encode(printed))


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _answers(case: Case) -> Iterator[list[str]]:
    return (lines_of(readable(value)) for value in case.outputs)


def _holds_in_order(printed: str, lines: list[str]) -> bool:
    position = 0
    for line in lines:
        if (start := printed.find(line, position)) < 0:
            return False
        position = start + len(line)
    return True


def _pattern(prompt: str, input_words: set[str]) -> str:
    """The prompt with any number in place of each, and any word in place of one that was read."""
    pieces = re.split(r"(\w+)", prompt.strip())
    if len(prompt) > _LONGEST_PROMPT:
        return ""
    return "".join(
        r"\d+"
        if piece.isdigit()
        else r"\w+"
        if piece in input_words and piece.isalnum()
        else re.escape(piece)
        for piece in pieces
    )
