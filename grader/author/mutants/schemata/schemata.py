"""One program that holds many mutants, and runs any of them."""

import re
from collections.abc import Callable, Sequence
from random import Random

from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata import syntax
from grader.author.mutants.schemata.dialects import DIALECTS
from grader.author.mutants.schemata.hosting import host_for
from grader.author.mutants.schemata.protocol import (
    REQUEST_FILE,
    Bounds,
    Reply,
    Switch,
    read_reply,
    request_for,
)
from grader.author.mutants.schemata.slots import Alternative, SlotFinder
from grader.author.mutants.schemata.weave import braced, weave
from grader.cases.case import Input
from grader.run.execution import CompileError, Execution, Invocation
from grader.run.limits import Limits
from grader.run.program import Program, as_uploaded

Invoke = Callable[[Program, Sequence[Invocation]], list[Execution]]  # It keeps programs built.

MOST_BUILDS = 6
LONGEST_SOURCE = 50_000
_BLAMED_LINE = re.compile(r"^[^\s:]+:(\d+)(?::\d+)?(?::(?! warning).*)?$", re.M)


class Schemata:
    """`changes` are the mutants, and `lines` has the line of each slot."""

    def __init__(
        self,
        program: Program,
        changes: dict[Switch, Alternative],
        lines: Sequence[int],
        invoke: Invoke,
        limits: Limits,
    ) -> None:
        self.changes, self.lines = changes, lines
        self._program, self._invoke, self._limits = program, invoke, limits

    def run(
        self,
        tried: Sequence[Switch],
        inputs: Sequence[Input],
        bounds: Bounds,
        fixed: Sequence[Switch] = (),
    ) -> Reply | None:
        """None if a run brought the server down."""
        files = {REQUEST_FILE: request_for(bounds, fixed, tried, inputs)}
        (execution,) = self._invoke(self._program, [Invocation(limits=self._limits, files=files)])
        if not execution.succeeded:
            return None
        return read_reply(
            execution.stdout, inputs=len(inputs), changes=len(tried), slots=len(self.lines)
        )


def build_schemata(
    program: Program, invoke: Invoke, limits: Limits, *, most: int, repairing: bool = False
) -> Schemata | None:
    """With at most `most` mutants. Those that the compiler rejects are dropped.

    None for another language, or for a program that does not build with its server.
    """
    dialect = DIALECTS.get(program.language.name)
    program = as_uploaded(program)
    if dialect is None or len(program.source) > LONGEST_SOURCE:
        return None
    root = syntax.parse(program.source, program.language)
    try:
        finder = SlotFinder(root, dialect, repairing=repairing)
    except RecursionError:  # Nested deeper than anyone writes by hand.
        return None
    slots = finder.slots
    host = braced(host_for(program, root, dialect, len(slots)), finder.braces)
    changes = {
        (number, choice): alternative
        for number, slot in enumerate(slots)
        for choice, alternative in enumerate(slot.alternatives, 1)
    }
    dropped = set(Random(0).sample(list(changes), max(len(changes) - most, 0)))
    for build in range(MOST_BUILDS):
        woven = weave(program.source, slots, host, dialect, dropped)
        kept = {
            switch: change
            for switch, change in changes.items()
            if switch not in dropped and (switch[0], 0) not in dropped
        }
        schemata = Schemata(woven.program, kept, [slot.line for slot in slots], invoke, limits)
        try:
            return schemata if schemata.run([], [], Bounds()) else None
        except CompileError as error:
            lines = map(int, _BLAMED_LINE.findall(str(error)))
            blamed = {woven.owners[line] for line in lines if line in woven.owners}
            if not (more := _to_drop(blamed, kept, is_late=build > 0)):
                return None
            dropped |= more
    return None


def _to_drop(blamed: set[Switch], kept: dict[Switch, Alternative], *, is_late: bool) -> set[Switch]:
    """A compiler names only its first errors, so once that has not done, their likes go too.

    An error in no mutant's lines comes from the flow, which only a changed statement alters.
    """
    if not blamed:
        return {switch for switch, change in kept.items() if change.topic is Topic.STEPS}
    likes = {(slot, kept[slot, choice].topic) for slot, choice in blamed if (slot, choice) in kept}
    return blamed | {
        switch for switch, change in kept.items() if is_late and (switch[0], change.topic) in likes
    }
