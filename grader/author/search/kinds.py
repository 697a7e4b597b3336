"""The kinds of answer that an exercise has, such as "yes" and "no"."""

from collections import Counter
from collections.abc import Collection, Hashable

from grader.author.fairness.answer import Answer
from grader.author.fairness.numbers import NUMBER
from grader.cases.case import Input

FEW_KINDS = 4  # Up to so many, each gets large inputs of its own.
_MOST_KINDS = 12
_COMMON = 5


def kinds_of(answers: Collection[Answer]) -> dict[Input, Hashable]:
    """An answer's text, if there are few; or else its wording, without its numbers."""
    if len({answer.printed for answer in answers}) <= _MOST_KINDS:
        return {answer.given: answer.printed for answer in answers}
    wordings = {answer.given: _wording(answer.printed) for answer in answers}
    counts = Counter(wordings.values())
    if len(counts) > _MOST_KINDS:  # It repeats words of the input.
        counts = Counter(dict(each for each in counts.most_common(4) if each[1] >= _COMMON))
    return {given: wording if wording in counts else None for given, wording in wordings.items()}


def _wording(printed: str) -> frozenset[str]:
    return frozenset(NUMBER.sub("0", printed[:500]).split()[:40])
