"""Namespaces, in which only the readable files and the worker's own processes exist."""

import _signal
import os

from grader.run.worker.kernel import checked, libc
from grader.run.worker.syscalls import NUMBERS
from grader.run.worker.view import DEVICES, View

SCRATCH, BUILT = "/scratch", "/built"

NEW_MOUNTS, NEW_IPC, NEW_USERS = 0x00020000, 0x08000000, 0x10000000
NEW_PIDS, NEW_NETWORK = 0x20000000, 0x40000000
READ_ONLY, NO_SUID, NO_DEVICES, NO_EXEC, REMOUNT = 1, 2, 4, 8, 32
BIND, RECURSIVE, PRIVATE, DETACH = 1 << 12, 1 << 14, 1 << 18, 2
STAGE = "/tmp"  # Covered by the new root, in the worker's namespace alone.
SCRATCH_BACKSTOP = "size=2g,nr_inodes=64k,mode=700"
REFUSED = 77


def enter(view: View) -> tuple[int, int] | None:
    """Go on as process 1 of new namespaces, with the scratch and built folders open to write.

    Hosts refuse at different steps, and no step can be undone, so a child takes them. Where it
    fails, the caller goes on as it was, with None.
    """
    user, group = os.geteuid(), os.getegid()
    kinds = NEW_MOUNTS | NEW_IPC | NEW_PIDS | NEW_NETWORK
    pid = _fork_into(kinds)
    if maps_user := pid < 0:  # Only root can do without a user namespace.
        pid = _fork_into(kinds | NEW_USERS)
    if pid:
        code = REFUSED if pid < 0 else os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        return None if code == REFUSED else os._exit(code)
    try:
        if maps_user:
            _keep_identity(user, group)
        return _build_root(view)
    except OSError:
        os._exit(REFUSED)


def _fork_into(namespaces: int) -> int:
    """Unsharing would take a second fork, and each ancestor makes every later fork slower."""
    pid: int = libc.syscall(NUMBERS["clone"], namespaces | _signal.SIGCHLD, 0, 0, 0, 0)
    return pid


def _keep_identity(user: int, group: int) -> None:
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, text in maps.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(text)


def _mount(source: str, target: str, flags: int, kind: str = "", options: str = "") -> None:
    encode = os.fsencode
    checked(libc.mount(encode(source), encode(target), encode(kind), flags, encode(options)))


def _build_root(view: View) -> tuple[int, int]:
    _mount("", "/", RECURSIVE | PRIVATE)
    changes = view.changes + [(device, True) for device in DEVICES]
    sources = {path: os.open(path, os.O_PATH) for path, _ in changes}
    _mount("root", STAGE, 0, "tmpfs", "mode=755")
    for path, readable in changes:
        _place(STAGE + path, f"/proc/self/fd/{sources[path]}", readable)
        os.close(sources[path])
    streams = {f"/dev/std{name}": f"fd/{fd}" for fd, name in enumerate(("in", "out", "err"))}
    for path, target in sorted({**view.links, **streams, "/dev/fd": "/proc/self/fd"}.items()):
        _link(path, target)
    for path in ("/proc", SCRATCH, BUILT):
        os.mkdir(STAGE + path)
    _mount("proc", STAGE + "/proc", NO_SUID | NO_DEVICES | NO_EXEC, "proc")
    os.chdir(STAGE)
    checked(libc.syscall(NUMBERS["pivot_root"], b".", b"."))
    checked(libc.umount2(b".", DETACH))
    os.chdir("/")
    _make_all_read_only()

    for path in (SCRATCH, BUILT):
        _mount("scratch", path, NO_SUID | NO_DEVICES, "tmpfs", SCRATCH_BACKSTOP)
    folders = os.open(SCRATCH, os.O_DIRECTORY), os.open(BUILT, os.O_DIRECTORY)
    _mount(BUILT, BUILT, BIND)  # Covers the mount that the worker keeps open to write.
    _make_read_only(BUILT)
    return folders


def _place(target: str, source: str, readable: bool) -> None:
    is_folder = os.path.isdir(source)
    if not os.path.exists(target):
        os.makedirs(target if is_folder else os.path.dirname(target), exist_ok=True)
        if not is_folder:
            os.close(os.open(target, os.O_CREAT))
    if readable:
        _mount(source, target, BIND | RECURSIVE)
    elif is_folder:
        _mount("hidden", target, 0, "tmpfs", "mode=755")
    else:
        _mount("/dev/null", target, BIND)


def _link(path: str, target: str) -> None:
    """Make the link, unless it lies in a real folder, which has it and must not be written to."""
    above = STAGE + path
    while not os.path.lexists(above):
        above = os.path.dirname(above)
    if above != STAGE + path and os.stat(above).st_dev == os.stat(STAGE).st_dev:
        os.makedirs(os.path.dirname(STAGE + path), exist_ok=True)
        os.symlink(target, STAGE + path)


def _make_all_read_only() -> None:
    with open("/proc/self/mountinfo", "rb") as mounts:
        points = {line.split()[4] for line in mounts}
    for point in points:
        first, *escaped = point.split(b"\\")
        path = os.fsdecode(first + b"".join(bytes([int(e[:3], 8)]) + e[3:] for e in escaped))
        if os.path.exists(path):  # Otherwise a hidden folder covers it.
            _make_read_only(path)


def _make_read_only(path: str) -> None:
    # A user namespace may not clear the flags that the host set.
    locked = os.statvfs(path).f_flag & (NO_SUID | NO_DEVICES | NO_EXEC)
    _mount("", path, REMOUNT | BIND | READ_ONLY | locked)
