"""Grading on the workers of a Dask cluster. Programs and suites travel with the tasks."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from grader.classroom.jobs import Job, failed, grade_job
from grader.errors import GraderError, MachineError
from grader.judge.result import GradeRange, Result
from grader.judge.stored import exercise_from_json, exercise_to_json
from grader.run.parallel import Item, Value, in_parallel
from grader.run.program import Language, Program
from grader.run.runner import NoSandboxError, Runner, Sandbox

try:
    from distributed import Client, Future, WorkerPlugin, get_worker
    from distributed import TimeoutError as DaskTimeoutError
except ImportError:
    raise GraderError("--cluster needs Dask: pip install 'vpl-grader[cluster]'") from None

PATIENCE_SECONDS = 30  # For the scheduler to answer, and for a worker to be there.
_TASKS_PER_THREAD = 2  # One runs while the next is on its way.
_RESUME = "Run the command again to go on from here."


class _Grading(WorkerPlugin):
    """Keeps a warm runner on each worker, those that join later included."""

    def __init__(self, python: str | None, hidden: list[Path]) -> None:
        self._python, self._hidden = python, hidden

    def setup(self, worker: Any) -> None:
        hidden = [*self._hidden, worker.local_directory]
        self.runner = Runner(
            sandbox=Sandbox.REQUIRED, python=self._python, jobs=worker.state.nthreads, hidden=hidden
        )

    def teardown(self, worker: Any) -> None:
        self.runner.close()


def _runner(worker: Any, plugin: str) -> Runner:
    runner: Runner = worker.plugins[plugin].runner
    return runner


def _survey(plugin: str, dask_worker: Any) -> dict[Language, str] | None:
    """The worker's toolchains, or None if it cannot confine programs."""
    runner = _runner(dask_worker, plugin)
    if not runner.confinement.is_sandbox:
        return None
    return {language: runner.toolchain(language) for language in Language}


def _grade(
    plugin: str, program: Program, variation: str, grade_range: GradeRange, exercise: str
) -> Result:
    job = Job(program, exercise_from_json(json.loads(exercise)), variation, grade_range)
    return grade_job(job, _runner(get_worker(), plugin))


class Cluster:
    def __init__(self, client: Any, plugin: str) -> None:
        self._client, self._plugin = client, plugin
        self._surveys = client.run(_survey, plugin)
        if unconfined := [worker for worker, survey in self._surveys.items() if survey is None]:
            raise NoSandboxError(
                f"The workers at {', '.join(unconfined)} have no sandbox, so they refuse to grade. "
                "Take them out of the cluster, or see `grader doctor` there."
            )
        self._suites: dict[str, Future[str]] = {}
        self._sending = threading.Lock()

    def toolchain(self, language: Language) -> str:
        return " | ".join(sorted({survey[language] for survey in self._surveys.values()}))

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        threads = sum(self._client.nthreads().values())
        return in_parallel(function, items, _TASKS_PER_THREAD * max(threads, 1))

    def grade(self, job: Job) -> Result:
        task = partial(_grade, self._plugin, job.program, job.variation, job.grade_range)
        future = self._client.submit(task, self._suite(job), pure=False)
        while True:
            try:
                result: Result = future.result(PATIENCE_SECONDS)
                return result
            except DaskTimeoutError:
                _wait_for_a_worker(self._client)
            except Exception as error:
                if self._client.status != "running":
                    raise MachineError(f"The cluster's scheduler is gone. {_RESUME}") from None
                return failed(job, error)

    def _suite(self, job: Job) -> "Future[str]":
        """Sent once. As a task, not as scattered data, it outlives the worker that held it."""
        with self._sending:
            if job.exercise.name not in self._suites:
                text = json.dumps(exercise_to_json(job.exercise))
                self._suites[job.exercise.name] = self._client.submit(
                    partial(str, text), pure=False
                )
            return self._suites[job.exercise.name]


def _wait_for_a_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except DaskTimeoutError:
        raise MachineError(f"The cluster has no workers. Start some. {_RESUME}") from None


@contextmanager
def connect(address: str, *, python: str | None, hidden: list[Path]) -> Iterator[Cluster]:
    try:
        client: Any = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise GraderError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        _wait_for_a_worker(client)
        plugin = f"grader-{client.id}"
        try:
            client.register_plugin(_Grading(python, hidden), name=plugin)
        except ImportError as error:
            raise GraderError(
                f"The cluster cannot load the grader ({error}). Install the same version of "
                "vpl-grader[cluster] on the scheduler and on each worker."
            ) from None
        try:
            yield Cluster(client, plugin)
        finally:
            if client.status == "running":
                client.unregister_worker_plugin(plugin)
