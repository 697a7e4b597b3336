"""The cases that students see: the examples, and small inputs for the named edges."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from grader.author.fairness.oracle import Answer, Oracle
from grader.author.reference.faults import quoted
from grader.author.search.pool import Pool, diversity, is_large, is_readable
from grader.author.select.suite import Pick
from grader.cases.case import Case
from grader.cases.expected import readable
from grader.cases.kind import Kind, kind_of
from grader.cases.text import input_key
from grader.cases.write import why_not_portable
from grader.errors import GraderError

MADE_EXAMPLES = 2
_SHORTEST = 10
_TRIES = 6
_CLIMB = 120
_SHORT_VALUE = 3


def example_picks(pool: Pool) -> list[Pick]:
    """The instructor's examples stay even where noise leaves several answers: all are accepted."""
    spec, picks = pool.oracle.sources.spec, []
    for position, (name, text) in enumerate(spec.examples.items()):
        place = f"{spec.place('examples', name, position)}: {name!r}"
        (answer,) = pool.oracle.answers([text], strict=True)
        if reason := _why_impossible(pool, answer):
            raise GraderError(f"{place} cannot be a case: {reason}.\n{quoted(text)}")
        pool.answers[text] = answer
        picks.append(Pick(text, (name,)))
    return picks


def kept_picks(pool: Pool, notes: list[str]) -> list[Pick]:
    """The cases of the instructor's earlier suite, with the reference's answers."""
    oracle, picks = pool.oracle, dict[str, Pick]()
    for number, case in enumerate(oracle.sources.kept, start=1):
        name = case.name or f"case {number}"
        if case.arguments or case.program or case.exit_code is not None:
            notes.append(
                f"The kept case {name!r} is left out: a generated case has no arguments, "
                "program to run or exit code."
            )
            continue
        stripped = case.input.lstrip(" ")  # One of VPL's evaluators would drop the space.
        text = case.input if oracle.inputs.problem(stripped) else stripped
        (answer,) = oracle.answers([text])
        if reason := answer.fault or _why_impossible(pool, answer):
            notes.append(f"The kept case {name!r} is left out: {reason.removesuffix('.')}.")
            continue
        if change := _change_of_outputs(oracle, case, answer):
            notes.append(f"The kept case {name!r} {change}.")
        pool.answers[text] = answer
        picks.setdefault(text, Pick(text, (name,), hidden=case.hidden))
    return list(picks.values())


def _change_of_outputs(oracle: Oracle, kept: Case, answer: Answer) -> str | None:
    if not any(oracle.accepts(kept, printed) for printed in answer.readings):
        return "disagrees with the reference, whose output replaces its own"
    exact = (readable(value) for value in kept.outputs if kind_of(value) is Kind.EXACT)
    if not all(oracle.accepts(answer.case, text) for text in exact):
        return "loses an answer that the reference does not give. Add it under 'readings:'"
    return None


def made_examples(pool: Pool) -> list[Pick]:
    """For an exercise file without examples: students need some case that they can see."""
    showable = _not_secret(pool, list(pool.answers))
    ordinary = [text for text in showable if not pool.answers[text].open_numbers]
    shortest = sorted(showable, key=len)[:_SHORTEST]
    candidates = [text for text in ordinary if _is_as_plain(text, "")] or shortest
    variety, picks = pool.variety([]), list[Pick]()
    half = max(min(len(pool.answers) + 1, pool.oracle.sources.spec.cases) // 2, 1)
    while candidates and len(picks) < min(MADE_EXAMPLES, half):
        text = max(candidates, key=variety.gain if picks else pool.richness)
        candidates.remove(text)
        variety.add(text)
        picks.append(Pick(text, (f"example {len(picks) + 1}",)))
    return picks


def _why_impossible(pool: Pool, answer: Answer) -> str | None:
    if label := pool.objections([answer]).get(answer.input):
        return f"{label} prints none of the permitted answers. Mend it, or add its reading"
    return why_not_portable(answer.case)


def edge_candidates(pool: Pool) -> dict[str, list[str]]:
    """For each edge, the pool's inputs that show it and are not much longer than the shortest."""
    candidates = {}
    for name in pool.oracle.sources.spec.edges:
        start = _start(pool, name)
        pool.add(list(_more_diverse(pool, name, start)))
        plain = [text for text in _showing(pool, name) if _is_as_plain(text, start)]
        candidates[name] = _not_secret(pool, plain)
    return candidates


def _not_secret(pool: Pool, texts: list[str]) -> list[str]:
    """The input of a kept hidden case is shown only where no other will do."""
    secret = {input_key(case.input) for case in pool.oracle.sources.kept if case.hidden}
    return [text for text in texts if input_key(text) not in secret] or texts


def _showing(pool: Pool, name: str) -> list[str]:
    return sorted((text for text in pool.answers if name in pool.edges_of(text)), key=len)


def _is_as_plain(text: str, model: str) -> bool:
    """Short, with short values, or at least no worse than the model."""
    is_short = is_readable(text) or text.count("\n") <= model.count("\n")
    return is_short and (is_large(model) or _widest(text) <= max(_widest(model), _SHORT_VALUE))


def _widest(text: str) -> int:
    return max(map(len, re.findall(r"\d+", text)), default=0)


def _more_diverse(pool: Pool, name: str, start: str) -> Iterator[str]:
    """The least input that shows an edge tests little else. Walk from it to more varied ones."""
    text = start
    for step in range(1, 0 if is_large(start) else _CLIMB + 1):
        (other,) = pool.neighbours([text], 1)
        is_better = _is_as_plain(other, start) and diversity(other) >= diversity(text)
        if is_better and name in pool.edges_of(other):
            text = other
        if step % (_CLIMB // 6) == 0:
            yield text


def _start(pool: Pool, name: str) -> str:
    """A small, fair input if there is any; else one that accepts every answer that noise allows."""
    shown = _showing(pool, name)[:1]
    if shown and (_is_as_plain(shown[0], "") or _is_about_size(pool, name, shown[0])):
        return shown[0]
    texts: list[str] = []
    for _ in range(_TRIES):
        texts.append(pool.oracle.inputs.find_edge(name, pool.rng))
        near = (text for text in pool.neighbours(texts, _CLIMB) if name in pool.edges_of(text))
        found = pool.add(texts[-1:]) or pool.add(list(itertools.islice(near, 2 * _TRIES)))
        if found or shown:
            return min((*found, *shown), key=len)
    answers = pool.oracle.answers(texts)
    for answer in answers:
        if not _why_impossible(pool, answer):
            pool.answers[answer.input] = answer
            return answer.input
    raise GraderError(
        f"{pool.oracle.sources.spec.place('edges', name)}: the edge {name!r} cannot be reached by "
        f"a fair input. For this one, {_why_impossible(pool, answers[0])}.\n{quoted(texts[0])}"
    )


def _is_about_size(pool: Pool, name: str, text: str) -> bool:
    """Whether a large input loses the edge as soon as it is cut, so that shrinking is in vain."""
    inputs = pool.oracle.inputs
    cuts = itertools.islice(inputs.smaller(text), _TRIES)
    is_largest = text.count("\n") == max(each.count("\n") for each in pool.answers)
    others = (each for each in pool.answers if each.count("\n") == text.count("\n"))
    return (
        is_large(text)
        and is_largest
        and all(name in pool.edges_of(each) for each in others)
        and not any(name in inputs.edges_of(cut) for cut in cuts)
    )


def needs_size(candidates: Sequence[str]) -> bool:
    return all(map(is_large, candidates))


def edge_picks(
    pool: Pool,
    candidates: dict[str, list[str]],
    chosen: Sequence[Pick],
    room: int,
    merit: Callable[[str], tuple[int, ...]] = lambda _: (),
) -> list[Pick]:
    """`chosen`, with a case for each edge. Once room runs short, one case serves several."""
    picks, waiting = {pick.input: pick.names for pick in chosen}, dict(candidates)
    variety = pool.variety(picks)

    def rank(text: str, served: int, is_crowded: bool) -> tuple[int, ...]:
        saved = served + (text in picks) if is_crowded else text not in picks
        is_plain = not pool.answers[text].open_numbers
        return saved, *merit(text), is_plain, pool.richness(text), variety.gain(text), -len(text)

    while waiting:
        is_crowded = len(picks) + len(waiting) > room
        serves: dict[str, list[str]] = {}
        for name, texts in waiting.items():
            for text in texts:
                serves.setdefault(text, []).append(name)
        _, text = max((rank(text, len(names), is_crowded), text) for text, names in serves.items())
        names = serves[text] if is_crowded else [min(serves[text], key=lambda n: len(waiting[n]))]
        picks[text] = (*picks.get(text, ()), *names)
        variety.add(text)
        waiting = {name: texts for name, texts in waiting.items() if name not in names}
    return [Pick(text, names) for text, names in picks.items()]


def merge_edges(pool: Pool, candidates: dict[str, list[str]]) -> None:
    """Climb from each edge's input to one that shows more edges, and offer it to them all."""
    for texts in list(candidates.values()):
        text = texts[0]
        for _ in range(0 if is_large(text) else _CLIMB):
            (other,) = pool.neighbours([text], 1)
            if pool.edges_of(other) >= pool.edges_of(text) and not is_large(other):
                text = other
        if pool.add([text]):
            for name in pool.edges_of(text) & candidates.keys():
                offered = list(dict.fromkeys([*candidates[name], text]))
                candidates[name] = _not_secret(pool, offered)
