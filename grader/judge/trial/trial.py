"""One program's runs on a suite.

Each case first runs with its input in a pipe, which is quickest. VPL gives a program a terminal,
and some programs need that, or a file. So where a case fails, one input is tried in those ways too,
and if the program then behaves otherwise, all are. The judge takes the way that passes most.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from grader.cases.case import Case
from grader.cases.text import encode
from grader.errors import GraderError
from grader.judge.compare.verdict import Comparer
from grader.judge.exercise import Exercise, Match, Rules
from grader.judge.result import Verdict
from grader.judge.trial.builds import Builds, filling_for
from grader.judge.trial.executor import Executor, RunnerExecutor
from grader.judge.trial.timeouts import SHORT_SECONDS, Timekeeper, shortened
from grader.languages.known import is_source
from grader.run.backend.warm import WorkerError
from grader.run.execution import Ending, Execution, Feed, Invocation
from grader.run.program import Program
from grader.run.recipes.memory_check import ZERO
from grader.run.runner import Runner
from grader.run.sections import split_sections

# A program can tell that it has a terminal, or a file, only through one of these.
_NEEDS = {
    Feed.TERMINAL: rb"(?i)is_?a?tty|is_?terminal|termios|System\s*\.\s*console",
    Feed.FILE: rb"(?i)[fl]stat|stat\s*\(|statSync|mmap|seek|tell[g(]|rewind|getChannel|getsize",
}
_PROBE_BYTES = 1000
_MOST_BYTES_A_CHARACTER = 4
_PROMPT_PROBES = _ZERO_PROBES = 3

OnCase = Callable[[int, Verdict], None]


class Runs(NamedTuple):
    """The visible cases' runs, or the hidden ones'. Neither has a say in how the other is shown."""

    positions: list[int]  # In the suite.
    ways: list[list[Execution]]  # For each way that was tried, a run of each case.
    passed: frozenset[int] = frozenset()  # Positions that are known to pass in the first way.


class Trial:
    def __init__(self, program: Program, exercise: Exercise, executor: Executor) -> None:
        self._program = exercise.prepared(program)
        self._rules = exercise.rules
        self._executor = executor
        self._builds = Builds(self._program, exercise.rules, executor)
        self._timekeepers = {feed: Timekeeper(self._builds) for feed in Feed}
        # It only says what is worth another try, so it does without the checker.
        self._comparer = Comparer(self._rules, None, exercise.evaluator)
        self._prompts: set[str] = set()

    def run(self, cases: Sequence[Case], on_case: OnCase | None = None) -> list[Runs]:
        """Raises `CompileError` or `MachineError`. `on_case` hears of visible cases only."""
        runs = []
        for hidden in (False, True):
            if positions := [at for at, case in enumerate(cases) if case.hidden is hidden]:
                self._executor.begin(hidden=hidden)
                runs.append(self._run_group(cases, positions, None if hidden else on_case))
        return runs

    def _run_group(
        self, suite: Sequence[Case], positions: list[int], on_case: OnCase | None
    ) -> Runs:
        given = {at: invocation_for(suite[at], self._rules) for at in positions}
        if self._builds.is_checked:  # Cases with one filling share a launcher.
            positions = sorted(positions, key=lambda at: filling_for(given[at]))
        cases, invocations = [suite[at] for at in positions], [given[at] for at in positions]

        def report(at: int, execution: Execution) -> None:
            needs_checker = self._rules.checker and execution.ending is Ending.EXITED
            if on_case and not needs_checker and (verdict := self._verdict(cases[at], execution)):
                on_case(positions[at], verdict)

        first = self._timekeepers[Feed.PIPE].run(invocations, report)
        if self._builds.is_checked:
            self._retry_with_zeros(cases, invocations, first)
        ways = [first]
        verdicts = list(map(self._verdict, cases, first))
        if failed := [at for at, one in enumerate(verdicts) if one not in (Verdict.PASSED, None)]:
            for feed in self._feeds:
                if self._behaves_otherwise(feed, [(invocations[at], first[at]) for at in failed]):
                    fed = [replace(invocation, feed=feed) for invocation in invocations]
                    ways.append(self._timekeepers[feed].run(fed))
            if self._rules.match is Match.ENDING:
                ways += self._without_prompts(cases, invocations, ways[-1])
        passed = (at for at, one in zip(positions, verdicts, strict=True) if one is Verdict.PASSED)
        return Runs(positions, ways, frozenset(() if self._rules.checker else passed))

    def _retry_with_zeros(
        self, cases: list[Case], invocations: list[Invocation], runs: list[Execution]
    ) -> None:
        """Zeros hide most unset variables, so they get only a few cases that passed without."""
        passed = (at for at, case in enumerate(cases) if self._passes(case, runs[at]))
        by_answer = {runs[at].stdout: at for at in passed if len(cases[at].input) <= _PROBE_BYTES}
        chosen = [*by_answer.values()][:_ZERO_PROBES]
        for at in chosen:  # In every other way that is tried, too.
            invocations[at] = replace(invocations[at], filling=ZERO)
        zeroed = self._builds.run([invocations[at] for at in chosen]) if chosen else []
        for at, run in zip(chosen, zeroed, strict=True):
            runs[at] = run

    def _passes(self, case: Case, execution: Execution) -> bool:
        return self._verdict(case, execution) in (Verdict.PASSED, None)

    def _verdict(self, case: Case, execution: Execution) -> Verdict | None:
        try:
            return self._comparer.verdict(case, execution)
        except GraderError:  # The judge meets it again, and reports it.
            return None

    @cached_property
    def _feeds(self) -> list[Feed]:
        files = self._program.files
        code = b"\n".join(files[name] for name in files if is_source(name))
        if self._rules.is_called:  # The caller reads the input.
            return []
        feeds = [] if self._program.language.joins_reads else [Feed.LINES]
        return feeds + [feed for feed, names in _NEEDS.items() if re.search(names, code)]

    def _behaves_otherwise(self, feed: Feed, failed: list[tuple[Invocation, Execution]]) -> bool:
        """Try the failed input that is likeliest to show it, and quick to run."""

        def promise(run: tuple[Invocation, Execution]) -> tuple[bool, bool, int]:
            stdin = run[0].stdin
            lines = stdin.count(b"\n") if len(stdin) <= _PROBE_BYTES else -len(stdin)
            return lines != 1, run[1].ending is not Ending.TIMEOUT, lines

        invocation, before = max(failed, key=promise)
        if feed is Feed.LINES and invocation.stdin.count(b"\n") < 2:
            return False
        seconds = 2 * SHORT_SECONDS if before.ending is Ending.TIMEOUT else 0
        (after,) = self._builds.run([shortened(replace(invocation, feed=feed), seconds)])
        if after.ending is not before.ending:
            return after.ending is Ending.EXITED
        has_changed = (after.exit_code, after.stdout) != (before.exit_code, before.stdout)
        return after.ending is Ending.EXITED and has_changed

    def _without_prompts(
        self, cases: list[Case], invocations: list[Invocation], runs: list[Execution]
    ) -> Iterator[list[Execution]]:
        """The same runs without the prompts that stand between their answers, if there are any."""
        from grader.judge.trial import prompts

        def stripped(execution: Execution) -> Execution:
            return prompts.without_prompts(execution, self._prompts) if self._prompts else execution

        suspects = [
            at
            for at, case in enumerate(cases)
            if runs[at].ending is Ending.EXITED
            and prompts.may_have_prompts(case, runs[at])
            and not self._passes(case, stripped(runs[at]))
        ]
        suspects.sort(key=lambda at: abs(len(invocations[at].stdin) - _PROBE_BYTES // 10))
        feed = Feed.TERMINAL if self._program.language.buffers_pipes else Feed.LINES
        for _ in range(2):  # A second round finds the prompts of a menu's other branches.
            if probes := suspects[:_PROMPT_PROBES]:
                paced = [replace(invocations[at], feed=feed, is_paced=True) for at in probes]
                seen = map(prompts.Observed, (cases[at] for at in probes), self._builds.run(paced))
                self._prompts |= prompts.prompts_in(list(seen))
            rest = suspects[_PROMPT_PROBES:]
            suspects = [at for at in rest if not self._passes(cases[at], stripped(runs[at]))]
        if self._prompts:
            yield list(map(stripped, runs))


def run_suite(
    program: Program,
    exercise: Exercise,
    cases: Sequence[Case],
    runner: Runner,
    on_case: OnCase | None = None,
) -> list[Runs]:
    """Hold a trial on this machine's cores."""
    # A worker that stood idle for long may have been ended, so it gets a second try.
    with suppress(WorkerError), RunnerExecutor(runner) as executor:
        return Trial(program, exercise, executor).run(cases, on_case)
    with RunnerExecutor(runner) as executor:
        return Trial(program, exercise, executor).run(cases, on_case)


def invocation_for(case: Case, rules: Rules) -> Invocation:
    limits = rules.limits
    if case.time_limit is not None:
        limits = replace(limits, cpu_seconds=case.time_limit, wall_seconds=case.time_limit)
    # A right answer must always fit, even with CRLF and a space at each line's end.
    if 2 * _MOST_BYTES_A_CHARACTER * sum(map(len, case.outputs)) > limits.output_bytes:
        room = 2 * max(map(len, map(encode, case.outputs)))
        limits = replace(limits, output_bytes=max(room, limits.output_bytes))
    stdin, files = split_sections(encode(case.input), rules.input_files)
    return Invocation(stdin, case.arguments, limits, files, case.program, rules.output_files)
