"""What runs a program for a trial: all cores in a batch, or one by a deadline in the hook."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Protocol

from grader.run.execution import Execution, Invocation
from grader.run.loaded import LoadedProgram
from grader.run.program import Program
from grader.run.runner import Runner


class Executor(Protocol):
    def run(
        self, program: Program, invocations: Sequence[Invocation], *, until_timeout: bool = False
    ) -> list[Execution]:
        """Run them in order. With `until_timeout`, those after a timeout may be left out."""

    def begin(self, *, hidden: bool) -> None:
        """The visible cases begin, or the hidden ones. No visible case follows a hidden one."""

    def prove(self, program: Program) -> None:
        """Raise `MachineError` if the machine could not run a sound program in this way."""


class RunnerExecutor(ExitStack):
    """Keeps each build of the program until it is closed."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._builds: list[tuple[Program, LoadedProgram]] = []

    def run(
        self, program: Program, invocations: Sequence[Invocation], *, until_timeout: bool = False
    ) -> list[Execution]:
        loaded = next((loaded for built, loaded in self._builds if built == program), None)
        if loaded is None:
            loaded = self.enter_context(self._runner.load(program))
            self._builds.append((program, loaded))
        return loaded.run(invocations, until_timeout=until_timeout)

    def begin(self, *, hidden: bool) -> None:
        """Both have all the time that they need."""

    def prove(self, program: Program) -> None:
        self._runner.prove(program)
