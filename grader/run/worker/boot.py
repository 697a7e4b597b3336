"""Confines a new worker, then serves."""

import _socket
import os
import resource
import sys

from grader.run.worker import bpf, kernel, landlock, namespaces, scratch, seccomp, template, wire
from grader.run.worker.launcher_pool import LauncherPool
from grader.run.worker.supervisor import Supervisor
from grader.run.worker.view import View, python_paths
from grader.run.worker.walls import Walls

SPARE_THREADS = 2048


def main(
    startup_modules: set[str],
    readable: list[str],
    hidden: list[str],
    temporary: str,
    confine: bool,
    newest_abi: int,
    use_namespaces: bool,
    frugal: bool,
) -> None:
    channel = _socket.socket(fileno=wire.SOCKET)
    os.umask(0o022)
    kernel.fix_addresses()
    readable += python_paths()
    abi = min(landlock.available_abi(), newest_abi) if confine else 0
    folders = namespaces.enter(View(readable, hidden)) if confine and use_namespaces else None
    home = "" if folders else f"{temporary}/grader-{os.urandom(8).hex()}"
    scratch_path, built_path = home + namespaces.SCRATCH, home + namespaces.BUILT
    if home:
        os.mkdir(home, 0o700)
    try:
        area = scratch.Scratch(scratch_path, *folders or map(_make, (scratch_path, built_path)))
        ruleset = -1
        if abi:
            view = View([*readable, built_path], hidden) if home else View(["/"], [])
            ruleset = landlock.ruleset(abi, view, scratch_path)
        _limit_resources()
        kernel.prctl(kernel.PR_SET_DUMPABLE, 0)  # Keeps children out of its /proc entries.
        filtered = confine and _restrict_system_calls(keep_file_access=abi > 0)
        kernel.prctl(kernel.PR_SET_CHILD_SUBREAPER, 1)
        _settle_in(scratch_path, startup_modules)
        walls = Walls(confined=filtered, landlock_abi=abi, ruleset=ruleset)
        with LauncherPool(template.start(walls, frugal=frugal), frugal=frugal) as launchers:
            wire.send(channel, ("", (scratch_path, built_path, filtered, abi, not home)))
            Supervisor(channel, launchers, area).serve()
    finally:
        channel.close()
        kernel.reap(0)
        if home:
            scratch.remove(home)
    os._exit(0)


def _make(path: str) -> int:
    os.mkdir(path, 0o700)
    return os.open(path, os.O_DIRECTORY)


def _limit_resources() -> None:
    kernel.lower_limit(resource.RLIMIT_CORE, 0)
    # Only a backstop: it counts all the user's threads, and never binds root.
    with open("/proc/loadavg") as load:
        running = int(load.read().split()[3].partition("/")[2])
    kernel.lower_limit(resource.RLIMIT_NPROC, running + SPARE_THREADS)


def _restrict_system_calls(*, keep_file_access: bool) -> bool:
    kernel.drop_privileges(keep_file_access=keep_file_access)
    return bpf.install(seccomp.worker_filter()) == 0


def _settle_in(scratch_path: str, startup_modules: set[str]) -> None:
    """Look like an interpreter that has just started in the scratch folder."""
    os.chdir(scratch_path)
    os.environ.update(HOME=scratch_path, TMPDIR=scratch_path)
    del os.environ["PYTHONSAFEPATH"], os.environ["LD_BIND_NOW"]
    for name in set(sys.modules) - startup_modules:
        if not name.startswith("_"):  # A student's own `struct.py` must be found.
            del sys.modules[name]
