"""A program that has been built, on the backend that holds it."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from grader.errors import MachineError
from grader.run.backend.job import Backend, Job, is_slow
from grader.run.execution import (
    CompileError,
    CompileLimitError,
    Ending,
    Execution,
    Feed,
    Invocation,
)
from grader.run.limits import MIB, Limits
from grader.run.recipes.recipe import Recipe
from grader.run.worker.wire import SLOW_SECONDS

BUILD_LIMITS = Limits(
    cpu_seconds=30,
    wall_seconds=60,
    memory_bytes=1536 * MIB,
    output_bytes=32 * MIB,
    disk_bytes=256 * MIB,
)
LONGEST_COMPILER_MESSAGE = 8000
VPL_NAMES = ("", "./vpl_test", "vpl_test")

Spread = Callable[..., list[Execution]]  # `Spreader.run`, with its `load` given.


class LoadedProgram:
    def __init__(
        self, recipe: Recipe, backend: Backend, limits: Limits, spread: Spread | None = None
    ) -> None:
        self._recipe = recipe
        self._backend = backend
        self._spread = spread
        self._files = recipe.files()
        start = time.monotonic()
        self._script = recipe.script(self._build(limits))
        self._build_seconds = time.monotonic() - start

    def prepare(self, invocation: Invocation) -> None:
        """Load the program's libraries now, rather than with its first case."""
        self._backend.prepare(self._job(invocation), self._script)

    def run(
        self, invocations: Sequence[Invocation], *, until_timeout: bool = False
    ) -> list[Execution]:
        """Each one's run, in order. With `until_timeout`, none after the first timeout."""
        done: list[Execution] = []
        while waiting := invocations[len(done) :]:
            more = self._run_spread(waiting, done[-1], until_timeout) if done else []
            for execution in more or self._run_until_slow(waiting):
                done.append(execution)
                if until_timeout and execution.ending is Ending.TIMEOUT:
                    return done
        return done

    def _run_until_slow(self, invocations: Sequence[Invocation]) -> list[Execution]:
        jobs = [self._job(invocation) for invocation in invocations]
        return list(map(self._explained, self._backend.run(jobs, self._script, until_slow=True)))

    def _run_spread(
        self, invocations: Sequence[Invocation], last: Execution, until_timeout: bool
    ) -> list[Execution]:
        """After one slow run more are likely, and they may be worth another build."""
        sleeps = last.ending is Ending.TIMEOUT and last.cpu_seconds < SLOW_SECONDS
        is_worth_it = sleeps or last.cpu_seconds * len(invocations) > 2 * self._build_seconds
        if not (self._spread and is_slow(last) and is_worth_it):
            return []
        run = self._run_until_slow
        return self._spread(run, invocations, sleeps=sleeps, until_timeout=until_timeout)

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
            cpu = limits.cpu_seconds + (extra / 2 if invocation.is_shortened else extra)
            wall = limits.wall_seconds + extra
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
