"""The hidden cases: the fewest that expose what the visible ones let through, then varied ones."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence

from grader.author.mutation.edit import Topic
from grader.author.oddities import lone_values, with_odd_words
from grader.author.pool import Pool, is_large, is_readable
from grader.author.search import Search, members
from grader.author.traits import largest_number, overflows
from grader.author.visible import Pick
from grader.spec.shrink import shrink, size_of

VARIED = "varied input"
_DECLARED_WORTH = 1000
_HUGE_CHARACTERS = 100_000
_JOINING_ROUNDS, _JOINS = 3, 20
_ODD_LINES, _ODD_TRIES = 52, 8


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
        ((topic, _),) = Counter(search.suspects[i].topic for i in members(duty)).most_common(1)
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
        merits = caught.bit_count(), *pool.heft(text), pool.richness(text)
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
    declared = sum(1 << i for i, suspect in enumerate(search.suspects) if suspect.is_declared)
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


def _extremes(pool: Pool, chosen: Sequence[str], candidates: Sequence[str]) -> list[str]:
    """The smallest input, the ends of the ranges, and the boundary value that adds most."""
    others = [text for text in pool.boundaries if text in candidates and text not in pool.extremes]
    return [*pool.extremes, *sorted(others, key=pool.variety(chosen).gain)[-1:]]


def _furthest(pool: Pool, chosen: Sequence[str], used: Collection[str]) -> list[Pick]:
    """A result far beyond the others, to outgrow a type or a stand-in for infinity."""

    def reach(text: str) -> tuple[int, int]:
        largest = largest_number(pool.answers[text].readings[0])
        return overflows(largest), len(str(largest)) // 2

    others = (text for text in pool.answers if len(text) < _HUGE_CHARACTERS and text not in used)
    text = max((*chosen, *sorted(others, key=len)), key=reach)
    return [] if text in chosen else [Pick(text, (Topic.SIZE.value,), hidden=True)]


def _medley(search: Search, chosen: Sequence[str], used: Collection[str]) -> list[Pick]:
    """The odd words that expose mutants, all in one input with ordinary lines around them.

    Students mishandle the same words as the mutants do, but in ways that need more to show.
    """
    on_text = sum(1 << i for i, each in enumerate(search.suspects) if each.topic is Topic.TEXT)
    wordy = [text for text in chosen if any(map(str.isalpha, text)) and not is_large(text)]
    parts = [text for text in reversed(wordy) if search.catches.get(text, 0) & on_text]
    medley = wordy[0] if wordy else ""
    for part in parts:
        if (joined := search.pool.joined(medley, part)) and not is_large(joined):
            medley = joined
    is_new = medley and medley not in (*chosen, *used) and search.pool.add([medley])
    return [Pick(medley, (Topic.TEXT.value,), hidden=True)] if is_new else []


def _oddities(pool: Pool, chosen: Sequence[str], used: Collection[str]) -> list[Pick]:
    inputs = pool.oracle.inputs
    longest = sorted(
        (text for text in pool.answers if not is_large(text)),
        key=lambda text: (min(text.count("\n"), _ODD_LINES), pool.richness(text)),
    )
    wordy = (with_odd_words(inputs, text) for text in longest[: -_ODD_TRIES - 1 : -1])
    fair = (text for text in wordy if text and text not in used and pool.add([text]))
    picks = [Pick(text, (Topic.TEXT.value,), hidden=True) for text in itertools.islice(fair, 1)]
    lone = lone_values(min(pool.answers, key=size_of), chosen)
    valid = [text for text in lone if text not in used and inputs.could_draw(text)]
    return picks + [Pick(text, (Topic.ZERO.value,), hidden=True) for text in pool.add(valid)]


def varied_picks(
    search: Search, chosen: Sequence[str], room: int, used: Collection[str]
) -> list[Pick]:
    """Each is unlike those before it. By turns: a rich one, a short one, a mid-sized one."""
    pool = search.pool
    picks = _medley(search, chosen, used)
    picks += _furthest(pool, [*chosen, *(pick.input for pick in picks)], used)
    picks += _oddities(pool, chosen, used)
    del picks[max(room, 0) :]
    chosen = [*chosen, *(pick.input for pick in picks)]
    variety = pool.variety(chosen)
    candidates = [text for text in pool.answers if text not in chosen]
    candidates = [text for text in candidates if not is_large(text)] or candidates
    wanted = _extremes(pool, chosen, candidates)

    def rank(text: str) -> tuple[float, ...]:
        turn, gain = len(picks) % 3, variety.gain(text)
        is_wanted = turn == 1 and text in wanted
        is_plain = not (pool.answers[text].ties and pool.answers[text].open_numbers)
        fits_turn = turn == 1 or not is_readable(text)
        richness = pool.richness(text) // 8 if turn == 0 else 0
        brevity = 1 / (len(text) + 1) if turn == 1 and variety.new_traits(text) else 0
        return text not in used, is_wanted, is_plain, fits_turn, richness, brevity, gain

    while candidates and len(picks) < room:
        if not any(map(variety.gain, candidates)):
            variety = pool.variety([])  # Every pair is covered, so cover them a second time.
        text = max(candidates, key=rank)
        candidates.remove(text)
        variety.add(text)
        name = Topic.BOUNDARIES.value if text in pool.boundaries else VARIED
        picks.append(Pick(text, (name,), hidden=True))
    return picks
