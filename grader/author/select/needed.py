"""The fewest hidden cases that expose the suspects which the visible ones let through."""

import itertools
from collections.abc import Collection, Sequence
from statistics import mode

from grader.author.mutants.edit import Topic
from grader.author.search.pool import is_large, is_readable
from grader.author.search.search import Search, members
from grader.author.select.suite import Pick
from grader.spec.shrink import shrink

_DECLARED_WORTH = 1000
_JOINING_ROUNDS, _JOINS = 3, 20


def needed_picks(
    search: Search, visible: Sequence[str], room: int, used: Collection[str]
) -> list[Pick]:
    """`used` are the inputs of other variations, which are shared only as a last resort."""
    targets = search.exposed & ~search.caught_by(visible)
    size_case = _size_case(search, visible, targets, used) if room else []
    targets &= ~search.caught_by(size_case)
    room -= len(size_case)
    duties = _duties(search, _short_cover(search, targets, room, used)[:room], targets)
    shrunk = search.pool.oracle.bench.map(lambda duty: _shrunk(search, *duty, used), duties)
    search.pool.add(shrunk)
    for text, (_, duty) in zip(shrunk, duties, strict=True):
        search.catches[text] = search.catches.get(text, 0) | duty
    picks = [Pick(text, (Topic.SIZE.value,), hidden=True) for text in size_case]
    for text, duty in _duties(search, list(dict.fromkeys(shrunk)), targets):
        topic = mode(search.suspects[index].topic for index in members(duty))
        picks.append(Pick(text, (topic.value,), hidden=True))
    return picks


def _size_case(
    search: Search, visible: Sequence[str], targets: int, used: Collection[str]
) -> list[str]:
    """One of the largest inputs, unless a visible case is one or the input has no size."""
    pool = search.pool
    longest, costliest = max(map(len, pool.answers)), max(map(pool.cost, pool.answers))
    lines = max(text.count("\n") for text in pool.answers)

    def is_largest(text: str) -> bool:
        is_full = text.count("\n") == lines if is_large("\n" * lines) else len(text) > 0.9 * longest
        return is_full or pool.cost(text) == costliest

    is_sized = not is_readable("x" * longest) or costliest > 10 * min(map(pool.cost, pool.answers))
    if not is_sized or any(map(is_largest, visible)):
        return []
    variety = pool.variety(visible)

    def rank(text: str) -> tuple[int, ...]:
        caught = search.catches.get(text, 0) & targets
        merits = caught.bit_count(), *pool.outgrows(text), pool.richness(text)
        return text not in used, *merits, variety.gain(text)

    return [max(filter(is_largest, pool.answers), key=rank)]


def _short_cover(search: Search, targets: int, room: int, used: Collection[str]) -> list[str]:
    """While the cover leaves less than half the room, try its inputs joined in pairs."""
    cover = _cover(search, targets, used)
    for _ in range(_JOINING_ROUNDS):
        if len(cover) <= room // 2:
            break
        pairs = sorted(itertools.combinations(cover, 2), key=lambda pair: len(pair[0] + pair[1]))
        joined = (search.pool.joined(*pair) for pair in pairs)
        fresh = (
            text for text in joined if text and not is_large(text) and text not in search.catches
        )
        search.try_all(targets, list(itertools.islice(fresh, _JOINS)))
        cover = min(cover, _cover(search, targets, used), key=len)
    return cover


def _cover(search: Search, targets: int, used: Collection[str]) -> list[str]:
    """Greedy set cover. What the instructor declared wrong comes before any mutant."""
    declared = search.those(lambda suspect: suspect.is_declared)
    chosen: list[str] = []
    waiting = targets

    def rank(text: str) -> tuple[int, ...]:
        caught = search.catches[text] & waiting
        worth = caught.bit_count() + _DECLARED_WORTH * (caught & declared).bit_count()
        is_plain = not search.pool.answers[text].open_numbers
        return worth > 0, text not in used, not is_large(text), worth, is_plain, -len(text)

    while waiting:
        chosen.append(max(search.catches, key=rank))
        waiting &= ~search.catches[chosen[-1]]
    for text in chosen[::-1]:
        others = [other for other in chosen if other != text]
        if not targets & ~search.caught_by(others):
            chosen = others
    chosen.sort(key=lambda text: not search.catches[text] & targets & declared)
    return chosen


def _duties(search: Search, texts: Sequence[str], targets: int) -> list[tuple[str, int]]:
    """Each input with the targets that it must go on exposing. A short input takes them first."""
    duties = []
    for text in sorted(texts, key=len):
        if duty := search.catches[text] & targets:
            duties.append((text, duty))
            targets &= ~duty
    return duties


def _shrunk(search: Search, text: str, duty: int, used: Collection[str]) -> str:
    """Only until it is readable: a bare minimum would catch little besides its own targets."""
    suspects = [search.suspects[index] for index in members(duty)]
    is_done = is_readable(text)

    def still(candidates: list[str]) -> list[bool]:
        nonlocal is_done
        if is_done:
            return [False] * len(candidates)
        exposing = search.hunter.expose_all(suspects, candidates)
        kept = [ok and each not in used for ok, each in zip(exposing, candidates, strict=True)]
        is_done = any(map(is_readable, itertools.islice(itertools.compress(candidates, kept), 1)))
        return kept

    budget = search.pool.effort.trials
    return text if is_done else shrink(search.pool.oracle.inputs, text, still, budget=budget)
