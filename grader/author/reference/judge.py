"""Running programs on an exercise's inputs, and judging them as submissions would be."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.author.reference.faults import compile_fault
from grader.author.reference.programs import WarmPrograms
from grader.author.reference.sources import Reference
from grader.cases.case import Case, Input
from grader.cases.text import decode, encode
from grader.judge.answers import lines_of
from grader.judge.compare.verdict import Comparer
from grader.judge.result import Verdict
from grader.judge.trial.trial import invocation_for
from grader.judge.trial.undefined import undefined_behaviour, watched
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.limits import MIB, Limits
from grader.run.program import Program
from grader.run.recipes.memory_check import ZERO

_LONGEST_OUTPUT = 4 * MIB


def printed_by(execution: Execution) -> str | None:
    """The lines that count, or None if the program did not end normally."""
    return "\n".join(lines_of(decode(execution.stdout))) if execution.succeeded else None


class Objection(NamedTuple):
    label: str  # The path of the program that objects.
    reason: str


class Judge:
    """Safe to share between threads."""

    def __init__(self, reference: Reference, programs: WarmPrograms, comparer: Comparer) -> None:
        self.programs = programs
        self._rules, self._right = reference.rules, reference.right
        self._watched = watched(reference.program)
        # Programs in `right/` may fail a case, and a C or C++ reference may be undefined on it.
        self.objectors = [*reference.right, *([reference.label] if self._watched else [])]
        self._comparer = comparer
        self._comparing = threading.Lock()

    def invocations(self, inputs: Sequence[Input]) -> list[Invocation]:
        """For inputs with no known answer. Grading always leaves room for the expected output."""
        limits = self._rules.limits
        roomy = replace(limits, output_bytes=max(limits.output_bytes, _LONGEST_OUTPUT))
        rules = replace(self._rules, limits=roomy)
        return [invocation_for(given.as_case(), rules) for given in inputs]

    def run(
        self, label: str, program: Program, inputs: Sequence[Input], hash_seed: int = 0
    ) -> list[Execution]:
        """Run a program of the instructor's, which messages call `label`."""
        try:
            return self.programs.invoke(program, self.invocations(inputs), hash_seed=hash_seed)
        except CompileError as error:
            raise compile_fault(label, error) from None

    def failures(
        self, program: Program, cases: Sequence[Case], limits: Limits | None = None
    ) -> list[tuple[Case, Execution]]:
        """The cases that a program fails. Raises `CompileError`."""
        rules = replace(self._rules, limits=limits or self._rules.limits)
        executions = self.programs.invoke(program, [invocation_for(case, rules) for case in cases])
        runs = zip(cases, executions, strict=True)
        return [(case, execution) for case, execution in runs if not self.passes(case, execution)]

    def objections(
        self, cases: Sequence[Case], labels: Iterable[str] | None = None
    ) -> dict[Input, Objection]:
        """The inputs that one of the `objectors` shows to be unfair. By default all are asked."""
        found = self.programs.map(
            lambda label: self._objections_of(label, cases),
            list(self.objectors if labels is None else labels),
        )
        return {given: objection for each in reversed(found) for given, objection in each.items()}

    def _objections_of(self, label: str, cases: Sequence[Case]) -> dict[Input, Objection]:
        try:
            if label in self._right:
                reason = f"{label} prints none of the permitted answers"
                failures = self.failures(self._right[label], cases)
                return {case.given: Objection(label, reason) for case, _ in failures}
            assert self._watched
            inputs = [case.given for case in cases]
            with self.programs.loaded(self._watched) as loaded:
                faults = undefined_behaviour(loaded, self.invocations(inputs))
        except CompileError as error:
            raise compile_fault(label, error) from None
        return {
            given: Objection(label, f"{label} has undefined behaviour: {fault}")
            for given, fault in zip(inputs, faults, strict=True)
            if fault
        }

    def undefined_at_a_glance(self, cases: Sequence[Case]) -> set[Input]:
        """The inputs that a C or C++ reference fails when watched with one filling, not three."""
        if not self._watched:
            return set()
        given = (replace(invocation_for(case, self._rules), filling=ZERO) for case in cases)
        runs = zip(cases, self.programs.invoke(self._watched, list(given)), strict=True)
        return {case.given for case, run in runs if not self.passes(case, run)}

    def verdict(self, case: Case, execution: Execution) -> Verdict:
        with self._comparing:
            return self._comparer.verdict(case, execution)

    def passes(self, case: Case, execution: Execution) -> bool:
        return self.verdict(case, execution) is Verdict.PASSED

    def accepts(self, case: Case, printed: str | None) -> bool:
        """Whether a program that printed this would pass. None stands for a crash."""
        if printed is None:
            return False
        return self.passes(case, Execution(Ending.EXITED, 0, encode(printed) + b"\n", b"", 0.0, 0))
