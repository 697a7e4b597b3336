"""Keeping a constant answer from earning much."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from grader.author.fairness.oracle import Oracle
from grader.cases.case import Case, Input
from grader.cases.read import select_variation, variations_of
from grader.judge.result import GradeRange
from grader.judge.score import score

_OF_TWO, _OF_MANY = 0.6, 0.35
_CONSTANTS_TRIED = 3


class Constant(NamedTuple):
    score: float  # Out of 100.
    printed: str


def constant_score(oracle: Oracle, inputs: Sequence[Input], cases: Sequence[Case]) -> Constant:
    """The best grade of a program that prints nothing, or always one of the commonest answers."""
    counts = Counter(answer.printed for answer in oracle.answers(inputs) if not answer.fault)
    by_worth = sorted(counts, key=lambda text: (-counts[text], len(text)))
    best = Constant(0.0, "")
    for text in dict.fromkeys(["", *by_worth[:_CONSTANTS_TRIED]]):
        for variation in variations_of(cases) or [None]:
            own = select_variation(cases, variation)
            passed = [oracle.judge.accepts(case, text) for case in own]
            best = max(
                best, Constant(score(own, passed, GradeRange()), text), key=lambda c: c.score
            )
    return best


def largest_share(answers: int) -> float:
    """Of a suite's weight, that one answer may have where the exercise has so many."""
    return 1.0 if answers < 2 else _OF_TWO if answers == 2 else _OF_MANY


def most_alike(answers: int, cases: int) -> int:
    return max(math.floor(largest_share(answers) * cases + 1e-9), math.ceil(cases / answers))


def balanced_weights(printed: Sequence[str], answers: int) -> list[float]:
    """For cases with these answers: 1 each, but less for an answer that has too many cases.

    That happens where examples, edges or kept cases lean one way, or few inputs give the others.
    """
    counts = Counter(printed)
    share = max(largest_share(answers), 1 / len(counts))
    ordered = sorted(counts.values(), reverse=True)
    # The `over` most frequent answers are cut to one total weight, the ceiling.
    for over in range(len(ordered)):
        ceiling = share * sum(ordered[over:]) / (1 - over * share)
        if ordered[over] <= ceiling + 1e-9:
            break
    return [min(ceiling / counts[text] + 1e-9, 1.0) for text in printed]
