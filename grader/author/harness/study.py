"""The harness's first job: what the reference prints, and what else a right program might."""

import ast
import itertools
import operator
import re
from collections.abc import Iterator
from typing import Any

from .execute import Run, execute, plain_sum
from .libraries import LibraryRounding
from .noise import DOUBLE_ERROR, SINGLE_ERROR, Noise, SinglePrecision, exposed
from .rewrite import HookComparisons, HookNoise, HookRounding, compile_counting_steps, hook_branches
from .rounding import DOWN, UP, Policy, Rounding, Scaled

MOST_STEPS = 20_000_000
_GUESSED_STEPS = 300_000  # A guessed description may allow many inputs that never end.
_LONG_RUN = 20_000  # Steps. So many errors add up alike whatever the seed.
_TIE_PATTERNS = ((DOWN,), (UP,), (DOWN, UP), (UP, DOWN))
_LIBRARY_SHIFTS = (-0.01, 0.01)
_MAY_USE_FLOATS = re.compile(r"(?<!/)/(?!/)|\d\.|\.\d|\de-?\d|float|\*\*|import (?!sys\n)")
_WATCHED_COMPARISONS = 500


def steps_allowed(reference: Run) -> int:
    return 8 * reference.steps + 1000


def ties_go(*rests: float) -> Policy:
    turns = itertools.cycle(rests)
    return lambda number: next(turns) if number.is_tie else None


class _Trace:
    """The branches that one run takes, and how close each of its comparisons comes to equality."""

    def __init__(self) -> None:
        self.branches: set[tuple[int, bool]] = set()
        self.signs: set[tuple[int, int]] = set()
        self.gaps: dict[int, float] = {}
        self._left = _WATCHED_COMPARISONS

    def branch(self, position: int, outcome: object) -> bool:
        self.branches.add((position, taken := bool(outcome)))
        return taken

    def compare(self, position: int, name: str, left: Any, right: Any) -> Any:
        if self._left and type(left) in (int, float) and type(right) in (int, float):
            self._left -= 1
            self.signs.add((position, (left > right) - (left < right)))
            if max(abs(left), abs(right)) < 1e300:
                self.gaps[position] = min(self.gaps.get(position, 1e300), abs(left - right))
        return getattr(operator, name)(left, right)

    def hooks(self, rounding: Rounding) -> dict[str, object]:
        return {"_rounding": rounding, "_branch": self.branch, "_compare": self.compare}


class _NoisyRounding(Rounding):
    """Moves each number by single precision's error, but holds the `ties` still, by their turn."""

    def __init__(self, sign: int, ties: dict[int, Any]) -> None:
        super().__init__(self._moved)
        self._sign, self._ties = sign, ties

    def adjust(self, value: Any, places: int = 0) -> Any:
        turn = len(self.seen)
        adjusted = super().adjust(exposed(value), places)
        return self._ties[turn] if turn in self._ties and len(self.seen) == turn + 1 else adjusted

    def _moved(self, number: Scaled) -> float | None:
        if self._sign and (number.places > 0 or number.rest):
            return number.rest + self._sign * number.single_error
        return None


class _RecordedRounding(Rounding):
    """Changes nothing, and keeps the ties that single precision can tell from their neighbours."""

    def __init__(self) -> None:
        super().__init__(lambda _: None)
        self.ties: dict[int, Any] = {}

    def adjust(self, value: Any, places: int = 0) -> Any:
        turn = len(self.seen)
        super().adjust(value, places)
        if (
            len(self.seen) == turn + 1
            and self.seen[-1].is_tie
            and self.seen[-1].single_error < 0.25
        ):
            self.ties[turn] = value
        return value


class Study:
    """Of one reading of the reference."""

    def __init__(self, source: str, job: dict[str, Any], libraries: LibraryRounding) -> None:
        self._is_stated, self._is_exact, self._libraries = job["stated"], job["exact"], libraries
        self._most_steps = _GUESSED_STEPS if job["guessed"] else MOST_STEPS
        self._sum = {"sum": sum if self._is_exact else plain_sum}
        tree = ast.parse(source)
        hook_branches(tree)
        HookComparisons().visit(HookRounding(tree).visit(tree))
        self._traced = compile_counting_steps(tree, job["file"])
        self._noisy = None
        if _MAY_USE_FLOATS.search(source) and not self._is_exact:
            tree = ast.parse(source)
            HookNoise().visit(HookRounding(tree).visit(tree))
            self._noisy = compile_counting_steps(tree, job["file"])

    def of(self, text: str) -> dict[str, Any]:
        trace, rounding, libraries = _Trace(), _RecordedRounding(), self._libraries
        libraries.is_watching, libraries.found = not self._is_exact, set()
        hooks = {**trace.hooks(rounding), **self._sum}
        plain = execute(self._traced, text, self._most_steps, hooks)
        seen = {
            "output": plain.output,
            "steps": plain.steps,
            "roundings": len(rounding.seen),
            "branches": sorted(trace.branches),
            "signs": sorted(trace.signs),
            "gaps": sorted(trace.gaps.items()),
            "libraries": sorted(libraries.found),
        }
        if plain.output is None or self._is_exact:
            return seen
        tied = list(self._tied_outputs(text, plain, sum(each.is_tie for each in rounding.seen)))
        libraries.is_watching = False
        noisy = self._noisy_outputs(text, plain, rounding)
        return {**seen, "tied": tied, "noisy": list({*noisy} - {plain.output})}

    def _tied_outputs(self, text: str, plain: Run, ties: int) -> Iterator[str | None]:
        def output(policy: Policy) -> str | None:
            hooks = _Trace().hooks(Rounding(policy))
            return execute(self._traced, text, steps_allowed(plain), hooks).output

        for rests in _TIE_PATTERNS[: 2 * min(ties, 2)]:
            yield output(ties_go(*rests))
        for shift in _LIBRARY_SHIFTS if self._libraries.found else ():
            self._libraries.shift = shift
            yield output(lambda _: None)
        self._libraries.shift = None

    def _noisy_outputs(
        self, text: str, plain: Run, rounding: _RecordedRounding
    ) -> Iterator[str | None]:
        def output(noise: Noise, sign: int, ties: dict[int, Any]) -> str | None:
            assert self._noisy
            hooks = {"_noise": noise, "_rounding": _NoisyRounding(sign, ties), "sum": noise.sum}
            return execute(self._noisy, text, steps_allowed(plain), hooks).output

        if self._noisy is None:
            return
        yield output(single := SinglePrecision(), 0, rounding.ties)
        if not (single.nudges or rounding.seen):
            return
        for seed in (1, 2) if plain.steps < _LONG_RUN else (1,):
            for sign in (1, -1):
                noise = Noise(seed, sign, SINGLE_ERROR)
                yield output(noise, sign if seed == 1 else -sign, rounding.ties)
                if self._is_stated and rounding.ties:  # Even doubles may miss such a tie.
                    yield output(Noise(seed, sign, DOUBLE_ERROR), 0, {})
            if not noise.nudges:
                return
