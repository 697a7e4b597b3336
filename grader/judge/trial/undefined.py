"""Finding the inputs on which a C or C++ reference has undefined behaviour."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.run.execution import Ending, Execution, Invocation
from grader.run.loaded import LoadedProgram
from grader.run.program import Program
from grader.run.recipes import memory_check

_EVERY_CHECK = (
    "-fsanitize=undefined,float-cast-overflow",
    "-fno-sanitize=vla-bound",  # An array of no items, for an empty list, does no harm.
    "-fno-sanitize-undefined-trap-on-error",
    "-fno-sanitize-recover=all",
)
_SLOWER = 4


def watched(reference: Program) -> Program | None:
    """The reference built for `undefined_behaviour`. None if its language has none."""
    if not memory_check.applies_to(reference):
        return None
    return replace(reference, checks_memory=True, flags=(*reference.flags, *_EVERY_CHECK))


def undefined_behaviour(loaded: LoadedProgram, invocations: Sequence[Invocation]) -> list[str]:
    """What a `watched` program does wrong on each input, or nothing where it is sound."""
    fillings = range(len(memory_check.FILLINGS))
    runs = (loaded.run([_filled(one, filling) for one in invocations]) for filling in fillings)
    return list(map(_fault, zip(*runs, strict=True)))


def _filled(invocation: Invocation, filling: int) -> Invocation:
    limits = invocation.limits
    cpu, wall = _SLOWER * limits.cpu_seconds, _SLOWER * limits.wall_seconds
    limits = replace(limits, cpu_seconds=cpu, wall_seconds=wall)
    return replace(invocation, limits=limits, filling=filling)


def _fault(runs: Sequence[Execution]) -> str:
    for run in runs:
        said = run.stderr.decode(errors="replace")
        if report := re.search(r"(\S+:\d+):\d+: runtime error: (.*)", said):
            return f"{report[1]}: {report[2]}"
        if run.ending is Ending.SIGNALLED and not memory_check.met_own_limit(run):
            kind = re.search(r"AddressSanitizer: ([\w-]+)", said)
            return f"it uses memory that is not its own ({kind[1]})" if kind else "it crashes"
    if len({run.stdout if run.ending is Ending.EXITED else run.ending for run in runs}) > 1:
        return "it uses a variable that it has not set"
    return ""
