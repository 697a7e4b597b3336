"""Three ways to run mutants: in the harness, as programs of their own, and as mixed outputs."""

import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from grader.author.effort import effort_for
from grader.author.fairness.oracle import Oracle
from grader.author.harness.client import Harness
from grader.author.mutants.edit import Topic
from grader.author.mutants.runner import Difference, Mutant, MutantRunner
from grader.author.reference.judge import printed_by
from grader.cases.case import Input
from grader.run.execution import CompileError, Ending
from grader.run.limits import Limits
from grader.run.program import Program

_FIRST_BATCH, _GROWTH, _LARGEST_BATCH = 1, 2, 32
_MUTANT_SECONDS = 0.5
_DECLARED_TRIALS = 4  # Times those of a mutant.
_PATIENCE_SECONDS = 10.0  # For all the runs of one program.
_MOST_MIXED_LINES = 8


class HarnessRunner(MutantRunner):
    """Mutants of a Python reference, hundreds to one process."""

    def __init__(
        self, harness: Harness, jobs: Sequence[tuple[Mutant, Mapping[str, object]]], *, rounds: bool
    ) -> None:
        self.mutants = [mutant for mutant, _ in jobs]
        self._harness, self._jobs, self._rounds = harness, [job for _, job in jobs], rounds

    def differences(
        self, indices: Sequence[int], inputs: Sequence[Input], *, most: int, work: int
    ) -> list[list[Difference]]:
        jobs = [self._jobs[index] for index in indices]
        found = self._harness.differences(jobs, inputs, most=most, work=work, rounds=self._rounds)
        return [list(itertools.starmap(Difference, each)) for each in found]


class ProgramRunner(MutantRunner):
    """Whole programs in any language, each run as a submission is.

    One that has been slow for long is given up on, so that it cannot stall the search.
    """

    def __init__(self, oracle: Oracle, programs: Sequence[tuple[Mutant, Program]]) -> None:
        self.mutants = [mutant for mutant, _ in programs]
        self._oracle, self._programs = oracle, [program for _, program in programs]
        self._seconds_used = [0.0] * len(programs)

    def differences(
        self, indices: Sequence[int], inputs: Sequence[Input], *, most: int, work: int
    ) -> list[list[Difference]]:
        self._oracle.answers(inputs[: max(map(self._trials, indices))])  # At once, on all cores.
        return self._oracle.judge.programs.map(
            lambda index: list(itertools.islice(self._failures(index, inputs), most)), indices
        )

    def _trials(self, index: int) -> int:
        factor = _DECLARED_TRIALS if self.mutants[index].is_declared else 1
        return factor * effort_for(self._programs[index]).trials

    def _failures(self, index: int, inputs: Sequence[Input]) -> Iterator[Difference]:
        """In growing batches, so that a program that loops costs few timeouts."""
        answers = self._oracle.answers(inputs[: self._trials(index)])
        waiting = ((answer.case, at) for at, answer in enumerate(answers) if not answer.fault)
        size, judge = _FIRST_BATCH, self._oracle.judge
        while batch := dict(itertools.islice(waiting, size)):
            started = time.monotonic()
            try:
                failures = judge.failures(self._programs[index], list(batch), self._limits(index))
            except CompileError:  # Every case rejects it.
                yield from (Difference(at, None) for at in range(len(answers)))
                return
            self._seconds_used[index] += (time.monotonic() - started) * (size > _FIRST_BATCH)
            yield from (Difference(batch[case], printed_by(run)) for case, run in failures)
            if any(run.ending is Ending.TIMEOUT for _, run in failures):
                return
            if self._seconds_used[index] > _PATIENCE_SECONDS:
                return
            size = min(size * _GROWTH, _LARGEST_BATCH)

    def _limits(self, index: int) -> Limits:
        limits = self._oracle.reference.rules.limits
        if self.mutants[index].is_declared or limits.cpu_seconds > Limits.cpu_seconds:
            return limits
        return replace(limits, cpu_seconds=min(limits.cpu_seconds, _MUTANT_SECONDS))


class MixtureRunner(MutantRunner):
    """Programs that follow one reading of the statement, but another on one line of output."""

    def __init__(self, oracle: Oracle, lines: int) -> None:
        names = ["the reference", *map(repr, oracle.reference.spec.readings)]
        pairs = itertools.permutations(range(len(names)), 2)
        self._oracle = oracle
        self._mixtures = list(itertools.product(pairs, range(min(lines, _MOST_MIXED_LINES))))
        self.mutants = [
            Mutant(
                Topic.READINGS, f"follows {names[own]}, but {names[other]} on output line {at + 1}"
            )
            for (own, other), at in self._mixtures
        ]

    def differences(
        self, indices: Sequence[int], inputs: Sequence[Input], *, most: int, work: int
    ) -> list[list[Difference]]:
        answers = self._oracle.answers(inputs[: effort_for(self._oracle.reference.program).trials])

        def mixed(index: int) -> Iterator[Difference]:
            readings, line = self._mixtures[index]
            for position, answer in enumerate(answers):
                if not answer.fault:
                    own, other = (answer.readings[each].split("\n") for each in readings)
                    own[line : line + 1] = (other if len(own) == len(other) else own)[line:][:1]
                    if (printed := "\n".join(own)) not in answer.readings:
                        yield Difference(position, printed)

        return [list(itertools.islice(mixed(index), most)) for index in indices]
