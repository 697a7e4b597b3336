"""Getting a program's outputs for many inputs, in one process where that pays."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from grader.author.reference.judge import Judge, printed_by
from grader.cases.case import Input
from grader.languages.known import JAVA, JAVASCRIPT, PYTHON
from grader.run.limits import Limits
from grader.run.program import Program

if TYPE_CHECKING:
    from grader.author.mutants.schemata.runner import SchemataRunner

_SLOW_TO_START = (JAVA, JAVASCRIPT)
_LEAST_SHARE = 8


class BatchedProgram:
    """`server` is the program's build with `mutants` in it, if it has one that does as it does."""

    def __init__(
        self, program: Program, judge: Judge, probes: Sequence[Input], *, mutants: bool = False
    ) -> None:
        self.program, self._judge = program, judge
        self.server: SchemataRunner | None = None
        if probes and (
            program.language in _SLOW_TO_START or (mutants and program.language != PYTHON)
        ):
            from grader.author.mutants.schemata import runner  # Its parser is slow to import.

            most = runner.MOST_MUTANTS * mutants
            self.server = runner.schemata_runner(program, judge.programs, Limits(), probes, most)

    def outputs(self, inputs: Sequence[Input]) -> list[str | None]:
        """None where it fails. Raises `CompileError`."""
        if self.server and inputs:
            return self.server.outputs(inputs)
        return self._judge.programs.share(self._one_by_one, inputs, _LEAST_SHARE)

    def _one_by_one(self, inputs: Sequence[Input]) -> list[str | None]:
        runs = self._judge.programs.invoke(self.program, self._judge.invocations(inputs))
        return list(map(printed_by, runs))
