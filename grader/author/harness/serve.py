"""The harness's entry, and its second job: running mutants.

A job comes as JSON on stdin, and its result leaves as JSON on stdout.
"""

import ast
import functools
import itertools
import json
import operator
import sys
import time
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import Any

from .execute import Run, execute, install_backstop
from .libraries import LibraryRounding
from .rewrite import HookRounding, compile_counting_steps
from .rounding import DOWN, NOISE_SLIPS, SLIPS, TIE_SLIPS, UP, Rounding, Scaled
from .study import MOST_STEPS, Study, steps_allowed, ties_go

_LEAST_SECONDS, _SLOWER = 0.1, 30


def cost_of(text: str, steps: int) -> int:
    """Of one run, in steps: starting it and reading its input cost something too."""
    return 200 + len(text) // 2 + steps


def _compile(source: str, file_name: str, *, rounding: bool = False) -> CodeType:
    tree = ast.parse(source)
    if rounding:
        HookRounding(tree).visit(tree)
    return compile_counting_steps(tree, file_name)


def _text_of(given: list[Any]) -> str:
    """An input's standard input. Its arguments are put in place."""
    text, sys.argv[1:] = given
    return str(text)


class _Comparison:
    """Finds the inputs on which a mutant prints what no reading of the reference prints."""

    def __init__(self, job: dict[str, Any]) -> None:
        self._job = job
        self._seconds: dict[int, float] = {}  # A mutant's backstop, by input.
        self._readings = [_compile(source, job["file"]) for source in job["readings"]]
        self._rounded = functools.cache(
            lambda reading: _compile(job["readings"][reading], job["file"], rounding=True)
        )
        self._reference = functools.cache(self._run_reading)
        self._roundings = functools.cache(self._numbers_rounded)
        self._tie_words = functools.cache(self._words_either_way)

    def differences(self, mutant: dict[str, Any]) -> Iterator[tuple[int, str | None]]:
        slip = {**SLIPS, **TIE_SLIPS, **NOISE_SLIPS}.get(mutant.get("slip", ""))
        code = self._rounded(0) if slip else _compile(mutant["source"], self._job["file"])
        work, readings = self._job["work"], range(len(self._readings))
        for index, given in enumerate(self._job["inputs"]):
            if work <= 0:
                return
            text, reference = _text_of(given), self._reference(0, index)
            work -= cost_of(text, reference.steps) + len(reference.output or "") // 2
            if slip and all(slip(number) is None for number in self._roundings(index)):
                continue
            hooks = {"_rounding": Rounding(slip, mutant["turn"])} if slip else {}
            output = execute(
                code, text, steps_allowed(reference), hooks, self._seconds[index]
            ).output
            if output != reference.output and not any(
                self._is_right(output, reading, index) for reading in readings
            ):
                yield index, output

    def _is_right(self, output: str | None, reading: int, index: int) -> bool:
        """Whether it is the reading's output, but for ties that may go either way."""
        own = self._reference(reading, index).output
        if output == own or self._job["stated"] or not (output and own):
            return output == own
        words = output.split()
        if words == own.split() or not any(number.is_tie for number in self._roundings(index)):
            return False
        sides = self._tie_words(reading, index)
        return len(sides) == len(words) and all(map(operator.contains, sides, words))

    def _run_rounded(self, reading: int, index: int, rounding: Rounding) -> str:
        text = _text_of(self._job["inputs"][index])
        run = execute(self._rounded(reading), text, MOST_STEPS, {"_rounding": rounding})
        return run.output or ""

    def _numbers_rounded(self, index: int) -> list[Scaled]:
        rounding = Rounding(lambda _: None)
        if self._job["rounds"]:
            self._run_rounded(0, index, rounding)
        return rounding.seen

    def _words_either_way(self, reading: int, index: int) -> list[tuple[str, str]]:
        down, up = (self._run_rounded(reading, index, Rounding(ties_go(r))) for r in (DOWN, UP))
        return list(zip(down.split(), up.split(), strict=False))

    def _run_reading(self, reading: int, index: int) -> Run:
        text = _text_of(self._job["inputs"][index])
        started = time.process_time()
        run = execute(self._readings[reading], text, MOST_STEPS, {})
        self._seconds[index] = _LEAST_SECONDS + _SLOWER * (time.process_time() - started)
        return run


def _study(job: dict[str, Any]) -> list[Any]:
    """Stops at the first input that uses up all its steps, since many more may."""
    libraries = LibraryRounding(job["libraries"])
    studies = [Study(source, job, libraries) for source in job["readings"]]
    found: list[Any] = []
    for given in job["items"]:
        found.append([study.of(_text_of(given)) for study in studies])
        if any(seen["output"] is None and seen["steps"] >= MOST_STEPS for seen in found[-1]):
            break
    return found + [None] * (len(job["items"]) - len(found))


def _compare(job: dict[str, Any]) -> list[Any]:
    comparison = _Comparison(job)
    return [list(itertools.islice(comparison.differences(m), job["most"])) for m in job["items"]]


def main() -> None:
    warnings.simplefilter("ignore")
    install_backstop()
    job = json.load(sys.stdin)
    print("\n" + json.dumps({"study": _study, "compare": _compare}[job["task"]](job)))
