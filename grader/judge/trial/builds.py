"""Running a C or C++ program under the check of its memory, without letting that cost it a case."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from grader.judge.exercise import Rules
from grader.judge.trial.executor import Executor
from grader.run.execution import CompileError, Execution, Invocation
from grader.run.program import Program
from grader.run.recipes import memory_check

_SHARE_OF_TIME = 1 / 4  # For a checked run. A program that needs more is run as VPL builds it.


class Builds:
    """The program as the rules want it built, and as VPL builds it where that one cannot say."""

    def __init__(self, program: Program, rules: Rules, executor: Executor) -> None:
        self._plain = program
        self._executor = executor
        self._checked = None
        if rules.checks_memory and memory_check.applies_to(program):
            self._checked = replace(program, checks_memory=True)

    @property
    def is_checked(self) -> bool:
        return self._checked is not None

    def run(
        self, invocations: Sequence[Invocation], *, until_timeout: bool = False
    ) -> list[Execution]:
        if self._checked is None:
            return self._executor.run(self._plain, invocations, until_timeout=until_timeout)
        try:
            executions = self._executor.run(
                self._checked, list(map(_checked, invocations)), until_timeout=until_timeout
            )
        except CompileError as error:
            if "relocation" not in str(error):  # Huge arrays do not link with the check's margins.
                raise
            self._checked = None
            return self.run(invocations, until_timeout=until_timeout)
        if any(map(memory_check.could_not_start, executions)):
            self._executor.prove(self._checked)
        if unsure := [at for at, one in enumerate(executions) if memory_check.met_own_limit(one)]:
            again = self._executor.run(self._plain, [invocations[at] for at in unsure])
            for at, execution in zip(unsure, again, strict=True):
                executions[at] = execution
        return executions


def filling_for(invocation: Invocation) -> int:
    """What unset variables hold on this input: the same on every run, and either on about half."""
    return zlib.crc32(invocation.stdin) >> 8 & 1


def _checked(invocation: Invocation) -> Invocation:
    limits = replace(invocation.limits, cpu_seconds=invocation.limits.cpu_seconds * _SHARE_OF_TIME)
    return replace(invocation, limits=limits, filling=invocation.filling or filling_for(invocation))
