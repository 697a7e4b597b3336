"""`match: checker`: the instructor's program decides whether an answer is right.

It runs confined, as `CHECKER INPUT REFERENCE_OUTPUT PRINTED_OUTPUT` (three file names). Exit 0
accepts. Exit 1 rejects, and what it printed is shown to the student.
"""

import re
from contextlib import ExitStack
from dataclasses import dataclass

from grader.cases.case import Case
from grader.cases.matching.expected import readable
from grader.cases.text import decode, encode
from grader.errors import MachineError
from grader.judge.answers import lines_of
from grader.judge.compare.expectation import Decision
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.limits import Limits
from grader.run.program import Program
from grader.run.runner import Runner

FILE_NAMES = ("input.txt", "reference_output.txt", "printed_output.txt")
LIMITS = Limits(cpu_seconds=10.0, wall_seconds=20.0)
LONGEST_MESSAGE = 500
# No answer, however malformed, makes a sound program raise these.
OWN_FAULT = re.compile(rb"^(NameError|ImportError|ModuleNotFoundError|ReferenceError)\b", re.M)


class Checker:
    def __init__(self, program: Program, runner: Runner, resources: ExitStack) -> None:
        self._name = program.entry
        try:
            self._loaded = resources.enter_context(runner.load(program))
        except CompileError as error:
            raise MachineError(f"The checker {self._name} does not compile:\n{error}") from None

    def check(self, case: Case, printed: str) -> Decision:
        reference = readable(case.outputs[0]) if case.outputs else ""
        run = self._run(case, reference, printed)
        if run.succeeded:
            return Decision(True)
        if not _is_rejection(run):
            raise self._broken(case, run, "failed")
        # A crash is the answer's fault only if the checker copes with the reference's answer.
        control = self._run(case, reference, reference)
        if not control.succeeded:
            raise self._broken(case, control, "does not accept the reference's own output")
        return Decision(False, run.stdout.decode(errors="replace").strip()[:LONGEST_MESSAGE])

    def _run(self, case: Case, reference: str, printed: str) -> Execution:
        texts = (case.input, _as_file(reference), _as_file(printed))
        files = dict(zip(FILE_NAMES, map(encode, texts), strict=True))
        return self._loaded.run([Invocation(arguments=FILE_NAMES, limits=LIMITS, files=files)])[0]

    def _broken(self, case: Case, run: Execution, fault: str) -> MachineError:
        message = f"The checker {self._name} {fault} on case {case.name!r}"
        ending = f"exit code {run.exit_code}" if run.ending is Ending.EXITED else run.ending.value
        words = (run.stdout + run.stderr).decode(errors="replace").strip()[-LONGEST_MESSAGE:]
        return MachineError(f"{message} ({ending}). The instructor must mend it.\n{words}".strip())


@dataclass(frozen=True)
class Checked:
    """The expectation that the checker accepts the output for this case."""

    checker: Checker
    case: Case

    def check(self, printed: bytes) -> Decision:
        return self.checker.check(self.case, decode(printed))


def _is_rejection(run: Execution) -> bool:
    """Exit 1, which is also how an exception ends most languages, or a crash in C or C++."""
    if run.ending is Ending.EXITED:
        return run.exit_code == 1 and not OWN_FAULT.search(run.stderr)
    return run.ending is Ending.SIGNALLED


def _as_file(output: str) -> str:
    return "".join(line + "\n" for line in lines_of(output))
