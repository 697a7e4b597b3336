"""The hidden cases that fill the budget: real mistakes are not all like some mutant."""

import itertools
from collections.abc import Collection, Sequence

from grader.author.mutants.edit import Topic
from grader.author.search.pool import Pool, is_large, is_readable
from grader.author.search.search import Search
from grader.author.search.traits import largest_number, overflows
from grader.author.select.oddities import lone_values, with_odd_words
from grader.author.select.suite import Pick
from grader.spec.shrink import size_of

VARIED = "varied input"
_HUGE_CHARACTERS = 100_000
_ODD_LINES, _ODD_TRIES = 52, 8


def varied_picks(
    search: Search, chosen: Sequence[str], room: int, used: Collection[str]
) -> list[Pick]:
    """Each is unlike those before it. By turns: a rich one, a short one, a mid-sized one."""
    pool = search.pool
    picks = _all_odd_words(search, chosen, used)
    picks += _largest_result(pool, [*chosen, *(pick.input for pick in picks)], used)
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


def _extremes(pool: Pool, chosen: Sequence[str], candidates: Sequence[str]) -> list[str]:
    """The smallest input, the ends of the ranges, and the boundary value that adds most."""
    others = [text for text in pool.boundaries if text in candidates and text not in pool.extremes]
    return [*pool.extremes, *sorted(others, key=pool.variety(chosen).gain)[-1:]]


def _largest_result(pool: Pool, chosen: Sequence[str], used: Collection[str]) -> list[Pick]:
    """A result far beyond the others, to outgrow a type or a stand-in for infinity."""

    def reach(text: str) -> tuple[int, int]:
        largest = largest_number(pool.answers[text].readings[0])
        return overflows(largest), len(str(largest)) // 2

    others = (text for text in pool.answers if len(text) < _HUGE_CHARACTERS and text not in used)
    text = max((*chosen, *sorted(others, key=len)), key=reach)
    return [] if text in chosen else [Pick(text, (Topic.SIZE.value,), hidden=True)]


def _all_odd_words(search: Search, chosen: Sequence[str], used: Collection[str]) -> list[Pick]:
    """The odd words that expose mutants, all in one input with ordinary lines around them.

    Students mishandle the same words as the mutants do, but in ways that need more to show.
    """
    on_text = search.those(lambda suspect: suspect.topic is Topic.TEXT)
    wordy = [text for text in chosen if any(map(str.isalpha, text)) and not is_large(text)]
    parts = [text for text in reversed(wordy) if search.catches.get(text, 0) & on_text]
    combined = wordy[0] if wordy else ""
    for part in parts:
        if (joined := search.pool.joined(combined, part)) and not is_large(joined):
            combined = joined
    is_new = combined and combined not in (*chosen, *used) and search.pool.add([combined])
    return [Pick(combined, (Topic.TEXT.value,), hidden=True)] if is_new else []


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
