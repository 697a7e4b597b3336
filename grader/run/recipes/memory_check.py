"""Building C and C++ so that an unset variable, or a place past an array, shows on every run.

AddressSanitizer and gcc's own check of indexes stop a program that leaves an array. Unset variables
hold a filling, which is very low in one copy of the program, very high in another and zero in a
third: a running maximum that was never set survives the first, and a flag the first two.
"""

import re
import signal
import sys

from grader.run.execution import Ending, Execution
from grader.run.program import Program

NEEDS = (
    "This suite checks C and C++ for unset variables and overruns, which needs gcc 12 or later "
    "with libasan. Install them, or write 'memory_check: off' in course.yaml."
)
FILLINGS = (r"\xfe", r"\x7e", r"\x00")  # The first is gcc's.
ZERO = 2
FLAGS = [
    "-fsanitize=address,bounds",
    "-fsanitize-undefined-trap-on-error",  # It needs no library of its own.
    "-ftrivial-auto-var-init=pattern",
    "-D_GLIBCXX_ASSERTIONS",
    "-no-pie",  # At a random address, a program may land in the sanitizer's own memory.
]
# A C function that ends without `return` hands on what its last call gave, which is often right by
# luck. With this flag its last call is to a hook in `_UNSET_RESULT`, which gives the filling.
C_FLAGS = ["-finstrument-functions"]
OPTIONS = ":".join(
    """detect_leaks=0 abort_on_error=1 symbolize=0 print_legend=0 malloc_context_size=0
    alloc_dealloc_mismatch=0 new_delete_type_mismatch=0 strict_memcmp=0 detect_odr_violation=0
    allocator_may_return_null=1 max_allocation_size_mb=2048 quarantine_size_mb=4
    max_malloc_fill_size=1048576 disable_coredump=0""".split()
)
# The sanitizer reads its environment from /proc, which a confined program may not.
OPTIONS_FILE = ".sanitizer.h"
_SETTING = """#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak, no_sanitize_address, no_instrument_function))
const char *__asan_default_%s(void) { %s }
"""
# Each copy of the program has its own filling in place of this number, and so fills the heap too.
_WITH_HEAP_FILLING = f"""volatile int filling = (int)0xfefefefe;
    return filling < 0 ? "{OPTIONS}:malloc_fill_byte=254"
        : filling ? "{OPTIONS}:malloc_fill_byte=126" : "{OPTIONS}:malloc_fill_byte=0";"""
_UNSET_RESULT = """#ifndef __cplusplus
#pragma GCC system_header
struct __unset { long __whole; double __fraction; };
struct __unset __unset_result(void) __asm__("__cyg_profile_func_exit");
__attribute__((weak, no_sanitize_address, no_instrument_function))
struct __unset __unset_result(void) {
    struct __unset __result;
    return __result;
}
#endif
"""
# With a width in a format, as in `%100s`, the sanitizer checks all of it, however little is used.
_WIDTHS = {"scanf": rb'%(?:\d+l?[s\[]|\d*")', "printf": rb"\.[\d*]+l?s"}

_TRAPS = (-signal.SIGILL, -signal.SIGTRAP) if hasattr(signal, "SIGTRAP") else ()
# Copying between places that overlap is undefined too, but reads nothing that it should not.
_REPORT = rb"AddressSanitizer: (?!stack-overflow|[\w-]+-param-overlap)[\w-]+ |Assertion '.*' failed"
_CANNOT_START = rb"Shadow memory range|ReserveShadowMemoryRange|ASan runtime|libasan.*shared object"
_OWN_LIMIT = rb"AddressSanitizer: (?:out of memory|requested allocation|allocator is out|failed to)"


def applies_to(program: Program) -> bool:
    """Whether it is in C or C++, on the one system where the check is known to work."""
    return program.language.links == "symbols" and sys.platform == "linux"


def options_source(sources: bytes) -> bytes:
    """The content of `OPTIONS_FILE`, for a program with these sources."""
    unchecked = (name for name, width in _WIDTHS.items() if re.search(width, sources))
    suppressions = "".join(rf"interceptor_name:{name}\n" for name in unchecked)
    settings = {"options": _WITH_HEAP_FILLING, "suppressions": f'return "{suppressions}";'}
    return "".join([*(_SETTING % one for one in settings.items()), _UNSET_RESULT]).encode()


def refill_command(executable: str, source: bytes) -> str:
    """A shell command that writes a copy with each other filling. Its name ends in that number."""
    is_own_constant = re.search(rb"(?i)fefefefe|16843010|4278124286", source)
    own, *others = (filling * 4 for filling in FILLINGS)
    scripts = ["" if is_own_constant else f"s/{own}/{other}/g" for other in others]
    copies = (f"sed '{one}' {executable} > {executable}{at}" for at, one in enumerate(scripts, 1))
    return " && ".join(["export LC_ALL=C", *copies])


def could_not_start(execution: Execution) -> bool:
    """Whether the sanitizer says that this machine does not suit it. A program may say so too."""
    return not execution.succeeded and re.search(_CANNOT_START, execution.stderr) is not None


def met_own_limit(execution: Execution) -> bool:
    """Whether the run may have been stopped only because the check costs time, memory or stack."""
    if execution.ending is Ending.SIGNALLED:
        is_report = re.search(_REPORT, execution.stderr) or execution.exit_code in _TRAPS
        is_its_own = b"AddressSanitizer" in execution.stderr and not is_report
        return is_its_own or re.search(_OWN_LIMIT, execution.stderr) is not None
    return execution.ending in (Ending.TIMEOUT, Ending.MEMORY_LIMIT)
