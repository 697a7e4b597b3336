"""Searching for rare answers, for near misses, and for comparisons that come out equal.

Chance seldom draws a right triangle or a point on a circle, and its "no" is seldom nearly a "yes".
So each round makes small changes to the richest inputs of each kind of answer, and to those that
come closest to an equality that is still rare.
"""

import heapq
import itertools
import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal

from grader.author.fairness.answer import Answer
from grader.author.search.kinds import FEW_KINDS, kinds_of
from grader.author.search.pool import Pool, is_large, is_readable
from grader.author.search.traits import Fields, Path, richness
from grader.cases.case import Input
from grader.spec.expressions.distance import distance_to

_MOST_ROUNDS, _MOST_EDGE_ROUNDS, _PATIENCE = 10, 40, 2
_PARENTS = 4  # For each aim.
_ENOUGH = 4  # Inputs for an equality.
_RARE = 0.25
_ROUND_CHARACTERS = 6000  # Of the parents, since a change costs as much as reading the input.
_JOINS, _CHANGES = 8, 6
_BORDER_STEPS, _BORDER_PARENTS = 2, 12

Aim = tuple[
    tuple[str, Hashable], float, Sequence[Answer]
]  # What is wanted, how far off it is, and parents.


def seek_rare(pool: Pool) -> None:
    stale, best = 0, dict[Hashable, float]()
    constants = [c for edge in pool.inputs.answer_edges.values() for c in edge.constants]
    family: dict[Input, Input] = {}  # Each new input's parent.
    for done in range(_MOST_EDGE_ROUNDS):
        answers = [answer for answer in pool.answers.values() if not is_large(answer.given)]
        aims = list(_edges(pool, answers))  # An edge must be found, so it gets more rounds.
        if done < _MOST_ROUNDS and stale < _PATIENCE:
            others = [*_kinds(pool, answers), *_equalities(answers)]
            has_gained = any(gap < 0.8 * best.get(aim, math.inf) for aim, gap, _ in others)
            stale = 0 if has_gained else stale + 1
            aims += others if stale < _PATIENCE else []
        if not aims:
            break
        best.update((aim, min(gap, best.get(aim, gap))) for aim, gap, _ in aims)
        parents = [answer.given for _, _, each in aims for answer in each] * 15
        pool.rng.shuffle(parents)
        del parents[pool.effort.samples // 2 :]
        lengths = itertools.accumulate(len(given.text) for given in parents)
        del parents[sum(length <= _ROUND_CHARACTERS for length in lengths) :]
        children = list(pool.neighbours(parents, len(parents), [*pool.constants, *constants]))
        family.update(zip(children, parents, strict=True))
        if any(aim[0] in ("unseen", "edge") for aim, _, _ in aims):
            children += pool.tiny_samples(pool.effort.samples // 2)
        pool.add(
            [*children, *pool.joined(list(zip(parents[:_JOINS], parents[::-1], strict=False)))]
        )
    _mark_near_misses(pool, family | _grow(pool) | _follow_borders(pool))


def _follow_borders(pool: Pool) -> dict[Input, Input]:
    """Add the variations of some inputs of each rare kind, and theirs. Returns their parents."""
    family: dict[Input, Input] = {}
    waiting = [given for given in pool.answers if is_readable(given)]
    for _ in range(_BORDER_STEPS):
        kinds = kinds_of(pool.answers.values())
        counts = Counter(kinds.values())
        rare = [kind for kind, count in counts.items() if count <= _RARE * len(kinds)]
        children: dict[Input, Input] = {}
        for kind in rare:
            own = [given for given in waiting if kinds[given] == kind]
            for parent in pool.rng.sample(own, min(len(own), _BORDER_PARENTS // len(rare))):
                children |= dict.fromkeys(pool.variations([parent], ()), parent)
        waiting = [each.given for each in pool.add(children) if each.given not in kinds]
        family |= children
    return family


def _grow(pool: Pool) -> dict[Input, Input]:
    """Add large inputs of the rarest of a few kinds, and small changes of the largest.

    Returns the parent of each change.
    """
    kinds = kinds_of(pool.answers.values())
    counts = Counter(kinds.values())
    if not 1 < len(counts) <= FEW_KINDS:
        return {}
    rarest = min(counts, key=counts.__getitem__)
    own = [answer for answer in pool.answers.values() if kinds[answer.given] == rarest]
    own = [answer for answer in own if not is_large(answer.given)]
    starts = heapq.nsmallest(_PARENTS, own, key=lambda answer: len(answer.given.text))
    starts += heapq.nlargest(_PARENTS, own, key=richness)
    grown = pool.add(
        given
        for start, inside in itertools.product(starts, (False, True))
        for given in pool.doubled(start.given, inside=inside)
    )
    kinds = kinds_of(pool.answers.values())
    alike = [answer.given for answer in (*own, *grown) if kinds[answer.given] == rarest]
    parents = heapq.nlargest(_PARENTS, alike, key=lambda given: len(given.text)) * _CHANGES
    family = dict(zip(pool.neighbours(parents, len(parents)), parents, strict=True))
    pool.add(family)
    return family


def _kinds(pool: Pool, answers: Sequence[Answer]) -> Iterator[Aim]:
    """Enough inputs of each kind to balance a suite, and richer ones of a rare kind."""
    kinds, groups = kinds_of(answers), dict[Hashable, list[Answer]]()
    for answer in answers:
        groups.setdefault(kinds[answer.given], []).append(answer)
    share = pool.reference.spec.cases // max(len(groups), 1) + _ENOUGH
    for kind, own in groups.items() if len(groups) > 1 else ():
        if len(own) <= max(_RARE * len(answers), share) or len(own) == min(
            map(len, groups.values())
        ):
            richest = heapq.nlargest(_PARENTS, own, key=richness)
            others = pool.rng.sample(own, min(len(own), _PARENTS))
            yield ("kind", kind), max(share - len(own), 0), others
            yield ("richer", kind), 1 / (1 + sum(map(richness, richest))), richest


def _equalities(answers: Sequence[Answer]) -> Iterator[Aim]:
    nearest: dict[float, list[tuple[float, int]]] = {}
    for at, answer in enumerate(answers):
        for position, gap in answer.seen.gaps:
            nearest.setdefault(position, []).append((gap, -at))
    for position, gaps in nearest.items():
        closest = heapq.nsmallest(_ENOUGH, gaps)
        if distance := sum(gap for gap, _ in closest):
            yield (
                ("unseen" if closest[0][0] else "equality", position),
                distance,
                [answers[-at] for _, at in closest],
            )


def _edges(pool: Pool, answers: Sequence[Answer]) -> Iterator[Aim]:
    for name, edge in pool.inputs.answer_edges.items():
        if not any(name in pool.edges_of(answer.given) for answer in answers):
            gaps = dict(
                zip(answers, map(distance_to(edge), (a.scope for a in answers)), strict=True)
            )
            near = heapq.nsmallest(_PARENTS * 20, reversed(answers), key=gaps.__getitem__)
            starts = [*near[:_PARENTS], *pool.rng.sample(near, min(len(near), _PARENTS))]
            yield from ((("edge", name), gaps[each], starts) for each in starts[:1])


def _mark_near_misses(pool: Pool, family: dict[Input, Input]) -> None:
    """Both inputs of a pair that differs in one part, and in its kind of answer."""
    kinds = kinds_of(pool.answers.values())
    for child, parent in family.items():
        if child in kinds and kinds[child] != kinds[parent]:
            one, other = (Fields.of(pool.answers[given]) for given in (child, parent))
            if (part := _small_change(one, other)) is not None:
                for given in (child, parent):
                    pool.near_misses.setdefault(given, set()).add(
                        (part, one.lengths == other.lengths)
                    )
                    pool.changes.setdefault(given, set()).update(_changes(part, one, other))


def _changes(part: Path, one: Fields, other: Fields) -> Iterator[Hashable]:
    """Where in a list or a text the change is, and which character it puts for which."""
    ours, theirs = ({**each.scalars, **each.columns}[part] for each in (one, other))
    if isinstance(ours, str | list) and len(ours) == len(theirs):
        at = next(at for at, item in enumerate(ours) if item != theirs[at])
        yield part, min(at, len(ours) - 1 - at, 2), 2 * at < len(ours), abs(2 * at - len(ours)) < 3
        yield from [(ours[at], theirs[at])] if isinstance(ours, str) else ()


def _small_change(one: Fields, other: Fields) -> Path | None:
    """The one part that differs, unless it is a number that differs by more than 1."""
    ours, theirs = ({**each.scalars, **each.columns} for each in (one, other))
    changed = [path for path, value in ours.items() if value != theirs.get(path)]
    if len(changed) != 1 or type(ours[changed[0]]) is not type(theirs.get(changed[0])):
        return None
    pair = ours[changed[0]], theirs[changed[0]]
    is_far = all(isinstance(value, int | Decimal) for value in pair) and abs(pair[0] - pair[1]) > 1
    return None if is_far else changed[0]
