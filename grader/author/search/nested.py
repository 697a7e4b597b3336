"""Exposing mutants of a condition that matters only when several rare values meet.

Chance seldom draws 29 February 1900. But the input that exposes another mutant of the leap-year
line has the day and the month already, so one more value, taken from that line, is enough.
"""

import functools
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from grader.author.fairness.leeway import NUMBER
from grader.author.mutants.edit import Topic
from grader.author.mutants.suspects import Suspect
from grader.author.mutants.tokens import constants_of
from grader.author.search.pool import Pool, is_large
from grader.author.search.search import Search, members
from grader.cases.numbers import places_of
from grader.run.program import Program
from grader.spec.expressions.expression import Constant
from grader.spec.shrink import shrink, size_of

_MOST_LINES = 6
_STARTS, _SHRUNK_STARTS = 8, 2  # For each line.
_FEW_VALUES = 8
_SHRINK_BUDGET = 60
_MULTIPLES = 4


def hunt_nested(search: Search, targets: int) -> None:
    waiting = targets & ~search.exposed & search.those(_changes_condition)
    lines = sorted({search.suspects[index].line for index in members(waiting)})
    on_line = {line: search.those(functools.partial(_is_on_line, line)) for line in lines}
    # A line whose other mutants the visible cases expose is not hard to reach.
    hard = {line: mask for line in lines if (mask := on_line[line] & targets & search.exposed)}
    for line, siblings in itertools.islice(hard.items(), _MOST_LINES):
        constants = _constants_on(search.pool, line)
        changed = (_one_value_changed(text, constants) for text in _starts(search, siblings))
        texts = dict.fromkeys(itertools.chain.from_iterable(changed))
        valid = list(filter(search.pool.oracle.inputs.could_draw, texts))
        search.try_some(waiting & on_line[line], _packed(search.pool, valid))


def _changes_condition(suspect: Suspect) -> bool:
    return suspect.line > 0 and suspect.topic in (Topic.CONDITIONS, Topic.BOUNDARIES)


def _is_on_line(line: int, suspect: Suspect) -> bool:
    return suspect.line == line


def _constants_on(pool: Pool, line: int) -> list[Constant]:
    """Those of the whole reference, if the line has none."""
    reference = pool.oracle.sources.reference
    code = b"".join(reference.source.splitlines()[line - 1 : line])
    own = constants_of(Program(reference.entry, {reference.entry: code}))
    return list(dict.fromkeys(own or pool.constants))


def _starts(search: Search, siblings: int) -> list[str]:
    """Inputs of a few values that expose the siblings, the rarest first."""
    rarest = sorted(members(siblings), key=lambda index: len(search.witnesses(index)))
    exposed_by = {min(search.witnesses(index), key=size_of): index for index in rarest}
    long = [text for text in exposed_by if not _has_few_values(text) and not is_large(text)]

    def shrunk(text: str) -> str:
        still = functools.partial(search.hunter.expose_all, [search.suspects[exposed_by[text]]])
        return shrink(search.pool.oracle.inputs, text, still, budget=_SHRINK_BUDGET)

    texts = [*search.pool.oracle.bench.map(shrunk, long[:_SHRUNK_STARTS]), *exposed_by]
    return list(filter(_has_few_values, texts))[:_STARTS]


def _has_few_values(text: str) -> bool:
    return len(text.split()) <= _FEW_VALUES


def _one_value_changed(text: str, constants: Sequence[Constant]) -> Iterator[str]:
    for value in re.finditer(rf"{NUMBER.pattern}|[^\W\d]+", text):
        for constant in constants:
            for other in _in_place_of(value[0], constant):
                yield text[: value.start()] + other + text[value.end() :]


def _in_place_of(value: str, constant: Constant) -> Iterator[str]:
    """The constant, and its multiples from the value upwards, since it may be a divisor."""
    yield str(constant)
    if isinstance(constant, str) or not NUMBER.fullmatch(value):
        return
    if places := places_of(value):
        yield f"{constant:.{places}f}"
    elif isinstance(constant, int) and constant > 1:
        first = int(value) // constant
        yield from (str((first + step) * constant) for step in range(_MULTIPLES))


def _packed(pool: Pool, texts: Iterable[str]) -> list[str]:
    """Outside the harness a run costs the same whatever its input, so join what can be joined."""
    packs: list[str] = []
    for text in texts:
        joined = pool.joined(packs[-1], text) if packs and not pool.oracle.lab else None
        if joined and not is_large(joined):
            packs[-1] = joined
        else:
            packs.append(text)
    return packs
