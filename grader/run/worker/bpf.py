"""A small assembler for seccomp filters. A rule is instructions that end in a decision."""

import ctypes
import struct

from grader.run.worker.kernel import libc
from grader.run.worker.syscalls import NUMBERS

LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, ARCHITECTURE, ARGUMENTS = 0, 4, 16
SET_FILTER, NEW_LISTENER = 1, 8
INSTRUCTION_SIZE = 8


def instruction(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value)


ALLOW = instruction(RETURN, 0x7FFF0000)
ASK_SUPERVISOR = instruction(RETURN, 0x7FC00000)
KILL = instruction(RETURN, 0x80000000)


def fail(error: int) -> bytes:
    return instruction(RETURN, 0x00050000 | error)


def when(values: list[int], rule: bytes, test: int = IF_EQUAL) -> bytes:
    """Follow `rule` if the loaded word is one of `values`; otherwise go on."""
    *others, last = values
    jumps = [instruction(test, value, len(others) - index) for index, value in enumerate(others)]
    return b"".join(jumps) + instruction(test, last, 0, len(rule) // INSTRUCTION_SIZE) + rule


def calls(names: str, rule: bytes) -> bytes:
    numbers = [NUMBERS[name] for name in names.split() if name in NUMBERS]
    return when(numbers, rule) if numbers else b""


def argument(index: int, mask: int | None = None) -> bytes:
    """Load an argument's low half, which is all that the kernel reads of an `int`."""
    load = instruction(LOAD, ARGUMENTS + 8 * index)
    return load if mask is None else load + instruction(AND, mask)


def install(rules: bytes, flags: int = 0) -> int:
    """Gives what the system call does: -1, 0, or the listener that the flags asked for."""
    address = ctypes.cast(ctypes.c_char_p(rules), ctypes.c_void_p).value
    program = struct.pack("HP", len(rules) // INSTRUCTION_SIZE, address)
    result: int = libc.syscall(NUMBERS["seccomp"], SET_FILTER, flags, program)
    return result
