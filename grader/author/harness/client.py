"""Sending work to the harness, which runs a Python reference and its mutants confined."""

import json
import keyword
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import resources, util
from typing import Any

from grader.author.reference.programs import Bench
from grader.author.reference.sources import Sources
from grader.run.limits import MIB, Limits
from grader.run.preload import imported_names
from grader.run.program import Program

_MODULES = ("execute", "rounding", "noise", "rewrite", "serve")
_LIMITS = Limits(
    cpu_seconds=900, wall_seconds=1800, memory_bytes=2048 * MIB, output_bytes=256 * MIB
)
_LEAST_SHARE = 8


@dataclass(frozen=True)
class Observation:
    """What one reading prints for one input, and what right programs might print instead."""

    output: str | None
    tied: Sequence[str | None] = ()  # With its exact ties rounded down, up, and by turns.
    noisy: Sequence[str | None] = ()  # With other floating-point errors.
    near_tie: bool = False
    roundings: int = 0
    steps: int = 0
    branches: Sequence[Sequence[int]] = ()  # Pairs of a decision's position and its outcome.


class Lab:
    def __init__(self, sources: Sources, bench: Bench) -> None:
        self._bench = bench
        self._program = _harness_beside(sources.reference)
        self._readings = len(sources.readings)
        self._common = {
            "file": sources.reference.entry,
            "readings": [util.decode_source(each.source) for each in sources.readings.values()],
            "stated": sources.states_rounding,
        }

    def study(self, texts: Sequence[str]) -> list[list[Observation]]:
        """For each input, an observation of each reading."""
        failed: list[Any] = [{"output": None}] * self._readings
        studies = self._share({"task": "study"}, texts)
        return [[Observation(**seen) for seen in study or failed] for study in studies]

    def hunt(
        self, mutants: Sequence[Mapping[str, object]], texts: Sequence[str], most: int, work: int
    ) -> list[list[tuple[int, str | None]]]:
        """For each mutant, the positions of its first `most` differences, with what it printed.

        Each gets only as far through the inputs as the reference does in `work` steps.
        """
        found = self._share({"task": "hunt", "inputs": texts, "most": most, "work": work}, mutants)
        # A mutant that brought the harness down counts as crashing on the first input.
        return [[(0, None)] if differences is None else differences for differences in found]

    def _share(self, job: dict[str, object], items: Sequence[object]) -> list[Any]:
        least = _LEAST_SHARE if job["task"] == "study" else 1
        return self._bench.share(lambda hand: self._ask(job, hand), items, least) if items else []

    def _ask(self, job: dict[str, object], items: Sequence[object]) -> list[Any]:
        """An item that brings the whole process down is found by halving, and gives None."""
        request = json.dumps({**self._common, **job, "items": items})
        (execution,) = self._bench.run(self._program, [request], _LIMITS)
        answer = execution.stdout.rstrip().rpartition(b"\n")[2]
        if execution.succeeded and answer.startswith(b"[["):
            return list(json.loads(answer))
        if len(items) == 1:
            return [None]
        middle = len(items) // 2
        return self._ask(job, items[:middle]) + self._ask(job, items[middle:])


def _harness_beside(reference: Program) -> Program:
    """One file, since the runner compiles only a program's entry ahead of its runs."""
    folder = resources.files("grader.author.harness")
    joined = "".join((folder / f"{module}.py").read_text("utf-8") for module in _MODULES)
    names = sorted(filter(_is_module_name, set(imported_names(reference.source))))
    # The runner sees these imports, and has the reference's libraries loaded beforehand.
    imports = "".join(f"    import {name}\n" for name in names)
    source = re.sub(r"(?m)^from \..*$", "", joined) + f"if False:\n{imports}    pass\nmain()\n"
    entry = "grader_harness.py"
    return Program(entry, {**reference.files, entry: source.encode()})


def _is_module_name(name: str) -> bool:
    return all(part.isidentifier() and not keyword.iskeyword(part) for part in name.split("."))
