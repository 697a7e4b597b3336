"""The system calls that a program may not make, whatever else confines it."""

import _socket
import os
from errno import EACCES, EINVAL, ENOSYS, ENOTTY, EOPNOTSUPP, EPERM

from grader.run.worker import bpf, signals, syscalls
from grader.run.worker.bpf import ALLOW, argument, calls, fail, instruction, when
from grader.run.worker.kernel import PR_SET_DUMPABLE

NETWORK = "socket bind connect listen"
# Landlock does not govern these, or only on newer kernels.
FILE_METADATA = """chown fchown lchown fchownat utime utimes futimesat truncate setxattr lsetxattr
    fsetxattr removexattr lremovexattr fremovexattr"""
OTHER_PROCESSES = """ptrace process_vm_readv process_vm_writev kcmp perf_event_open setpriority
    ioprio_set sched_setparam sched_setscheduler sched_setattr migrate_pages move_pages"""
# What outlives a process, holds memory that no process owns, or watches files.
SHARED_STATE = """shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl
    mq_open mq_unlink add_key request_key keyctl memfd_create vmsplice io_setup inotify_init
    inotify_init1 fanotify_init"""
MACHINE = """mount umount2 pivot_root chroot unshare setns name_to_handle_at open_by_handle_at bpf
    userfaultfd syslog sync syncfs quotactl modify_ldt"""
# These can hold a pipe's lock while they wait, and the supervisor with it. Libraries do without.
SPLICING = "splice tee sendfile"
# Any other new call, io_uring among them, seems to be missing, which libraries are ready for.
NEW_CALLS = [
    syscalls.PIDFD_OPEN,
    syscalls.CLOSE_RANGE,
    syscalls.FACCESSAT2,
    syscalls.EPOLL_PWAIT2,
    syscalls.LANDLOCK_RESTRICT_SELF,
]

NEW_NAMESPACES = 0x7E020000
SAME_PARENT = 0x8000  # Such a process would not come to the supervisor when its case ends.
LOCK_COMMANDS = [6, 7, 37, 38]  # F_SETLK, F_SETLKW and their F_OFD_ twins.
# F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY, F_SETPIPE_SZ, F_SET_RW_HINT
REFUSED_COMMANDS = [8, 15, 1024, 1026, 1031, 1036]
# TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX
HARMLESS_IOCTLS = [0x5401, 0x802C542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451]
PRETEND = fail(0)
NEGATIVE = 1 << 31


def _only(values: list[int], error: int = EPERM) -> bytes:
    return when(values, ALLOW) + fail(error)


def _never(values: list[int], error: int = EPERM) -> bytes:
    return when(values, fail(error)) + ALLOW


def _open(flags: int) -> bytes:
    # Opening to truncate, but not to write, slips past Landlock before ABI 3.
    neither_way = os.O_ACCMODE
    truncations = [os.O_TRUNC | os.O_RDONLY, os.O_TRUNC | neither_way]
    return argument(flags, os.O_TRUNC | os.O_ACCMODE) + _never(truncations, EACCES)


def _chmod(mode: int) -> bytes:
    """Pretend to set a mode such as scratch files have, in which the owner alone may write."""
    return argument(mode, 0o7622) + when([0o600], PRETEND) + fail(EPERM)


def worker_filter() -> bytes:
    """Installed once and inherited: the kernel takes longer over it than over a whole case."""
    connected = [_socket.SOCK_STREAM, _socket.SOCK_SEQPACKET]  # Datagrams can be sent anywhere.
    rules = [
        instruction(bpf.LOAD, bpf.ARCHITECTURE),
        instruction(bpf.IF_EQUAL, syscalls.AUDIT_ARCHITECTURE, 1) + bpf.KILL,
        instruction(bpf.LOAD, bpf.NUMBER),
        # First, since Python's `input` makes one for each line.
        calls("ioctl", argument(1) + _only(HARMLESS_IOCTLS + signals.IOCTLS, ENOTTY)),
        when([syscalls.FIRST_COMMON], _only(NEW_CALLS, ENOSYS), bpf.IF_AT_LEAST),
        calls("open", _open(flags=1)),
        calls("openat", _open(flags=2)),
        calls(NETWORK, fail(EACCES)),
        calls(f"{FILE_METADATA} {OTHER_PROCESSES} {MACHINE}", fail(EPERM)),
        # Copying a file sets its mode and dates. `touch` gives no dates, and needs the refusal.
        calls("chmod fchmod", _chmod(mode=1)),
        calls("fchmodat", _chmod(mode=2)),
        calls("utimensat", argument(2) + when([0], fail(EPERM)) + PRETEND),
        calls(SHARED_STATE, fail(ENOSYS)),
        calls("fallocate", fail(EOPNOTSUPP)),
        calls("socketpair", argument(0) + when([_socket.AF_UNIX], _type(connected)) + fail(EACCES)),
        calls("clone", argument(0, NEW_NAMESPACES | SAME_PARENT) + _only([0])),
        calls("prlimit64 sched_setaffinity", argument(0) + _only([0])),
        # A lock on a shared file would be a channel between programs.
        calls("flock", PRETEND),
        calls("fcntl", argument(1) + when(LOCK_COMMANDS, PRETEND) + _never(REFUSED_COMMANDS)),
        # The supervisor must be able to measure a program, and to empty its folders.
        calls("prctl", argument(0) + when([PR_SET_DUMPABLE], argument(1) + _only([1])) + ALLOW),
        calls("mkdir", argument(1, 0o700) + _only([0o700])),
        calls("mkdirat", argument(2, 0o700) + _only([0o700])),
        calls("umask", argument(0, 0o700) + when([0], ALLOW) + PRETEND),
        ALLOW,
    ]
    return b"".join(rules)


def _type(allowed: list[int]) -> bytes:
    return argument(1, 0xF) + _only(allowed, EACCES)


def launcher_filter(launcher: int, other_signals: bytes) -> bytes:
    """Keeps cases in their launcher's process group, so that one signal ends all of a case.

    They must then signal neither the launcher nor any group, which is named by 0 or less.
    """
    target = argument(0) + when([0, launcher], fail(EPERM))
    target += when([NEGATIVE], fail(EPERM), bpf.IF_AT_LEAST) + other_signals
    rules = calls("setsid setpgid", fail(EPERM)) + calls(signals.CALLS, target)
    rules += calls(SPLICING, fail(EINVAL))
    return instruction(bpf.LOAD, bpf.NUMBER) + rules + ALLOW


def signals_only_to(pid: int) -> bytes:
    rule = calls(signals.CALLS, argument(0) + _only([pid]))
    return instruction(bpf.LOAD, bpf.NUMBER) + rule + ALLOW
