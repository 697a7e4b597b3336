"""Grading on the workers of a Dask cluster. Programs and suites travel there; no disk is shared."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from grader.classroom.grading.jobs import Job, failed, grade_job
from grader.errors import GraderError, MachineError
from grader.judge.exercise import Exercise
from grader.judge.result import GradeRange, Result
from grader.languages.language import Language
from grader.run.parallel import Item, Value, in_parallel
from grader.run.program import Program
from grader.run.runner import NoSandboxError, Runner, Sandbox

try:
    from distributed import Client, KilledWorker, WorkerPlugin, get_worker
    from distributed import TimeoutError as DaskTimeoutError
except ImportError:
    raise GraderError("--cluster needs Dask: pip install 'vpl-grader[cluster]'") from None

PATIENCE_SECONDS = 30  # For the scheduler to answer, and for a worker to be there.
_TASKS_PER_THREAD = 2  # One runs while the next is on its way.
_RESUME = "Run the command again to go on from here."


class _Grading(WorkerPlugin):
    """Gives each worker the exercises and a warm runner, those that join later included.

    Exercises are not futures, since Dask sends a task only to workers that hold its arguments.
    """

    def __init__(self, exercises: Mapping[str, Exercise], python: str | None, hidden: list[Path]):
        self.exercises, self._python, self._hidden = exercises, python, hidden
        self._runner: Runner | None = None

    def setup(self, worker: Any) -> None:
        """It must not fail: a worker that joins later would not start, whoever it is for."""
        self._hidden = [*self._hidden, Path(worker.local_directory)]
        self._jobs = worker.state.nthreads
        self._starting = threading.Lock()

    def runner(self) -> Runner:
        with self._starting:
            self._runner = self._runner or Runner(
                sandbox=Sandbox.REQUIRED, python=self._python, jobs=self._jobs, hidden=self._hidden
            )
            return self._runner

    def teardown(self, worker: Any) -> None:
        if self._runner:
            self._runner.close()


def _has_sandbox(plugin: str, dask_worker: Any) -> bool:
    return bool(dask_worker.plugins[plugin].runner().confinement.is_sandbox)


def _toolchain(plugin: str, language: Language, interpreter: str, dask_worker: Any) -> str:
    """Empty if the worker lacks the language."""
    return str(dask_worker.plugins[plugin].runner().toolchain(language, interpreter))


def _grade(
    plugin: str, program: Program, exercise: str, variation: str, grade_range: GradeRange
) -> Result:
    grading: Any = get_worker().plugins[plugin]
    job = Job(program, grading.exercises[exercise], variation, grade_range)
    return grade_job(job, grading.runner())


class Cluster:
    def __init__(self, client: Any, plugin: str) -> None:
        self._client, self._plugin = client, plugin
        self._toolchains = cache(self._ask_for_toolchains)
        self._threads = sum(client.nthreads().values())
        confines = client.run(_has_sandbox, plugin)
        if unconfined := [worker for worker in confines if not confines[worker]]:
            raise NoSandboxError(
                f"The workers at {', '.join(unconfined)} have no sandbox, so they refuse to grade. "
                "Take them out of the cluster, or see `grader doctor` there."
            )

    def toolchain(self, language: Language, interpreter: str) -> str:
        return " | ".join(sorted(set(self._toolchains(language, interpreter).values()) - {""}))

    def _ask_for_toolchains(self, language: Language, interpreter: str) -> dict[str, str]:
        """By worker. One that is lost meanwhile gives no answer."""
        with _explained():
            answers = self._client.run(
                _toolchain, self._plugin, language, interpreter, on_error="ignore"
            )
        return dict(answers)

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        return in_parallel(function, items, _TASKS_PER_THREAD * max(self._threads, 1))

    def grade(self, job: Job) -> Result:
        # Bound beforehand, since Dask takes an argument that equals a key for that key's value.
        task = partial(
            _grade, self._plugin, job.program, job.exercise.name, job.variation, job.grade_range
        )
        with _explained():
            future = self._client.submit(task, pure=False, **self._placement(job))
            while True:
                try:
                    result: Result = future.result(PATIENCE_SECONDS)
                    return result
                except DaskTimeoutError:
                    _wait_for_a_worker(self._client)
                except (KilledWorker, GraderError) as error:  # Other programs may fare better.
                    return failed(job, error)

    def _placement(self, job: Job) -> dict[str, Any]:
        """Where only some workers have the compiler, those, for as long as one is there."""
        toolchains = self._toolchains(job.program.language, job.exercise.rules.setup.python)
        able = [worker for worker in toolchains if toolchains[worker]]
        if 0 < len(able) < len(toolchains):
            return {"workers": able, "allow_other_workers": True}
        return {}


def _wait_for_a_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except DaskTimeoutError:
        raise MachineError(f"The cluster has no workers. Start some. {_RESUME}") from None


@contextmanager
def _explained() -> Iterator[None]:
    """What Dask raises for a lost scheduler or worker has no common base."""
    try:
        yield
    except GraderError:
        raise
    except ImportError as error:
        raise GraderError(
            f"The cluster cannot load the grader ({error}). Install the same version of "
            "vpl-grader[cluster] on the scheduler and on each worker."
        ) from None
    except Exception as error:
        raise MachineError(
            f"The cluster failed. {_RESUME}\n{type(error).__name__}: {error}"
        ) from None


@contextmanager
def connect(
    address: str, exercises: Mapping[str, Exercise], *, python: str | None, hidden: list[Path]
) -> Iterator[Cluster]:
    try:
        client: Any = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise GraderError(f"No Dask scheduler answers at {address}: {error}") from None
    plugin = f"grader-{client.id}"
    try:
        with _explained():
            _wait_for_a_worker(client)
            client.register_plugin(_Grading(exercises, python, hidden), name=plugin)
            cluster = Cluster(client, plugin)
        yield cluster
    finally:
        _leave(client, plugin)


def _leave(client: Any, plugin: str) -> None:
    """The scheduler keeps a plugin even if a worker refused it. No fault here may cost a grade."""
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True  # Closing without a scheduler logs tracebacks.
    with suppress(Exception), closing(client):
        if client.status == "running":
            client.unregister_worker_plugin(plugin)
    log.disabled = was_disabled
