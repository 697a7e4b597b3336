"""Inputs from a Hypothesis strategy in `generators/NAME.py`, for what YAML cannot describe.

The file defines `inputs`, a strategy of whole input texts, and may define `valid(text)`.
Hypothesis is slow, and what it draws depends on the modules that happen to be imported, so one
fixed pool is drawn in a fresh interpreter and searches pick from it.
"""

import json
import os
import random
import re
import runpy
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from hypothesis.strategies import SearchStrategy

from grader.errors import GraderError
from grader.spec.base import SMALLEST, Inputs
from grader.spec.expressions.expression import Constant, Scope
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.habits import Shape
from grader.spec.grammar.problem import Problem
from grader.spec.shrink import Proposal, size_of

POOL_SECONDS = 300
NEAR = 20  # Places in the pool, which is sorted by size.


class ScriptedInputs(Inputs):
    def __init__(self, spec: ExerciseFile, script: Path) -> None:
        self._script = script
        try:
            names = runpy.run_path(str(script))
        except Exception as error:
            raise self._fault(error) from None
        if not isinstance(names.get("inputs"), SearchStrategy):
            raise GraderError(f"{script}: define 'inputs', a Hypothesis strategy of input texts.")
        self._strategy: SearchStrategy[str] = names["inputs"]
        self._valid: Callable[[str], bool] | None = names.get("valid")
        self.examples = list(spec.examples.values())
        self._compile_conditions(spec, (), ())

    def _fault(self, error: Exception) -> GraderError:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self._script)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        return GraderError(f"{self._script}:{line}: {type(error).__name__}: {error}")

    @cached_property
    def _pool(self) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:  # Hypothesis leaves files where it runs.
            drawer, result = Path(__file__).with_name("draw_pool.py"), Path(folder, "pool.json")
            try:
                done = subprocess.run(
                    [sys.executable, "-c", drawer.read_text(), self._script.resolve(), result],
                    cwd=folder,
                    env=os.environ | {"PYTHONHASHSEED": "0"},
                    capture_output=True,
                    timeout=POOL_SECONDS,
                )
            except subprocess.TimeoutExpired:
                raise GraderError(f"{self._script}: 'inputs' is too slow. Draw less.") from None
            if done.returncode:
                raise GraderError(f"{self._script}: {done.stderr.decode(errors='replace').strip()}")
            pool = sorted(set(json.loads(result.read_text())), key=size_of)
        if invalid := next(filter(self.problem, pool), None):
            raise GraderError(f"{self._script}: 'inputs' gave {invalid!r}, which 'valid' refuses.")
        return pool

    def sample(
        self, rng: random.Random, *, size: int | None = None, constants: Sequence[Constant] = ()
    ) -> str:
        text = rng.choice(self._pool)
        for _ in range(3):
            if size is not None and text.count("\n") > size + 1:
                text = rng.choice(self._pool[: self._pool.index(text) + 1])
        return self.neighbour(text, rng, constants) if self._valid and rng.random() < 0.5 else text

    def full(self, rng: random.Random, shape: Shape, size: int | None = None) -> str:
        if size is not None and size < NEAR:
            return self.sample(rng, size=size)
        return self._pool[-1] if shape is Shape.EVEN else rng.choice(self._pool[-NEAR:])

    def boundaries(self, rng: random.Random, constants: Sequence[Constant] = ()) -> dict[str, str]:
        return {SMALLEST: self._pool[0]}

    def neighbour(self, text: str, rng: random.Random, constants: Sequence[Constant] = ()) -> str:
        tokens = list(re.finditer(r"\S+", text))
        for _ in range(NEAR if self._valid and tokens else 0):
            token = rng.choice(tokens)
            new = rng.choice([rng.choice(tokens)[0], *map(str, constants[:NEAR])])
            changed = text[: token.start()] + new + text[token.end() :]
            if changed != text and not self.problem(changed):
                return changed
        at = sum(len(other) < len(text) for other in self._pool)
        return rng.choice(self._pool[max(at - NEAR, 0) : at + NEAR])

    def problem(self, text: str) -> Problem | None:
        if self._valid is None:
            return None
        try:
            if self._valid(text):
                return None
        except (ValueError, LookupError):
            pass  # What parsing a malformed input naturally raises.
        except Exception as error:
            raise self._fault(error) from None
        return Problem(1, "", "condition", {"condition": "valid(text)"})

    def simplifications(self, text: str) -> Iterator[Proposal]:
        if self._valid:
            for found in (*re.finditer(r".*\n", text), *re.finditer(r" \S+|\S", text)):
                yield partial(self._if_valid, text[: found.start()] + text[found.end() :])
        yield from (partial(str, other) for other in self._pool if len(other) <= len(text))

    def _if_valid(self, text: str) -> str | None:
        return None if self.problem(text) else text

    def values(self, text: str) -> Scope | None:
        return None if self.problem(text) else {"text": text, "lines": text.splitlines()}

    def strategy(self, *, size: int = 10) -> SearchStrategy[str]:
        return self._strategy
