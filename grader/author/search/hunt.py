"""Searching for inputs that kill the mutants which the chosen cases let through."""

import heapq
import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from grader.author.mutants.collect import printed_places
from grader.author.mutants.edit import Topic
from grader.author.mutants.tokens import constants_of, numbers_in
from grader.author.search.matrix import KillMatrix, members
from grader.author.search.pool import Pool, cost, is_huge, is_large
from grader.author.search.traits import richness
from grader.cases.case import Input
from grader.spec.grammar.habits import Shape

_ROUND_WORK, _LEAST_WORK = 4_000_000, 40_000  # Steps: for all the mutants, and for each.
_DEAR = 500  # Steps.
_KILLERS = 3
_MOST_ROUNDS, _BOUNDARY_ROUNDS = 4, 2
_SMALL_ERROR = re.compile(r"1e-0?[3-5]\b")
_TIE_MULTIPLES, _TIE_SAMPLES = (1, 5, 25, 25, 25), 40


def hunt(pool: Pool, matrix: KillMatrix, targets: int) -> None:
    """Try the pool, its large inputs, and then fresh inputs for as long as they kill more."""
    small = [given for given in pool.answers if not is_large(given)]
    pool.rng.shuffle(small)
    # A short input may still take long, and one such would use up a mutant's whole budget.
    small.sort(key=lambda each: (pool.answers[each].seen.steps // _DEAR, each not in pool.labels))
    try_within_budget(matrix, targets, small)
    large = sorted(filter(is_large, pool.answers), key=lambda given: cost(pool.answers[given]))
    large = [given for given in large if not is_huge(given)] or large[:1]
    sized = matrix.those(lambda mutant: mutant.topic is Topic.SIZE or mutant.is_declared)
    matrix.run(targets & sized & ~matrix.killable, large[::-1], work=5 * _LEAST_WORK)
    _try_if_few(matrix, targets & ~sized & ~matrix.killable, large)
    if pool.reference.states_rounding:
        _hunt_ties(pool, matrix, targets)
    _hunt_boundaries(pool, matrix, targets)
    for _ in range(_MOST_ROUNDS):
        if not (alive := targets & ~matrix.killable):
            return
        try_within_budget(matrix, alive, _fresh(pool, matrix, alive))
        if not alive & matrix.killable:
            return


def try_within_budget(
    matrix: KillMatrix, targets: int, inputs: Sequence[Input], most: int = _KILLERS
) -> None:
    """As many of the inputs as one round affords."""
    work = max(_ROUND_WORK // max(targets.bit_count(), 1), _LEAST_WORK)
    matrix.run(targets, inputs, most=most, work=work)


def _try_if_few(matrix: KillMatrix, targets: int, inputs: Sequence[Input]) -> None:
    """Large inputs are dear, and most of many mutants that live so long are equivalent."""
    if targets.bit_count() * _LEAST_WORK * 2 < _ROUND_WORK:
        try_within_budget(matrix, targets, inputs)


def _fresh(pool: Pool, matrix: KillMatrix, alive: int) -> list[Input]:
    """New samples, and changes of the inputs that kill other mutants of the same lines.

    Chance seldom draws 29 February 1900. But an input that kills another mutant of the leap-year
    line has the day and the month already, and that line's constants suggest the year.
    """
    lines = {matrix.mutants[index].line for index in members(alive)} - {0}
    parents: dict[int, list[Input]] = {}
    for index in members(matrix.killable):
        if (line := matrix.mutants[index].line) in lines:
            shortest = min(matrix.killers(index), key=lambda given: len(given.text))
            parents.setdefault(line, []).extend([] if is_large(shortest) else [shortest])
    count, program = pool.effort.samples * 2 // 3, pool.reference.program
    richest = heapq.nlargest(
        _KILLERS, pool.near_misses, key=lambda each: richness(pool.answers[each])
    )
    inputs = [*pool.samples(count), *pool.neighbours(richest, count // 2)]
    aimed: list[Input] = []
    for line, own in parents.items():
        code = program.source.splitlines()[line - 1 : line]
        part = replace(program, files={program.entry: b"".join(code)})
        rarest = sorted(dict.fromkeys(own), key=own.count)
        inputs += pool.neighbours(rarest, count // len(parents), constants_of(part))
        varied = pool.variations(rarest, numbers_in(part))
        aimed += itertools.islice(varied, 2 * count // len(parents))
    pool.rng.shuffle(inputs)
    pool.rng.shuffle(aimed)
    mixed = itertools.chain.from_iterable(itertools.zip_longest(aimed, inputs))
    return [given for given in dict.fromkeys(mixed) if given and given not in pool.answers]


def _hunt_boundaries(pool: Pool, matrix: KillMatrix, targets: int) -> None:
    """A small error shows only beside a rounding boundary, which about one input in 1,000 is."""
    rounding = matrix.those(lambda mutant: mutant.topic is Topic.ROUNDING)
    small_errors = matrix.those(lambda mutant: bool(_SMALL_ERROR.search(mutant.description)))
    slips = small_errors & matrix.those(lambda mutant: not mutant.line)  # Cheap to try.
    for _ in range(_BOUNDARY_ROUNDS):
        # If not even the coarse errors show, the printed numbers have few decimals to round off.
        if (alive := targets & (small_errors | rounding) & ~matrix.killable) and (
            small_errors & matrix.killable
        ):
            inputs = pool.samples(2 * pool.effort.samples)
            matrix.run(alive & slips, inputs, most=_KILLERS)
            try_within_budget(matrix, alive & ~slips, inputs)


def _hunt_ties(pool: Pool, matrix: KillMatrix, targets: int) -> None:
    """A ratio is a tie at p decimals only if its denominator is a multiple of 2 ** (p + 1)."""
    slips = targets & matrix.those(lambda each: each.topic is Topic.ROUNDING and not each.line)
    for places in printed_places(pool.answers.values()):
        for size in (multiple * 2 ** (min(places, 4) + 1) for multiple in _TIE_MULTIPLES):
            if alive := slips & ~matrix.killable:
                texts = (pool.inputs.full(pool.rng, Shape.FULL, size) for _ in range(_TIE_SAMPLES))
                inputs = [*map(pool.read, texts), *pool.samples(_TIE_SAMPLES, [size])]
                try_within_budget(matrix, alive, inputs)
