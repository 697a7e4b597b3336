"""Searching for rare answers, rare branches, and comparisons that come out equal.

Chance seldom draws a right triangle or a point on a circle. So each round makes small changes to
the inputs that have a rare answer, and to those that come closest to an equality not yet seen.
"""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from grader.author.fairness.answer import Answer
from grader.author.search.kinds import kinds_of
from grader.author.search.pool import Pool, is_large
from grader.spec.expressions.distance import distance_to

_MOST_ROUNDS, _PATIENCE = 12, 2
_PARENTS = 4  # For each aim.
_ENOUGH = 4  # Inputs for a branch or an equality.


def seek_rare(pool: Pool) -> None:
    stale, best = 0, dict[Hashable, float]()
    constants = [c for edge in pool.inputs.answer_edges.values() for c in edge.constants]
    for _ in range(_MOST_ROUNDS):
        aims = list(_aims(pool))
        has_gained = any(gap < 0.8 * best.get(aim, float("inf")) for aim, gap, _ in aims)
        stale = 0 if has_gained else stale + 1
        if not aims or stale == _PATIENCE:
            return
        best.update((aim, min(gap, best.get(aim, gap))) for aim, gap, _ in aims)
        parents = [answer.given for _, _, answers in aims for answer in answers]
        pool.rng.shuffle(parents)
        count = min(pool.effort.samples // 3, 10 * len(parents))
        pool.add(pool.neighbours(parents, count, [*pool.constants, *constants]))


def _aims(pool: Pool) -> Iterator[tuple[Hashable, float, Sequence[Answer]]]:
    """Each thing that is still wanted, how far off it is, and the inputs to start from."""
    answers = [answer for answer in pool.answers.values() if not is_large(answer.given)]
    kinds = kinds_of(answers)
    counts = Counter(kinds.values())
    share = max(pool.reference.spec.cases // max(len(counts), 1) + 2, _ENOUGH)
    for kind, count in counts.items():
        if count < share:
            yield ("kind", kind), share - count, [a for a in answers if kinds[a.given] == kind]
    nearest: dict[float, list[tuple[float, int]]] = {}
    for at, answer in enumerate(answers):
        for position, gap in answer.seen.gaps:
            nearest.setdefault(position, []).append((gap, -at))
    for position, gaps in nearest.items():
        closest = heapq.nsmallest(_ENOUGH, gaps)
        if distance := sum(gap for gap, _ in closest):
            yield ("equality", position), distance, [answers[-at] for _, at in closest]
    for name, edge in pool.inputs.answer_edges.items():
        if not any(name in pool.edges_of(answer.given) for answer in answers):
            measure = distance_to(edge)
            starts = heapq.nsmallest(_PARENTS, answers[::-1], key=lambda a: measure(a.scope))
            yield from ((("edge", name), measure(each.scope), starts) for each in starts[:1])
