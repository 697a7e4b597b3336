"""Grading one program inside the activity's limits."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial

from grader.cases.case import Case
from grader.cases.read import select_variation
from grader.errors import MachineError
from grader.hook.activity import Activity
from grader.hook.memory import MemoryGuard
from grader.hook.schedule import Runs, run_by_deadline
from grader.judge.exercise import Exercise
from grader.judge.grade import invocation_for, judge_executions, ungraded
from grader.judge.result import Result, Status
from grader.run.execution import CompileError, CompileLimitError, Ending, Execution, Invocation
from grader.run.limits import MIB, Limits
from grader.run.loaded import BUILD_LIMITS, LoadedProgram
from grader.run.program import Program, has_code
from grader.run.runner import Runner, Sandbox

_OWN_PROCESSES = 8
_ALL_OUTPUTS_BYTES = 12 * MIB  # The hook holds them all until it judges.
_CHECKER_SECONDS_PER_CASE = 0.05


def evaluate(program: Program, exercise: Exercise, activity: Activity, deadline: float) -> Result:
    """Raises `GraderError` where no grade would be just. `deadline` is on the monotonic clock."""
    cases = select_variation(exercise.cases, activity.variation)
    unjudged = partial(ungraded, exercise, program=program, grade_range=activity.grade_range)
    if not has_code(program):
        return unjudged(Status.EMPTY)
    if exercise.rules.checker:
        deadline -= min(_CHECKER_SECONDS_PER_CASE * len(cases) + 2, activity.seconds / 4)
    with ExitStack() as resources:
        guard = resources.enter_context(MemoryGuard(activity.memory_bytes))
        runner = resources.enter_context(_runner())
        try:
            trial = _Trial(program.with_files(exercise.files), exercise, activity, guard)
            runs = trial.run(cases, runner, deadline)
        except CompileError as error:
            return unjudged(Status.COMPILE_ERROR, message=str(error))
        if exercise.rules.checker:  # The program may have tampered with its worker's folders.
            runner.close()
            runner = resources.enter_context(_runner())
        result = judge_executions(
            cases,
            runs.executions,
            program=program,
            exercise=exercise,
            runner=runner,
            grade_range=activity.grade_range,
        )
    return replace(result, message=result.message or _notes(activity, runs.cut_short, guard))


def _notes(activity: Activity, cut_short: int, guard: MemoryGuard) -> str:
    """Where the activity's limits, and not the exercise's, decided a verdict."""
    notes = []
    if cut_short:
        notes.append(activity.say("hook.cut_short", seconds=activity.seconds, count=cut_short))
    if guard.interventions:
        notes.append(activity.say("hook.memory_reached", limit=activity.memory_bytes // MIB))
    return "\n".join(notes)


def _runner() -> closing[Runner]:
    return closing(Runner(sandbox=Sandbox.JAIL, jobs=1))


class _Trial:
    """One program's build and runs, each with limits that fit inside the activity's."""

    def __init__(
        self, program: Program, exercise: Exercise, activity: Activity, guard: MemoryGuard
    ) -> None:
        self._program = program
        self._rules = exercise.rules
        self._activity = activity
        self._guard = guard

    def run(self, cases: Sequence[Case], runner: Runner, deadline: float) -> Runs:
        with ExitStack() as resources:
            most_output = _ALL_OUTPUTS_BYTES // len(cases)
            first = self._invocation(cases[0], most_output, deadline - time.monotonic())
            loaded = self._load(runner, resources, first, deadline)
            share = (deadline - time.monotonic()) / len(cases)
            run_case = partial(self._run_case, loaded, most_output)
            runs = run_by_deadline(cases, run_case, deadline)
        if runs.cut_short and share < self._program.language.starting_seconds:
            raise MachineError(self._activity.say("hook.too_little_time"))
        return runs

    def _load(
        self, runner: Runner, resources: ExitStack, first: Invocation, deadline: float
    ) -> LoadedProgram:
        limits = self._fitted(BUILD_LIMITS, deadline - time.monotonic())
        try:
            loaded = resources.enter_context(runner.load(self._program, build_limits=limits))
            loaded.prepare(first)  # The program's libraries take some of the room.
        except (CompileError, MachineError) as error:
            if self._guard.interventions:
                raise self._too_little_memory() from None
            if isinstance(error, CompileLimitError):
                raise MachineError(f"{error} {self._activity.say('hook.raise_limits')}") from None
            raise
        if self._guard.room() < self._starting_bytes():
            raise self._too_little_memory()
        return loaded

    def _starting_bytes(self) -> int:
        """Every program starts as a fork of a worker."""
        runtime = self._program.language.starting_mib * MIB
        return max(self._guard.largest_worker(), runtime)

    def _too_little_memory(self) -> MachineError:
        language, limit = self._program.language, self._activity.memory_bytes // MIB
        advised = max(language.advised_mib, 2 * limit)
        return MachineError(
            self._activity.say(
                "hook.too_little_memory", limit=limit, language=language.name, advised=advised
            )
        )

    def _run_case(
        self, loaded: LoadedProgram, most_output: int, case: Case, seconds: float
    ) -> Execution:
        before = self._guard.interventions
        (execution,) = loaded.run([self._invocation(case, most_output, seconds)])
        if self._guard.interventions > before:
            return replace(execution, ending=Ending.MEMORY_LIMIT)
        return execution

    def _invocation(self, case: Case, most_output: int, seconds: float) -> Invocation:
        limits = self._rules.limits
        limits = replace(limits, output_bytes=min(limits.output_bytes, most_output))
        invocation = invocation_for(case, replace(self._rules, limits=limits))
        return replace(invocation, limits=self._fitted(invocation.limits, seconds))

    def _fitted(self, limits: Limits, seconds: float) -> Limits:
        activity = self._activity
        return replace(
            limits,
            memory_bytes=min(limits.memory_bytes, activity.memory_bytes),
            disk_bytes=min(limits.disk_bytes, activity.file_bytes),
            processes=min(limits.processes, max(activity.processes - _OWN_PROCESSES, 1)),
            clock_seconds=seconds,
        )
