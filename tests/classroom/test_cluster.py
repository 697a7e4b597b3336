import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

from grader.errors import GraderError, MachineError
from tests.classroom.samples import DOUBLE, HALF, LUA, RIGHT


class Cluster:
    """A scheduler and its workers, each a process of its own with a folder of its own."""

    def __init__(self, folder, stack, workers=2):
        self._folder, self._stack = folder, stack
        card = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port=0")
        self.workers = [self._start("worker", "--no-nanny", "--nthreads=1") for _ in range(workers)]
        while not card.exists() or not card.read_text().endswith("}"):
            time.sleep(0.05)
        self.address = json.loads(card.read_text())["address"]

    def _start(self, role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--host=127.0.0.1"]
        command += ["--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        command += ["--scheduler-file=scheduler.json", *options]
        process = subprocess.Popen(command, cwd=self._folder, stderr=subprocess.DEVNULL)
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), stack)
        with Client(cluster.address) as client:
            client.wait_for_workers(2, timeout=120)
        yield cluster


def test_a_cluster_that_loses_a_worker_gives_the_local_gradebook(desk, cluster):
    for number in range(20):
        desk.write({f"class/s{number}/EP07_03.py": f"{HALF if number % 3 else RIGHT}# {number}"})
        desk.write({f"class/s{number}/double.py": f"{DOUBLE}# {number}"})
    desk.write({"class/s0/double.py": "def"})
    suite = desk.root / "casos" / "double.cases"
    desk.write({"class/s1/double.py": f"open({str(suite)!r})\nprint(4)"})

    def kill_a_worker(stage, done, total):
        if done == total // 4:
            cluster.workers[0].kill()

    desk.grade(cluster=cluster.address, progress=kill_a_worker)
    remote = desk.table(), desk.entries()
    assert cluster.workers[0].poll() is not None
    assert desk.outcomes("double")["s1"] == ("graded", 0)
    desk.grade(force=True)
    assert (desk.table(), desk.entries()) == remote


@pytest.mark.needs("lua")
def test_a_cluster_runs_the_courses_own_language(desk, cluster):
    desk.write({"course.yaml": LUA, "class/ana/double.lua": 'print(2 * io.read("n"))'})
    desk.grade(exercises=["double"], cluster=cluster.address)
    assert desk.outcomes("double") == {"ana": ("graded", 100)}


def test_workers_that_cannot_confine_programs_refuse(desk, cluster):
    desk.write({"class/ana/double.py": DOUBLE})
    replace = "import functools, grader.classroom.grading.cluster as c, grader.run.runner as r; "
    replace += "c.Runner = "
    with Client(cluster.address) as client:
        client.run(exec, replace + "functools.partial(r.Runner, means=r.UNCONFINED)", {})
        try:
            with pytest.raises(GraderError, match="have no sandbox"):
                desk.grade(cluster=cluster.address)
        finally:
            client.run(exec, replace + "r.Runner", {})
    assert not (desk.out / "grades.csv").exists()


def test_a_run_that_workers_refuse_leaves_nothing_on_the_cluster(desk, cluster):
    desk.write({"class/ana/double.py": DOUBLE})
    with pytest.raises(GraderError, match="no-such-python"):
        desk.grade(cluster=cluster.address, python="no-such-python")
    with Client(cluster.address) as client:
        plugins = client.run_on_scheduler(lambda dask_scheduler: [*dask_scheduler.worker_plugins])
    assert [name for name in plugins if name.startswith("grader")] == []


def test_a_lost_scheduler_is_explained_and_what_was_graded_is_kept(desk, tmp_path_factory):
    desk.write({f"class/s{number}/double.py": f"{DOUBLE}# {number}" for number in range(40)})
    with ExitStack() as stack:
        cluster = Cluster(tmp_path_factory.mktemp("doomed"), stack, workers=1)

        def kill_the_scheduler(stage, done, total):
            if done == 5:
                cluster.scheduler.kill()

        with pytest.raises(MachineError, match="Run the command again"):
            desk.grade(exercises=["double"], cluster=cluster.address, progress=kill_the_scheduler)
    assert len(desk.grade(exercises=["double"]).ran) <= 35


def test_a_bad_address_is_explained(desk):
    desk.write({"class/ana/double.py": DOUBLE})
    with pytest.raises(GraderError, match="No Dask scheduler answers"):
        desk.grade(cluster="nonsense://")
