"""Sending work to the harness, which runs a Python reference and its mutants confined."""

import json
import keyword
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import resources, util
from typing import Any

from grader.author.harness.execute import WRITTEN
from grader.author.reference.programs import WarmPrograms
from grader.author.reference.sources import Reference
from grader.cases.case import Input
from grader.run.execution import Invocation
from grader.run.limits import MIB, Limits
from grader.run.preload import imported_names
from grader.run.program import Program
from grader.run.sections import heading

_MODULES = ("execute", "rounding", "noise", "libraries", "rewrite", "study", "serve")
_LIMITS = Limits(
    cpu_seconds=900, wall_seconds=1800, memory_bytes=2048 * MIB, output_bytes=256 * MIB
)
_LEAST_SHARE = 40  # Small inputs, or mutants. Fewer are not worth another process.


@dataclass(frozen=True)
class Observation:
    """What one reading prints for one input, and what right programs might print instead."""

    output: str | None
    tied: Sequence[str | None] = ()  # With its exact ties rounded down, up, and by turns.
    noisy: Sequence[str | None] = ()  # With other floating-point errors.
    libraries: Sequence[str] = ()  # The functions that rounded in a way of their own.
    roundings: int = 0
    steps: int = 0
    branches: Sequence[Sequence[int]] = ()  # Pairs of a decision's position and its outcome.
    signs: Sequence[Sequence[int]] = ()  # Of a comparison's position, and a sign of left - right.
    gaps: Sequence[Sequence[float]] = ()  # Of the same position, and the least |left - right|.


class Harness:
    def __init__(self, reference: Reference, programs: WarmPrograms) -> None:
        self._programs = programs
        self._written = "".join(heading(WRITTEN + name) for name in reference.rules.output_files)
        self._program = _harness_beside(reference.program)
        self._common = {
            "file": reference.program.entry,
            "readings": [util.decode_source(each.source) for each in reference.readings.values()],
            "stated": reference.states_rounding,
            "guessed": reference.spec.guessed,
            "exact": reference.spec.exact,
            "libraries": _libraries(reference.program),
        }

    def study(self, inputs: Sequence[Input]) -> list[list[Observation] | None]:
        """For each input, an observation of each reading; None if the harness gave up."""
        least = 1 if any(len(given.stdin) > 10_000 for given in inputs) else _LEAST_SHARE
        studies = self._share({"task": "study"}, list(map(self._as_json, inputs)), least)
        return [study and [Observation(**seen) for seen in study] for study in studies]

    def differences(
        self, mutants: Sequence[Mapping[str, object]], inputs: Sequence[Input], **options: object
    ) -> list[list[tuple[int, str | None]]]:
        """As `MutantRunner.differences`. A mutant is its `source`, or a `slip` and its `turn`."""
        job = {"task": "compare", "inputs": list(map(self._as_json, inputs)), **options}
        found = self._share(job, mutants, max(_LEAST_SHARE * 10 // len(inputs), 2))
        # A mutant that brought the harness down counts as crashing on the first input.
        return [[(0, None)] if differences is None else differences for differences in found]

    def _as_json(self, given: Input) -> list[object]:
        return [given.stdin + self._written, given.arguments]

    def _share(self, job: dict[str, object], items: Sequence[object], least: int) -> list[Any]:
        return (
            self._programs.share(lambda hand: self._ask(job, hand), items, least) if items else []
        )

    def _ask(self, job: dict[str, object], items: Sequence[object]) -> list[Any]:
        """An item that brings the whole process down is found by halving, and gives None."""
        request = json.dumps({**self._common, **job, "items": items}).encode()
        (execution,) = self._programs.invoke(self._program, [Invocation(request, limits=_LIMITS)])
        answer = execution.stdout.rstrip().rpartition(b"\n")[2]
        if execution.succeeded and answer.startswith(b"[["):
            return list(json.loads(answer))
        if len(items) == 1:
            return [None]
        middle = len(items) // 2
        return self._ask(job, items[:middle]) + self._ask(job, items[middle:])


def _imports(source: bytes) -> set[str]:
    return set(filter(_is_module_name, imported_names(source)))


def _libraries(program: Program) -> list[str]:
    """The installed modules that its files import. NumPy's rounding is seen in the code."""
    sources = {name: text for name, text in program.files.items() if name.endswith(".py")}
    known = {"numpy", *sys.stdlib_module_names, *(re.split("[./]", name)[0] for name in sources)}
    names = {name for source in sources.values() for name in _imports(source)}
    return sorted(name for name in names if name.partition(".")[0] not in known)


def _harness_beside(reference: Program) -> Program:
    """One file, since the runner compiles only a program's entry ahead of its runs."""
    folder = resources.files("grader.author.harness")
    joined = (resources.files("grader.run") / "sections.py").read_text("utf-8")
    joined += "".join((folder / f"{module}.py").read_text("utf-8") for module in _MODULES)
    # The runner sees these imports, and has the reference's libraries loaded beforehand.
    imports = "".join(f"    import {name}\n" for name in sorted(_imports(reference.source)))
    source = (
        re.sub(r"(?m)^from (?:grader)?\..*$", "", joined)
        + f"if False:\n{imports}    pass\nmain()\n"
    )
    entry = "grader_harness.py"
    return replace(reference, entry=entry, files={**reference.files, entry: source.encode()})


def _is_module_name(name: str) -> bool:
    return all(part.isidentifier() and not keyword.iskeyword(part) for part in name.split("."))
