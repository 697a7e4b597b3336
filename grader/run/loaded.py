"""A program that has been built, on the backend that holds it."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from grader.errors import MachineError
from grader.run.execution import (
    CompileError,
    CompileLimitError,
    Ending,
    Execution,
    Feed,
    Invocation,
)
from grader.run.job import Backend, Job
from grader.run.limits import MIB, Limits
from grader.run.recipes.recipe import Recipe

BUILD_LIMITS = Limits(
    cpu_seconds=30,
    wall_seconds=60,
    memory_bytes=1536 * MIB,
    output_bytes=32 * MIB,
    disk_bytes=256 * MIB,
)
LONGEST_COMPILER_MESSAGE = 8000
VPL_NAMES = ("", "./vpl_test", "vpl_test")

# Runs the invocations that remain after a timeout, which is given too, or none if it has no room.
Spread = Callable[[Sequence[Invocation], Execution], list[Execution]]


class LoadedProgram:
    def __init__(
        self, recipe: Recipe, backend: Backend, limits: Limits, spread: Spread | None = None
    ) -> None:
        self._recipe = recipe
        self._backend = backend
        self._spread = spread
        self._files = recipe.files()
        self._script = recipe.script(self._build(limits))

    def prepare(self, invocation: Invocation) -> None:
        """Load the program's libraries now, rather than with its first case."""
        self._backend.prepare(self._job(invocation), self._script)

    def run(self, invocations: Sequence[Invocation]) -> list[Execution]:
        done: list[Execution] = []
        while waiting := invocations[len(done) :]:
            done += self.run_until_timeout(waiting)
            if self._spread and len(done) < len(invocations):
                done += self._spread(invocations[len(done) :], done[-1])
        return done

    def run_until_timeout(self, invocations: Sequence[Invocation]) -> list[Execution]:
        """Run them in turn. Those after the first timeout may be left out."""
        jobs = [self._job(invocation) for invocation in invocations]
        return list(map(self._explained, self._backend.run(jobs, self._script, until_timeout=True)))

    def _build(self, limits: Limits) -> bytes:
        """What the first build that succeeds prints. If none does, the first one's error counts."""
        errors = []
        for job in self._recipe.builds(limits):
            (build,) = self._backend.run([job])
            if build.succeeded:
                return build.stdout
            errors.append(self._compile_error(self._explained(build)))
            if isinstance(errors[-1], CompileLimitError):
                raise errors[-1]
        if errors:
            raise errors[0]
        return b""

    def _job(self, invocation: Invocation) -> Job:
        limits = invocation.limits
        if extra := self._recipe.program.language.extra_seconds:
            cpu, wall = limits.cpu_seconds + extra, limits.wall_seconds + extra
            limits = replace(limits, cpu_seconds=cpu, wall_seconds=wall)
        command = self._recipe.command(self._backend.built, limits, invocation.filling)
        files = {**self._files, **invocation.files} if invocation.files else self._files
        job = partial(
            Job,
            limits=limits,
            stdin=invocation.stdin,
            written=invocation.written,
            feed=invocation.feed,
            is_paced=invocation.is_paced,
            reserves_memory=self._recipe.reserves_memory,
        )
        if invocation.command in VPL_NAMES:
            # A warm interpreter's streams were made for pipes.
            is_piped = invocation.feed in (Feed.PIPE, Feed.LINES)
            return job([*command, *invocation.arguments], files, runs_script=is_piped)

        import shlex

        other = invocation.command
        if not (
            os.path.isfile(other) if os.path.isabs(other) else os.path.normpath(other) in files
        ):
            raise MachineError(
                f"The program to run ({other}) is not installed, nor among the exercise's files."
            )
        launcher = f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'
        files = {**self._recipe.program.files, **files, "vpl_test": os.fsencode(launcher)}
        return job([os.path.join(".", other), *invocation.arguments], files)

    def _explained(self, execution: Execution) -> Execution:
        """A runtime that gives up for lack of memory has met the limit as surely as any."""
        crashed = execution.exit_code != 0 and execution.ending in (Ending.EXITED, Ending.SIGNALLED)
        last_words = self._recipe.program.language.out_of_memory
        if crashed and any(words.encode() in execution.stderr for words in last_words):
            return replace(execution, ending=Ending.MEMORY_LIMIT)
        return execution

    def _compile_error(self, build: Execution) -> CompileError:
        if build.ending not in (Ending.EXITED, Ending.SIGNALLED):
            limit = build.ending.value.replace("timeout", "time_limit").replace("_", " ")
            return CompileLimitError(f"The compiler was stopped at its {limit}.")
        message = (build.stderr or build.stdout).decode(errors="replace").strip("\r\n")
        return CompileError(message[:LONGEST_COMPILER_MESSAGE] or "The compiler failed.")
