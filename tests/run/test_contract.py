"""docs/sandbox.md, line by line. Each attempt is bounded, and aims at what the test made."""

import os
import signal
import socket
import time
from pathlib import Path

import pytest

from grader.run.backend.job import Confinement
from grader.run.execution import CompileError, Ending
from grader.run.limits import KIB, MIB

MEANS = {
    "all": Confinement(),
    "namespaces": Confinement(landlock_abi=0),
    **{f"landlock{abi}": Confinement(landlock_abi=abi, namespaces=False) for abi in range(1, 7)},
}
SETTINGS = [(user, means) for user in ("root", "user") for means in MEANS]
ATTEMPTS = """
import ctypes, fcntl, os, resource, signal, socket, struct
libc = ctypes.CDLL(None, use_errno=True)
def call(result):
    if result < 0: raise OSError
for attempt in {!r}:
    try: exec(attempt)
    except OSError: pass
    else: print(attempt)
print("tried all")
"""


@pytest.fixture(scope="module", params=SETTINGS, ids="-".join)
def grader(request, start_grader):
    user, means = request.param
    with start_grader(as_root=user == "root", means=MEANS[means], jobs=1) as grader:
        if grader.confinement != MEANS[means] and not os.environ.get("CI"):
            pytest.skip(f"this machine offers only {grader.confinement}")
        assert grader.confinement == MEANS[means]
        yield grader


def assert_refused(grader, *attempts):
    execution = grader.run(ATTEMPTS.format(attempts))
    assert execution.stdout.decode().splitlines() == ["tried all"], execution.stderr


def processes_named(name):
    found = []
    for comm in Path("/proc").glob("[0-9]*/comm"):
        try:
            if comm.read_text().strip() == name:
                found.append(comm.parent.name)
        except OSError:
            continue
    return found


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_an_allowed_attempt_is_noticed(grader):
    with pytest.raises(AssertionError, match="mine"):
        assert_refused(grader, "open('mine', 'w')")


def test_it_cannot_read_the_course_or_the_home(grader):
    cases = str(grader.own_file("suite.cases"))
    assert_refused(
        grader,
        f"open({cases!r})",
        f"os.listdir({str(grader.folder / 'code')!r})",
        f"os.symlink({cases!r}, 'link'); open('link')",
        f"os.link({cases!r}, 'hard')",
        f"open('/proc/self/root' + {cases!r})",
        f"open('/proc/{grader.process.pid}/cwd/suite.cases')",
    )


@pytest.mark.needs("gcc")
def test_its_compiler_cannot_read_them_either(grader):
    with pytest.raises(CompileError) as error:
        grader.run(f'#include "{grader.own_file("reference.c")}"', name="main.c")
    assert "reference.c" in str(error.value)
    assert "s3cr3t" not in str(error.value)


def test_it_inherits_no_environment_and_no_descriptor(grader):
    source = "import os\nprint(os.environ)\nfor fd in range(3, 256):\n"
    source += "  try: os.fstat(fd); print('inherited', fd)\n  except OSError: pass"
    printed = grader.run(source).stdout.decode()
    assert "PATH" in printed
    assert grader.secret not in printed
    assert "inherited" not in printed


def test_it_cannot_look_into_other_processes(grader):
    parts = ("environ", "mem", "fd/4", "maps")
    owners = ("{os.getppid()}", grader.process.pid)
    assert_refused(grader, *(f"open(f'/proc/{pid}/{part}')" for pid in owners for part in parts))


def test_its_memory_holds_no_other_program_input_output_or_file_name(grader):
    grader.run_each("# MARK-code\nprint(input()); open('MARK-name', 'w')", b"MARK-data\n")
    source = """
import ctypes, os, re
if input() != "scan": exit()
own = b"mark-own".upper()
reader, writer = os.pipe()
seen = set()
for anchor in (id(own), id(os), id(type("New", (), {})), id(object()), id(re)):
    for page in range((anchor >> 12) - 600, (anchor >> 12) + 600):
        if ctypes.pythonapi.write(writer, ctypes.c_void_p(page << 12), 4096) > 0:
            seen.update(re.findall(b"[M]ARK-[a-zO]+", os.read(reader, 4096)))
print(*seen)
"""
    executions = grader.run_each(source, b"MARK-earlier\n", b"scan\n", b"MARK-later\n")
    assert executions[1].stdout == b"b'MARK-O'\n"


def test_it_cannot_change_anything_outside(grader):
    file = grader.own_file("grades.csv")
    folder = grader.own_folder("results")
    before = file.stat()
    path = repr(str(file))
    assert_refused(
        grader,
        f"open({path}, 'a')",
        f"os.open({path}, os.O_TRUNC)",
        f"os.open({path}, os.O_TRUNC | os.O_ACCMODE)",
        f"os.truncate({path}, 0)",
        f"os.chmod({path}, 0)",
        f"os.chown({path}, -1, -1)",
        f"os.chmod({path}, 0o666)",
        f"os.utime({path})",
        f"os.setxattr({path}, 'user.note', b'1')",
        f"os.rename({path}, 'mine')",
        f"os.unlink({path})",
        f"os.rmdir({str(folder)!r})",
        f"open({str(folder / 'new')!r}, 'w')",
        "open('../new', 'w')",
        "open('../built/new', 'w')",
    )
    grader.run(f"import os; os.chmod({path}, 0o700); os.utime({path}, (0, 0))")
    assert (file.stat(), file.read_text()) == (before, grader.secret)
    assert list(folder.iterdir()) == []


def test_it_leaves_nothing_for_a_later_case(grader):
    outside = grader.own_folder("kept")
    (outside / "file").touch()
    source = f"""
import os
print(os.listdir(), open("main.py").read().count("\\0"))
open("main.py", "a").write("\\0")
os.symlink({str(outside)!r}, "link")
os.mkfifo("pipe")
try: os.mkdir("closed", 0)
except OSError: pass
for _ in range(30): os.mkdir("deep"); os.chdir("deep")
"""
    executions = grader.run_each(source, b"", b"")
    assert [(e.stdout, e.succeeded) for e in executions] == [(b"['main.py'] 0\n", True)] * 2
    assert (outside / "file").exists()


@pytest.mark.parametrize(
    "change",
    [
        "file = open('main.py', 'r+b'); mmap.mmap(file.fileno(), 0)[:1] = b'X'",
        "os.rename('main.py', 'old'); open('main.py', 'w').write('X'); os.unlink('old')",
        "os.unlink('main.py'); os.mkfifo('main.py')",
        "os.unlink('main.py'); os.symlink('/dev/zero', 'main.py')",
        "os.unlink('main.py')",
    ],
)
def test_it_leaves_nothing_in_its_own_files(grader, change):
    source = (
        f"import mmap, os\nif input() == 'change': {change}\nelse: print(open(__file__).read(6))"
    )
    executions = grader.run_each(source, b"change\n", b"look\n")
    assert [(e.stdout, e.succeeded) for e in executions] == [(b"", True), (b"import\n", True)]


def test_it_leaves_nothing_in_its_streams(grader):
    source = "import os; print(os.get_blocking(0), os.read(0, 1)); os.set_blocking(0, False)"
    executions = grader.run_each(source, b"unread", b"next")
    assert [execution.stdout for execution in executions] == [b"True b'u'\n", b"True b'n'\n"]


def test_it_has_no_kernel_objects_to_hide_things_in(grader):
    assert_refused(
        grader,
        "call(id := libc.shmget(0, 4096, 0o600)); libc.shmctl(id, 0, 0)",
        "call(id := libc.msgget(0, 0o600)); libc.msgctl(id, 0, 0)",
        "os.memfd_create('m')",
        "call(libc.inotify_init())",
        "call(libc.syscall(425, 1, ctypes.create_string_buffer(120)))",  # io_uring_setup
        "call(libc.unshare(0x10000000))",
        "os.open('/dev/shm', os.O_TMPFILE | os.O_RDWR)",
    )


def test_it_cannot_open_a_socket(grader):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        assert_refused(
            grader,
            f"socket.socket().connect({server.getsockname()})",
            "socket.socket(socket.AF_INET, socket.SOCK_DGRAM)",
            "socket.socket(socket.AF_UNIX)",
            "socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)",
        )
        with pytest.raises(BlockingIOError):
            server.accept()


def test_it_cannot_signal_trace_or_hinder_the_grader(grader):
    attempts = [
        "os.kill({}, signal.SIGCONT)",
        "call(libc.sigqueue({}, signal.SIGCONT, 0))",
        "signal.pidfd_send_signal(os.pidfd_open({}), signal.SIGCONT)",
        "fcntl.fcntl(0, fcntl.F_SETOWN, {})",
        "call(libc.ptrace(0x4206, {}, 0, 0))",  # PTRACE_SEIZE
        "resource.prlimit({}, resource.RLIMIT_CORE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, {}, 1)",
    ]
    targets = ("os.getppid()", grader.process.pid)
    assert_refused(grader, *(attempt.format(pid) for pid in targets for attempt in attempts))


def test_it_cannot_signal_a_group_which_would_hold_its_launcher(grader):
    assert_refused(grader, "os.kill(0, 0)", "os.killpg(os.getpgrp(), 0)")


@pytest.mark.parametrize(
    "name", ["main.py", pytest.param("main.c", marks=pytest.mark.needs("gcc"))]
)
def test_without_a_listener_it_can_signal_itself_alone(start_grader, name):
    with start_grader(means=MEANS["landlock1"], listener_taken=True) as grader:
        sources = {
            "main.py": "import ctypes, os\nkill = ctypes.CDLL(None).kill\n"
            "print(kill(os.getpid(), 0), kill(os.getppid(), 0), kill(GRADER, 0))",
            "main.c": "#include <signal.h>\n#include <stdio.h>\n#include <unistd.h>\nint main() {"
            'printf("%d %d %d\\n", kill(getpid(), 0), kill(getppid(), 0), kill(GRADER, 0)); }',
        }
        source = sources[name].replace("GRADER", str(grader.process.pid))
        assert grader.run(source, name=name).stdout == b"0 -1 -1\n"


def test_it_can_signal_its_own_processes(grader):
    source = (
        "import os, time\npid = os.fork() or time.sleep(9)\nos.kill(pid, 15); print(os.wait()[1])"
    )
    assert grader.run(source).stdout == b"15\n"


def test_it_cannot_outlive_its_case(grader):
    name = os.urandom(6).hex()
    source = f"""
import ctypes, os, time
ctypes.CDLL(None).prctl(15, b"{name}")
for escape in (os.setsid, os.setpgrp):
    reader, writer = os.pipe()
    if not os.fork():
        try: escape()
        except OSError: pass
        os.write(writer, b"!"); time.sleep(5); os._exit(0)
    os.read(reader, 1)
"""
    assert grader.run(source).succeeded
    assert processes_named(name) == []


def test_it_cannot_outlive_its_case_as_its_own_sibling(grader):
    clone = {"x86_64": 56, "aarch64": 220}[os.uname().machine]
    assert_refused(grader, f"call(pid := libc.syscall({clone}, 0x8000, 0, 0, 0, 0)); pid or exit()")


TOUCH = "[::4096] = b'x' * (len(block) // 4096)"
GREED = {
    "memory": ("x = b'x' * (100 << 20)", Ending.MEMORY_LIMIT),
    "memory at once": ("x = bytearray(1 << 40)", Ending.MEMORY_LIMIT),
    "shared memory": (
        f"import mmap; block = mmap.mmap(-1, 100 << 20); block{TOUCH}",
        Ending.MEMORY_LIMIT,
    ),
    "shared memory that is not resident": (
        "import mmap, time; block = mmap.mmap(-1, 100 << 20); time.sleep(5)",
        Ending.MEMORY_LIMIT,
    ),
    "memory among processes": (
        "import os, time; os.fork(); os.fork(); x = b'x' * (20 << 20); time.sleep(5)",
        Ending.MEMORY_LIMIT,
    ),
    "many files": (
        "for n in range(8): open(str(n), 'w').write('x' * (1 << 19))",
        Ending.DISK_LIMIT,
    ),
    "empty files": ("for n in range(500): open(str(n), 'w')", Ending.DISK_LIMIT),
    "one file": ("open('f', 'w').write('x' * (4 << 20))", Ending.DISK_LIMIT),
    "deleted files": (
        "import tempfile, time\nfiles = [tempfile.TemporaryFile() for _ in range(8)]\n"
        "for file in files: file.write(b'x' * (1 << 19))\ntime.sleep(5)",
        Ending.DISK_LIMIT,
    ),
    "processes": (
        "import os, time\nfor _ in range(4): os.fork()\ntime.sleep(5)",
        Ending.PROCESS_LIMIT,
    ),
    "threads": (
        "import threading, time\n"
        "for _ in range(16): threading.Thread(target=time.sleep, args=(5,)).start()",
        Ending.PROCESS_LIMIT,
    ),
    "output": ("for _ in range(10**6): print('x' * 100)", Ending.OUTPUT_LIMIT),
    "debug output": (
        "import os\nfor _ in range(999): os.write(2, b'x' * 9999)",
        Ending.OUTPUT_LIMIT,
    ),
}


@pytest.mark.parametrize("name", GREED)
def test_greed_gets_its_verdict(grader, name):
    source, ending = GREED[name]
    limits = {"memory_bytes": 64 * MIB, "disk_bytes": MIB, "processes": 8, "output_bytes": 8 * KIB}
    assert grader.run(source, **limits).ending is ending
    assert grader.run("print(1)", **limits).succeeded


def test_it_cannot_exhaust_descriptors(grader):
    assert_refused(grader, "[os.dup(0) for _ in range(300)]")


STALLS = {
    "loops": "for _ in range(10**9): pass",
    "sleeps": "import time; time.sleep(20)",
    "closes its streams": "import os, time; os.closerange(0, 3); time.sleep(20)",
    "stops itself": "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)",
    "holds its pipe's lock": "import os, signal, socket, time\nsignal.alarm(20)\n"
    "print(flush=True); idle = socket.socketpair()\n"
    "try: os.splice(idle[0].fileno(), 1, 1)\nexcept OSError: time.sleep(9)",
    "waits for a looping child": "import os\nif os.fork(): os.wait()\nfor _ in range(10**9): pass",
}


@pytest.mark.parametrize("name", STALLS)
def test_stalling_without_reading_is_a_timeout(grader, name):
    (execution,) = grader.run_each(STALLS[name], b"x" * MIB, cpu_seconds=0.05, wall_seconds=0.1)
    assert execution.ending is Ending.TIMEOUT


def test_children_that_it_does_not_wait_for_count_against_its_time(grader):
    source = """
import os, signal, time
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for _ in range(20):
    if not os.fork():
        while time.process_time() < 0.08: pass
        os._exit(0)
    try: os.wait()
    except ChildProcessError: pass
"""
    assert grader.run(source, cpu_seconds=0.15).ending is Ending.TIMEOUT


def test_it_cannot_pass_its_failure_off_as_the_graders(grader):
    source = "import os\nfor fd in range(3, 99):\n  try: os.write(fd, b'fault')\n"
    execution = grader.run(source + "  except OSError: pass\nos._exit(125)")
    assert (execution.ending, execution.exit_code) == (Ending.EXITED, 125)


@pytest.mark.parametrize("means", ["namespaces", "landlock1"])
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_ending_the_grader_leaves_nothing_behind(start_grader, means, how):
    name = os.urandom(6).hex()
    source = f"import ctypes, os, time\nctypes.CDLL(None).prctl(15, b'{name}')\n"
    with start_grader(means=MEANS[means]) as grader:
        if not grader.confinement.is_sandbox:
            pytest.skip("this kernel lacks that means")
        grader.start(source + "os.fork(); time.sleep(40)", wall_seconds=40)
        wait_until(lambda: len(processes_named(name)) == 2)
        threads = Path(f"/proc/{grader.process.pid}/task").glob("*/children")
        workers = [
            Path("/proc", pid, "exe") for file in threads for pid in file.read_text().split()
        ]
        assert workers

        os.killpg(grader.process.pid, how)

        wait_until(lambda: not processes_named(name) and not any(map(os.path.exists, workers)))
        assert list(grader.temporary.iterdir()) == []


def test_killing_the_worker_ends_its_case_and_changes_no_result(start_grader):
    name = os.urandom(6).hex()
    source = f"import ctypes, os, time\nctypes.CDLL(None).prctl(15, b'{name}')\n"
    with start_grader(means=MEANS["landlock1"], jobs=1) as grader:
        grader.start(source + "time.sleep(2 if os.fork() else 40); print(1)")
        wait_until(lambda: len(processes_named(name)) == 2)
        first_try = set(processes_named(name))
        pid = grader.process.pid
        (worker,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()

        os.kill(int(worker), signal.SIGKILL)

        assert grader.receive()[0].stdout == b"1\n"
        wait_until(lambda: first_try.isdisjoint(processes_named(name)))
