"""The harness's two jobs. One comes as JSON on stdin, and its result leaves as JSON on stdout."""

import ast
import functools
import itertools
import json
import operator
import re
import sys
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import Any

from .execute import Run, execute, install_backstop
from .noise import Noise, exposed
from .rewrite import HookNoise, HookRounding, compile_counting_steps, hook_branches
from .rounding import DOWN, NOISE_SLIPS, SLIPS, TIE_SLIPS, UP, Policy, Rounding

MOST_STEPS = 20_000_000
NOISE_SEEDS = (1, 2)
TIE_PATTERNS = ((DOWN,), (UP,), (DOWN, UP), (UP, DOWN))
MAY_USE_FLOATS = re.compile(r"(?<!/)/(?!/)|\d\.|\.\d|\de-?\d|float|import")


def _compile(source: str, file_name: str, *, rounding: bool = False) -> CodeType:
    tree = ast.parse(source)
    if rounding:
        HookRounding(tree).visit(tree)
    return compile_counting_steps(tree, file_name)


def _ties_go(*rests: float) -> Policy:
    turns = itertools.cycle(rests)
    return lambda number: next(turns) if number.is_tie else None


class _NoisyRounding(Rounding):
    def adjust(self, value: Any, places: int = 0) -> Any:
        return super().adjust(exposed(value), places)


class Study:
    """What else a right program might print, and which branches an input takes."""

    def __init__(self, source: str, file_name: str, *, rule_is_stated: bool) -> None:
        self._rule_is_stated = rule_is_stated
        tree = ast.parse(source)
        self._seeds = NOISE_SEEDS if MAY_USE_FLOATS.search(ast.unparse(tree)) else ()
        hook_branches(tree)
        HookRounding(tree).visit(tree)
        self._rounded = compile_counting_steps(tree, file_name)
        tree = ast.parse(source)
        HookNoise().visit(HookRounding(tree).visit(tree))
        self._noisy = compile_counting_steps(tree, file_name)

    def of(self, text: str) -> dict[str, Any]:
        branches: set[tuple[int, bool]] = set()

        def branch(position: int, outcome: object) -> bool:
            branches.add((position, bool(outcome)))
            return bool(outcome)

        rounding = Rounding(lambda _: None)
        plain = execute(self._rounded, text, MOST_STEPS, {"_rounding": rounding, "_branch": branch})
        ties = sum(number.is_tie for number in rounding.seen)
        patterns = TIE_PATTERNS[: 2 * min(ties, 2)]
        hooks = ({"_rounding": Rounding(_ties_go(*rests)), "_branch": branch} for rests in patterns)
        return {
            "output": plain.output,
            "steps": plain.steps,
            "roundings": len(rounding.seen),
            "branches": sorted(branches),
            "near_tie": any(number.is_near_tie for number in rounding.seen),
            "tied": [execute(self._rounded, text, _allowed(plain), each).output for each in hooks],
            "noisy": list(self._noisy_outputs(text, _allowed(plain))),
        }

    def _noisy_outputs(self, text: str, budget: int) -> Iterator[str | None]:
        """Open ties are held still, so that only other effects of the noise show."""
        for seed, sign in itertools.product(self._seeds, (1, -1)):
            noise = Noise(seed, sign)
            rounding = _NoisyRounding((lambda _: None) if self._rule_is_stated else _ties_go(UP))
            hooks = {"_noise": noise, "_rounding": rounding, "sum": noise.sum}
            yield execute(self._noisy, text, budget, hooks).output
            if not noise.nudges or (sign < 0 and noise.nudges == 1):
                return


def cost_of(text: str, steps: int) -> int:
    """Of one run, in steps: starting it and reading its input cost something too."""
    return 200 + len(text) // 2 + steps


def _allowed(reference: Run) -> int:
    return 8 * reference.steps + 5000


class Hunt:
    """The inputs on which a suspect prints what no reading of the reference prints."""

    def __init__(self, job: dict[str, Any]) -> None:
        self._job = job
        self._readings = [_compile(source, job["file"]) for source in job["readings"]]
        self._rounded = functools.cache(
            lambda reading: _compile(job["readings"][reading], job["file"], rounding=True)
        )
        self._reference = functools.cache(self._run_reading)
        self._tie_words = functools.cache(self._words_either_way)

    def differences(self, suspect: dict[str, Any]) -> Iterator[tuple[int, str | None]]:
        slip = {**SLIPS, **TIE_SLIPS, **NOISE_SLIPS}.get(suspect["slip"])
        code = _compile(suspect["source"], self._job["file"], rounding=slip is not None)
        for index, text in self._affordable_inputs():
            hooks = {"_rounding": Rounding(slip, suspect["turn"])} if slip else {}
            output = execute(code, text, _allowed(self._reference(0, text)), hooks).output
            readings = range(len(self._readings))
            if all(output != self._reference(each, text).output for each in readings) and not any(
                self._differs_at_ties_only(output, reading, text) for reading in readings
            ):
                yield index, output

    def _differs_at_ties_only(self, output: str | None, reading: int, text: str) -> bool:
        words = (output or "").split()
        own = (self._reference(reading, text).output or "").split()
        if self._job["stated"] or len(words) != len(own) or words == own:
            return False
        sides = self._tie_words(reading, text)
        return len(sides) == len(words) and all(map(operator.contains, sides, words))

    def _words_either_way(self, reading: int, text: str) -> list[tuple[str, str]]:
        hooks = ({"_rounding": Rounding(_ties_go(rest))} for rest in (DOWN, UP))
        runs = (execute(self._rounded(reading), text, MOST_STEPS, each) for each in hooks)
        down, up = ((run.output or "").split() for run in runs)
        return list(zip(down, up, strict=False))

    def _affordable_inputs(self) -> Iterator[tuple[int, str]]:
        work = self._job["work"]
        for index, text in enumerate(self._job["inputs"]):
            if work <= 0:
                return
            yield index, text
            work -= cost_of(text, self._reference(0, text).steps)

    def _run_reading(self, reading: int, text: str) -> Run:
        return execute(self._readings[reading], text, MOST_STEPS, {})


def _study(job: dict[str, Any]) -> list[Any]:
    studies = [
        Study(source, job["file"], rule_is_stated=job["stated"]) for source in job["readings"]
    ]
    return [[study.of(text) for study in studies] for text in job["items"]]


def _hunt(job: dict[str, Any]) -> list[Any]:
    hunt = Hunt(job)
    return [list(itertools.islice(hunt.differences(item), job["most"])) for item in job["items"]]


def main() -> None:
    warnings.simplefilter("ignore")
    install_backstop()
    job = json.load(sys.stdin)
    print("\n" + json.dumps({"study": _study, "hunt": _hunt}[job["task"]](job)))
