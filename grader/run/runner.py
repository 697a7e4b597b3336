"""Runs programs of every language, confined, on all cores."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum
from functools import cached_property, partial
from types import TracebackType

from grader.errors import GraderError, MachineError
from grader.languages.known import PYTHON
from grader.languages.language import Language
from grader.run import environment
from grader.run.backend import warm
from grader.run.backend.cores import Cores, usable_cores
from grader.run.backend.job import UNCONFINED, Backend, Confinement
from grader.run.backend.pool import Pool
from grader.run.backend.resident import Resident
from grader.run.execution import CompileError, Execution, Invocation
from grader.run.limits import Limits
from grader.run.loaded import BUILD_LIMITS, LoadedProgram, Spread
from grader.run.parallel import Item, Value, in_parallel
from grader.run.program import Program, as_uploaded, sample_of
from grader.run.recipes import memory_check, recipe_for
from grader.run.recipes.cache import ToolchainCache, tool_identity
from grader.run.recipes.recipe import Recipe, Toolbox
from grader.run.spread import Spreader
from grader.run.toolchains import Toolchains, Workplace

DESCRIPTORS_PER_JOB = 128  # For the most workers that one job can need.


class Sandbox(Enum):
    REQUIRED = "required"
    IF_AVAILABLE = "if available"
    JAIL = "jail"  # Inside VPL's jail: what the kernel offers, but no namespaces and no cache.
    OFF = "off"


class NoSandboxError(GraderError):
    """Other people's code was to run on a machine that cannot confine it."""


class Runner:
    """Safe to share between threads. Keep one for many programs: its workers stay warm.

    `hidden` paths are unreadable even where they lie among the machine's libraries. `means` holds
    the sandbox to less than the kernel offers, as on an older one.
    """

    def __init__(
        self,
        *,
        sandbox: Sandbox = Sandbox.REQUIRED,
        python: str | None = None,
        jobs: int | None = None,
        hidden: Iterable[str | os.PathLike[str]] = (),
        means: Confinement | None = None,
    ) -> None:
        self.sandbox = sandbox
        self._toolchains = Toolchains(python)
        self.python = self._toolchains.python
        self._usual = Workplace(self.python)
        self._boot_requests: dict[Workplace, bytes] = {}
        self.jobs = jobs or len(usable_cores())
        self._hidden = [*map(os.path.abspath, hidden), *environment.private_paths()]
        self._means = means or Confinement(namespaces=sandbox is not Sandbox.JAIL)
        self._cache = ToolchainCache(enabled=sandbox is not Sandbox.JAIL)
        self._can_fork = warm.is_supported()
        if self._can_fork:
            warm.allow_descriptors(DESCRIPTORS_PER_JOB * self.jobs)
        self._cores = Cores()
        self._proven: set[object] = {(PYTHON, (), False)}
        self._pool = Pool(self._start, most_idle=2 * self.jobs + 2)
        self._spreader = Spreader(self.jobs)
        self._resident = Resident(self._pool, self._usual)
        self._pool.warm_up(self._usual, 1)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close(wait=error is not None)

    def close(self, *, wait: bool = True) -> None:
        self._pool.close(wait=wait)
        self._resident.close()

    @cached_property
    def confinement(self) -> Confinement:
        with self._pool.lend(self._usual) as backend:
            return backend.confinement

    def expect_many(self) -> None:
        """Start a second worker now, while the caller gets ready. The rest start when needed."""
        self._pool.warm_up(self._usual, min(self.jobs - 1, 1))

    def check_sandbox(self) -> None:
        """Raise now what running a program would raise."""
        if self.sandbox is Sandbox.REQUIRED:
            self._require(self.confinement)

    def toolchain(self, language: Language, interpreter: str = "") -> str:
        """Changes when the compiler or interpreter does, or a Python library is installed."""
        try:
            tool = self._toolchains.tool(language, interpreter)
        except MachineError:
            return ""
        parts = [tool] if tool else []
        if language == PYTHON:
            parts += environment.library_folders(tool)
        return " ".join(map(tool_identity, parts))

    def run(self, program: Program, invocations: Sequence[Invocation]) -> list[Execution]:
        # A worker that stood idle for long may have been ended, so it gets a second try.
        with suppress(warm.WorkerError), self.load(program) as loaded:
            return loaded.run(invocations)
        with self.load(program) as loaded:
            return loaded.run(invocations)

    @contextmanager
    def load(
        self, program: Program, *, hash_seed: int = 0, build_limits: Limits | None = None
    ) -> Iterator[LoadedProgram]:
        """Build once, to run many times. Raises `CompileError`, or `MachineError`."""
        recipe, limits = self._recipe(program), build_limits or BUILD_LIMITS
        again = partial(self._load, recipe, hash_seed, limits)
        spread = partial(self._spreader.run, again) if self.jobs > 1 else None
        with self._spreader.running(), again(spread) as loaded:
            yield loaded

    def prove(self, program: Program, build_limits: Limits | None = None) -> None:
        """Raise `MachineError` unless a sound program can be built, and run, as this one is."""
        with self._pool.lend(self._workplace(program, 0)) as backend:
            self._prove_toolchain(self._recipe(program), backend, build_limits or BUILD_LIMITS)

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        """Call `function` on all cores. Values come as they are ready, not in order."""
        self.check_sandbox()
        return in_parallel(function, items, self.jobs)

    @contextmanager
    def _load(
        self, recipe: Recipe, hash_seed: int, limits: Limits, spread: Spread | None = None
    ) -> Iterator[LoadedProgram]:
        with self._pool.lend(self._workplace(recipe.program, hash_seed)) as backend:
            self._require(backend.confinement)
            try:
                loaded = LoadedProgram(recipe, backend, limits, spread)
            except CompileError:
                self._prove_toolchain(recipe, backend, limits)
                raise
            yield loaded

    def _workplace(self, program: Program, hash_seed: int) -> Workplace:
        return self._toolchains.workplace(program.language, program.interpreter, hash_seed)

    def _recipe(self, program: Program) -> Recipe:
        tool = self._toolchains.tool(program.language, program.interpreter)
        toolbox = Toolbox(self._cache, self._resident if self._can_fork else None)
        program = as_uploaded(program)
        if program.driving:
            from grader.run.driving.start import as_started  # Most programs need not wait for it.

            program = as_started(program)
        return recipe_for(program.language)(program, tool, toolbox)

    def _prove_toolchain(self, recipe: Recipe, backend: Backend, limits: Limits) -> None:
        """A compiler that fails on everything must not cost a student the grade."""
        program = recipe.program
        if (kind := (program.language, program.flags, program.checks_memory)) in self._proven:
            return
        if not program.language.sample:  # A course's own language.
            return
        sample = sample_of(program.language)
        trials = [Invocation()] if program.checks_memory else []
        try:
            sample = replace(program, entry=sample.entry, files=sample.files)
            executions = LoadedProgram(self._recipe(sample), backend, limits).run(trials)
            fault = next(
                (
                    one.stderr.decode(errors="replace") or one.ending.value
                    for one in executions
                    if not one.succeeded
                ),
                "",
            )
        except CompileError as error:
            fault = str(error)
        if fault:
            need = f" {memory_check.NEEDS}" if program.checks_memory else ""
            raise MachineError(f"{recipe.tool} does not work here.{need} It said: {fault}")
        self._proven.add(kind)

    def _require(self, confinement: Confinement) -> None:
        if self.sandbox is Sandbox.REQUIRED and not confinement.is_sandbox:
            raise NoSandboxError(
                "This machine has no sandbox, which needs Linux with Landlock or user namespaces "
                "(see `grader doctor`). To run these programs with all your rights, "
                "add --no-sandbox."
            )

    def _start(self, place: Workplace) -> Backend:
        tools = [place.python, *self._toolchains.usual, *place.tools]
        variables = environment.variables(place.hash_seed, tools)
        if not self._can_fork:
            from grader.run.backend.plain import PlainBackend

            return PlainBackend(variables)
        if place not in self._boot_requests:
            self._boot_requests[place] = self._boot_request(place, tools)
        return warm.WarmWorker(place.python, variables, self._boot_requests[place], self._cores)

    def _boot_request(self, place: Workplace, tools: list[str]) -> bytes:
        readable = [*environment.readable_paths(tools), *place.parts]
        readable += [str(self._cache.folder)] if self._cache.enabled else []
        means = UNCONFINED if self.sandbox is Sandbox.OFF else self._means
        frugal = self.sandbox is Sandbox.JAIL  # It counts each idle process's memory in full.
        return warm.boot_request(place.python, readable, self._hidden, means, frugal=frugal)
