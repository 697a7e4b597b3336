"""Practice cases: ungraded, and drawn without regard to the hidden ones.

The generator's own inputs would not do, since many are a hidden case with one value changed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from grader.author.fairness.oracle import Oracle
from grader.author.mutants.tokens import constants_of
from grader.cases.case import Case, Input
from grader.cases.text import input_key
from grader.errors import GraderError
from grader.spec.base import Inputs
from grader.spec.grammar.habits import Shape
from grader.spec.shrink import size_of

STOCK = 64
_FOR_A_SLOW_REFERENCE, _SLOW_START = 24, 0.1  # Seconds, by the language's record.
_SIZES = (2, 3, 4, 5, 6, 8, 10, 16)
_FULL_SIZES = (12, 110, 1100)  # Past the sizes that students give their arrays.
_LONGEST, _LONGEST_ANSWER = 6000, 6000


def practice_cases(oracle: Oracle, suite: Sequence[Case]) -> tuple[Case, ...]:
    """A stock of small fair cases, the smallest first. None is in the suite, however spaced."""
    is_slow = oracle.reference.program.language.starting_seconds >= _SLOW_START
    count = _FOR_A_SLOW_REFERENCE if is_slow else STOCK
    taken = {key_of(case.given) for case in suite}
    drawn = fresh_inputs(oracle, visible_inputs(suite), Random("practice"), count)
    new = [each for each in drawn if key_of(each) not in taken and len(each.text) <= _LONGEST]
    cases = filter(None, oracle.cases(new))
    return tuple(case for case in cases if sum(map(len, case.outputs)) <= _LONGEST_ANSWER)


def visible_inputs(suite: Sequence[Case]) -> list[Input]:
    """Those that fresh inputs may be modelled on. A case with its own command is no model."""
    if all(case.hidden and not (case.arguments or case.program) for case in suite):
        return [Input()]
    return [case.given for case in suite if not (case.hidden or case.program)]


def key_of(given: Input) -> object:
    """Equal for inputs that differ only in spacing."""
    return input_key(given.stdin), given.arguments


def with_text(model: Input, text: str, inputs: Inputs) -> Input:
    """The input that a text describes, with the model's arguments unless it has its own."""
    given = inputs.read(text)
    return given if given.arguments else replace(given, arguments=model.arguments)


def fresh_inputs(oracle: Oracle, models: Sequence[Input], rng: Random, count: int) -> list[Input]:
    """About `count` different inputs, the smallest first."""
    inputs = oracle.reference.inputs
    found: dict[Input, None] = {}
    for text in _texts(oracle, models, rng, count) if models else ():
        found[with_text(rng.choice(models), text, inputs)] = None
        if len(found) >= count:
            break
    return sorted(found, key=lambda given: size_of(given.text))


def _texts(oracle: Oracle, models: Sequence[Input], rng: Random, count: int) -> Iterator[str]:
    """Large ones, the edges, some boundaries; then samples and the models' neighbours by turns."""
    inputs, constants = oracle.reference.inputs, constants_of(oracle.reference.program)
    for size, shape in zip(_FULL_SIZES, (Shape.HIGHEST, Shape.EVEN, Shape.FULL), strict=True):
        yield inputs.full(rng, shape, size)
    for edge in inputs.edges:
        with suppress(GraderError):  # `generate` reports an edge that cannot be reached.
            yield inputs.find_edge(edge, rng)
    boundaries = list(inputs.boundaries(rng, constants).values())
    yield from rng.sample(boundaries, min(len(boundaries), count // 5))
    valid = [text for text in map(inputs.text_of, models) if not inputs.problem(text)]
    short = [text for text in valid if len(text) <= _LONGEST // 20]
    for turn in range(3 * count):
        if short and turn % 3 == 2:
            yield inputs.neighbour(short[turn // 3 % len(short)], rng, constants)
        else:
            yield inputs.sample(rng, size=_SIZES[turn % len(_SIZES)], constants=constants)
