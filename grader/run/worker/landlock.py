"""Landlock: one ruleset for the worker, which each launcher takes upon itself."""

import os
import stat
import struct

from grader.run.worker import syscalls
from grader.run.worker.kernel import checked, libc
from grader.run.worker.view import DEVICES, View, is_within

EXECUTE, WRITE_FILE, READ_FILE, READ_FOLDER, TRUNCATE = 1, 2, 4, 8, 1 << 14
READ = EXECUTE | READ_FILE | READ_FOLDER
FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16, 6: 16}  # How many kinds of file access.
SIGNALS_ABI = NEWEST_ABI = 6
SOCKETS_AND_SIGNALS = 0b11
ASK_VERSION = PATH_BENEATH = 1
# Runtimes size themselves by these. Nothing else of /proc or /sys is readable.
MACHINE_FACTS = ("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu")


def available_abi() -> int:
    version: int = libc.syscall(syscalls.LANDLOCK_CREATE_RULESET, None, 0, ASK_VERSION)
    return min(max(version, 0), NEWEST_ABI)


def ruleset(abi: int, view: View, scratch: str) -> int:
    everything = (1 << RIGHTS_BY_ABI[abi]) - 1
    scopes = SOCKETS_AND_SIGNALS if abi >= SIGNALS_ABI else 0
    handled = struct.pack("QQQ", everything, 0, scopes)
    rules = checked(libc.syscall(syscalls.LANDLOCK_CREATE_RULESET, handled, len(handled), 0))
    grants = [(scratch, everything), *((device, FILE_RIGHTS) for device in DEVICES)]
    hidden = [path for path, readable in view.changes if not readable]
    for path in [path for path, readable in view.changes if readable] + list(MACHINE_FACTS):
        grants += _around(path, hidden)
    for path, rights in grants:
        _grant(rules, path, rights & everything)
    return rules


def _around(path: str, hidden: list[str]) -> list[tuple[str, int]]:
    """Landlock can only allow, so a hidden path is left out by allowing all its neighbours."""
    if path in hidden:
        return []
    inside = [place for place in hidden if is_within(place, path)]
    if not inside:
        return [(path, READ)]
    grants = [(path, READ_FOLDER)]  # Python lists a folder to import from it.
    for entry in os.scandir(path):
        if not entry.is_symlink():
            grants += _around(entry.path, inside)
    return grants


def _grant(rules: int, path: str, rights: int) -> None:
    if not os.path.exists(path):
        return
    place = os.open(path, os.O_PATH)
    if not stat.S_ISDIR(os.fstat(place).st_mode):
        rights &= FILE_RIGHTS
    rule = struct.pack("=Qi", rights, place)
    checked(libc.syscall(syscalls.LANDLOCK_ADD_RULE, rules, PATH_BENEATH, rule, 0))
    os.close(place)
