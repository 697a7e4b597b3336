"""Grading one program inside the activity's limits."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial

from grader.cases.case import Case
from grader.cases.read import select_variation
from grader.errors import MachineError
from grader.hook.activity import Activity
from grader.hook.hints import JailHints
from grader.hook.memory import MemoryGuard
from grader.hook.schedule import Schedule
from grader.judge.exercise import Exercise
from grader.judge.grade import judge_runs, not_compiled, not_runnable
from grader.judge.result import Result, Verdict
from grader.judge.trial.trial import Trial
from grader.run.backend.warm import WorkerError
from grader.run.execution import CompileError, CompileLimitError, Ending, Execution, Invocation
from grader.run.limits import MIB, Limits
from grader.run.loaded import BUILD_LIMITS, LoadedProgram
from grader.run.program import Program
from grader.run.runner import Runner, Sandbox

_OWN_PROCESSES = 8
_ALL_OUTPUTS_BYTES = 12 * MIB  # The hook holds them all until it judges.
_CHECKER_SECONDS_PER_CASE = 0.05


def evaluate(program: Program, exercise: Exercise, activity: Activity, deadline: float) -> Result:
    """Raises `GraderError` where no grade would be just. `deadline` is on the monotonic clock."""
    cases = select_variation(exercise.cases, activity.variation)
    if result := not_runnable(program, exercise, grade_range=activity.grade_range):
        return result
    if exercise.rules.checker:
        deadline -= min(_CHECKER_SECONDS_PER_CASE * len(cases) + 2, activity.seconds / 4)
    limits = exercise.rules.limits
    limits = replace(
        limits, output_bytes=min(limits.output_bytes, _ALL_OUTPUTS_BYTES // len(cases))
    )
    exercise = replace(exercise, rules=replace(exercise.rules, limits=limits))
    with ExitStack() as resources:
        guard = resources.enter_context(MemoryGuard(activity.memory_bytes))
        resources.enter_context(_explaining_lost_workers(guard, program, activity))
        runner = resources.enter_context(_runner())
        hints = JailHints(
            program,
            exercise,
            cases,
            runner,
            partial(_JailExecutor, runner, activity, guard, cases),
            deadline,
        )
        with _JailExecutor(runner, activity, guard, cases, deadline) as executor:
            trial = Trial(program, exercise, executor)
            try:
                runs = trial.run(cases)
            except CompileError as error:
                return not_compiled(
                    error, program, exercise, runner, grade_range=activity.grade_range
                )
        if exercise.rules.checker:  # The program may have tampered with its worker's folders.
            runner.close()
            runner = resources.enter_context(_runner())
        result = judge_runs(
            cases,
            runs,
            program=program,
            exercise=exercise,
            runner=runner,
            grade_range=activity.grade_range,
        )
        result = replace(result, message=result.message or executor.notes(result, limits, program))
        return hints.added_to(result)


@contextmanager
def _explaining_lost_workers(
    guard: MemoryGuard, program: Program, activity: Activity
) -> Iterator[None]:
    """The guard ends a worker only if not even that fits."""
    try:
        yield
    except WorkerError:
        if guard.has_intervened():
            raise _too_little_memory(program, activity) from None
        raise


def _too_little_memory(program: Program, activity: Activity) -> MachineError:
    language, limit = program.language, activity.memory_bytes // MIB
    advised = max(language.advised_mib, 2 * limit)
    return MachineError(
        activity.say("hook.too_little_memory", limit=limit, language=language.name, advised=advised)
    )


def _runner() -> closing[Runner]:
    return closing(Runner(sandbox=Sandbox.JAIL, jobs=1))


class _JailExecutor(ExitStack):
    """Builds and runs a program with limits that fit inside the activity's.

    Without Landlock a program can keep files between cases. It could then print a hidden input
    where the student sees it, if a visible case ran after a hidden one.
    """

    def __init__(
        self,
        runner: Runner,
        activity: Activity,
        guard: MemoryGuard,
        cases: Sequence[Case],
        deadline: float,
    ) -> None:
        super().__init__()
        self._runner = runner
        self._activity = activity
        self._guard = guard
        self._count = len(cases)
        self._deadline = deadline
        self._schedule = Schedule(deadline, sum(case.hidden for case in cases) / len(cases))
        self._loaded: tuple[Program, LoadedProgram] | None = None
        self._share: float | None = None  # The seconds for each case, once the program was built.
        self._is_hidden = False
        self._visible_cuts = 0

    def begin(self, *, hidden: bool) -> None:
        self._is_hidden = hidden
        self._schedule.begin(hidden=hidden)

    def run(
        self, program: Program, invocations: Sequence[Invocation], *, until_timeout: bool = False
    ) -> list[Execution]:
        if self._loaded is None or self._loaded[0] is not program:
            self.close()  # The jail has memory for one build at a time.
            self._loaded = program, self._load(program, invocations[0])
        if self._share is None:
            self._share = (self._deadline - time.monotonic()) / self._count
        run_case = partial(self._run_case, self._loaded[1])
        executions = self._schedule.run(invocations, run_case, until_timeout=until_timeout)
        if not self._is_hidden:
            self._visible_cuts = len(self._schedule.cut_short)
        return executions

    def prove(self, program: Program) -> None:
        self._runner.prove(program, self._build_limits())

    def notes(self, result: Result, limits: Limits, program: Program) -> str:
        """Where the activity's limits may have decided a verdict, rather than the exercise's.

        Of hidden cases only the verdicts are used.
        """
        activity, share = self._activity, self._share or 0
        verdicts = [case.verdict for case in result.cases]
        if Verdict.TIMEOUT in verdicts and share < program.language.starting_seconds:
            raise MachineError(activity.say("hook.too_little_time"))
        timeouts = [case.hidden for case in result.cases if case.verdict is Verdict.TIMEOUT]
        count = min(self._visible_cuts, timeouts.count(False))
        count += timeouts.count(True) if share < limits.cpu_seconds else 0
        notes = [activity.say("hook.cut_short", seconds=activity.seconds, count=count)] * (
            count > 0
        )
        if Verdict.MEMORY_LIMIT in verdicts and activity.memory_bytes <= limits.memory_bytes:
            notes.append(activity.say("hook.memory_reached", limit=activity.memory_bytes // MIB))
        return "\n".join(notes)

    def _build_limits(self) -> Limits:
        return self._fitted(BUILD_LIMITS, self._deadline - time.monotonic())

    def _load(self, program: Program, first: Invocation) -> LoadedProgram:
        try:
            loaded = self.enter_context(
                self._runner.load(program, build_limits=self._build_limits())
            )
            # The program's libraries take some of the room.
            loaded.prepare(self._within(first, self._deadline - time.monotonic()))
        except (CompileError, MachineError) as error:
            if self._guard.has_intervened():
                raise _too_little_memory(program, self._activity) from None
            if isinstance(error, CompileLimitError):
                raise MachineError(f"{error} {self._activity.say('hook.raise_limits')}") from None
            raise
        # Every program starts as a fork of a worker.
        needed = max(self._guard.largest_worker(), program.language.starting_mib * MIB)
        if self._guard.room() < needed:
            raise _too_little_memory(program, self._activity)
        return loaded

    def _run_case(self, loaded: LoadedProgram, invocation: Invocation, seconds: float) -> Execution:
        (execution,) = loaded.run([self._within(invocation, seconds)])
        if self._guard.has_intervened():
            return replace(execution, ending=Ending.MEMORY_LIMIT)
        return execution

    def _within(self, invocation: Invocation, seconds: float) -> Invocation:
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
