"""The cases that students see: made examples, and inputs for the edges and named mistakes."""

import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from grader.author.mutants.collect import named_mistake
from grader.author.mutants.edit import Topic
from grader.author.reference.faults import quoted
from grader.author.search.coverage import Coverage
from grader.author.search.hunt import hunt
from grader.author.search.matrix import KillMatrix
from grader.author.search.pool import Pool, is_large, is_readable
from grader.author.search.traits import richness
from grader.author.select.cover import set_cover
from grader.author.select.kept import why_impossible
from grader.author.select.suite import Pick
from grader.cases.case import Input
from grader.cases.text import input_key
from grader.errors import GraderError

_MADE_EXAMPLES = 2
_SHORTEST = 10
_TRIES, _EDGE_SEARCHES = 6, 2
_CLIMB = 48
_SHORT_VALUE = 3
_NOTHING = Input()


def made_examples(pool: Pool, coverage: Coverage) -> list[Pick]:
    """For an exercise file without examples: students need some case that they can see."""
    showable = _not_secret(pool, pool.answers)
    plain = [given for given in showable if not pool.answers[given].ties and _is_plain(given)]
    candidates = plain or sorted(showable, key=_length)[:_SHORTEST]
    picks: list[Pick] = []
    half = max(min(len(pool.answers) + 1, pool.reference.spec.cases) // 2, 1)
    while candidates and len(picks) < min(_MADE_EXAMPLES, half):
        gain = coverage.after(pick.given for pick in picks).gain
        given = max(candidates, key=gain if picks else lambda each: richness(pool.answers[each]))
        candidates.remove(given)
        picks.append(Pick(given, (f"example {len(picks) + 1}",)))
    return picks


def mistake_picks(
    pool: Pool, matrix: KillMatrix, shown: Sequence[Input], for_edges: Collection[Input]
) -> list[Pick]:
    """A student gets a mistake's hint only if a visible case exposes it.

    An input that can serve an edge too is preferred.
    """
    named = matrix.those(set(map(named_mistake, pool.reference.mistakes)).__contains__)
    matrix.run(named, shown)
    if not (alive := named & ~matrix.killed_by(shown)):
        return []
    readable = _not_secret(pool, filter(is_readable, pool.answers))
    matrix.run(alive, readable, most=len(readable))
    hunt(pool, matrix, alive & ~matrix.killable)
    kills = {given: matrix.kills[given] for given in _not_secret(pool, matrix.kills)}
    cover = set_cover(
        kills,
        alive,
        lambda each, mask: (is_readable(each), mask.bit_count(), each in for_edges, -_length(each)),
    )
    return [Pick(given, (Topic.KNOWN.value,)) for given in cover]


def edge_candidates(pool: Pool) -> dict[str, list[Input]]:
    """For each edge, the pool's inputs that show it and are not much longer than the shortest."""
    starts = {name: _start(pool, name) for name in pool.reference.spec.edges}
    pool.add(given for name, start in starts.items() for given in _more_diverse(pool, name, start))
    candidates = {
        name: _not_secret(pool, (each for each in _showing(pool, name) if _is_plain(each, start)))
        for name, start in starts.items()
    }
    if len(candidates) + len(pool.reference.spec.examples) > pool.reference.spec.cases * 2 // 3:
        _merge_edges(pool, candidates)
    return candidates


def edge_picks(
    pool: Pool, coverage: Coverage, candidates: dict[str, list[Input]], chosen: Sequence[Pick]
) -> list[Pick]:
    """`chosen`, with a case for each edge. Past half the suite, one case serves several."""
    picks, waiting = {pick.given: pick.names for pick in chosen}, dict(candidates)
    coverage = coverage.after(picks)

    def rank(given: Input, served: int, is_crowded: bool) -> tuple[float, ...]:
        saved = served + (given in picks) if is_crowded else given not in picks
        size_goals = coverage.new_goals(given) * is_large(given)
        is_plain = pool.answers[given].is_plain
        return saved, size_goals, is_plain, richness(pool.answers[given]), coverage.gain(given)

    while waiting:
        is_crowded = len(picks) + len(waiting) > pool.reference.spec.cases // 2
        serves: dict[Input, list[str]] = {}
        for name, inputs in waiting.items():
            for given in inputs:
                serves.setdefault(given, []).append(name)
        given = max(serves, key=lambda each: rank(each, len(serves[each]), is_crowded))
        names = serves[given] if is_crowded else [min(serves[given], key=lambda n: len(waiting[n]))]
        picks[given] = (*picks.get(given, ()), *names)
        coverage.add(given)
        waiting = {name: inputs for name, inputs in waiting.items() if name not in names}
    return [Pick(given, names) for given, names in picks.items()]


def _length(given: Input) -> int:
    return len(given.text)


def _diversity(given: Input) -> int:
    """How many different lines, values and letters an input has."""
    text = given.text[:1000]
    letters = set(filter(str.isalpha, text))
    return len(set(text.splitlines())) + len(set(text.split())) + len(letters) // 2


def _not_secret(pool: Pool, inputs: Iterable[Input]) -> list[Input]:
    """The input of a kept hidden case is shown only where no other will do."""
    every = list(inputs)
    secret = {input_key(case.input) for case in pool.reference.kept if case.hidden}
    return [each for each in every if not secret or input_key(each.stdin) not in secret] or every


def _showing(pool: Pool, name: str) -> list[Input]:
    return sorted((given for given in pool.answers if name in pool.edges_of(given)), key=_length)


def _is_plain(given: Input, model: Input = _NOTHING) -> bool:
    """Short, with short values, or at least no worse than the model."""
    is_short = is_readable(given) or given.text.count("\n") <= model.text.count("\n") > 0
    return is_short and (is_large(model) or _widest(given) <= max(_widest(model), _SHORT_VALUE))


def _widest(given: Input) -> int:
    return max(map(len, re.findall(r"\d+", given.text)), default=0)


def _more_diverse(pool: Pool, name: str, start: Input) -> Iterator[Input]:
    """The least input that shows an edge tests little else. Walk from it to more varied ones."""
    given = start
    for step in range(1, 0 if is_large(start) else _CLIMB + 1):
        (other,) = pool.neighbours([given], 1)
        is_better = _is_plain(other, start) and _diversity(other) >= _diversity(given)
        if is_better and name in pool.edges_of(other):
            given = other
        if step % (_CLIMB // _TRIES) == 0:
            yield given


def _start(pool: Pool, name: str) -> Input:
    """A small, fair input if there is any; else one that accepts every answer that noise allows."""
    shown = _showing(pool, name)[:1]
    if shown and (
        name not in pool.inputs.edges or _is_plain(shown[0]) or _needs_size(pool, name, shown[0])
    ):
        return shown[0]
    place = pool.reference.spec.place("edges", name)
    if name not in pool.inputs.edges:
        raise GraderError(
            f"{place}: found no input whose answer meets the edge {name!r}. Check that its "
            "condition can hold; if it is only rare, add such an input under 'examples'."
        )
    tried: list[Input] = []
    for _ in range(_EDGE_SEARCHES):
        tried.append(pool.read(pool.inputs.find_edge(name, pool.rng)))
        near = (each for each in pool.neighbours(tried, 2 * _CLIMB) if name in pool.edges_of(each))
        found = pool.add(tried[-1:]) or pool.add(itertools.islice(near, 2 * _TRIES))
        if found or shown:
            return min((*(answer.given for answer in found), *shown), key=_length)
    answers = pool.oracle.answers(tried)
    for answer in answers:
        if not why_impossible(pool, answer):
            pool.answers[answer.given] = answer
            return answer.given
    raise GraderError(
        f"{place}: the edge {name!r} cannot be reached by a fair input. "
        f"For this one, {why_impossible(pool, answers[0])}.\n{quoted(tried[0].shown)}"
    )


def _needs_size(pool: Pool, name: str, given: Input) -> bool:
    """Whether a large input loses the edge as soon as it is cut, so that shrinking is in vain."""
    lines = given.text.count("\n")
    as_long = (each for each in pool.answers if each.text.count("\n") >= lines)
    cuts = itertools.islice(pool.inputs.smaller(given.text), _TRIES)
    return (
        is_large(given)
        and all(name in pool.edges_of(each) for each in as_long)
        and not any(name in pool.inputs.edges_of(cut) for cut in cuts)
    )


def _merge_edges(pool: Pool, candidates: dict[str, list[Input]]) -> None:
    """Climb from each edge's input to one that shows more edges, and offer it to them all."""
    for inputs in list(candidates.values()):
        given = inputs[0]
        for _ in range(0 if is_large(given) else 2 * _CLIMB):
            (other,) = pool.neighbours([given], 1)
            if pool.edges_of(other) >= pool.edges_of(given) and not is_large(other):
                given = other
        if pool.add([given]):
            for name in pool.edges_of(given) & candidates.keys():
                candidates[name] = _not_secret(pool, dict.fromkeys([*candidates[name], given]))
