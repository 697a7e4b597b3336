"""What a C or C++ program does wrong on a failing input, with the line and the variable."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import replace

from grader.cases.case import Case
from grader.judge.diagnosis.crashes import memory_fault
from grader.judge.diagnosis.places import array_at, placed
from grader.judge.exercise import Rules
from grader.judge.experiments.warnings import compiler_warnings
from grader.judge.result import Diagnosis
from grader.judge.trial.executor import Executor
from grader.judge.trial.timeouts import shortened
from grader.judge.trial.trial import invocation_for
from grader.judge.trial.undefined import watched
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.program import Program

MOST_INPUTS = 3
_SECONDS = 0.3
_UNDEFINED = re.compile(
    r"^(?P<file>[^:\n]+):(?P<line>\d+):(?P<column>\d+): runtime error: (.*)", re.M
)
_OUT_OF_BOUNDS = re.compile(r"index (-?\d+) out of bounds for type '[^[]*\[(\d+)?")
_KINDS = {
    "overflow": "integer overflow|negation of|outside the range of representable",
    "division_by_zero": "division by zero",
    "bad_memory_access": "null pointer|misaligned address|insufficient space",
    "array_size": "variable length array bound",
    "missing_return": "end of a value-returning function",
}
_FRAME = re.compile(r"^ +#\d+ (0x[0-9a-f]{1,8}) ", re.M)  # The program's own are at low addresses.
# `vpl_test` ends in the line `exec PROGRAM "$@"`.
_FIND_LINES = 'addresses=$*; eval "set -- $(tail -n 1 vpl_test)"; exec addr2line -e "$2" $addresses'


def faults_in_c(
    program: Program, failed: Sequence[Case], rules: Rules, executor: Executor
) -> list[Diagnosis]:
    """From the compiler's warnings, and from runs on the first of the failed cases.

    Nothing for another language.
    """
    sanitized = watched(replace(program, flags=(*program.flags, "-g1")))
    if sanitized is None:
        return []
    warnings = compiler_warnings(program, executor)
    given = [shortened(invocation_for(case, rules), _SECONDS) for case in failed[:MOST_INPUTS]]
    try:
        low = executor.run(sanitized, given, until_timeout=True)
        again = [replace(each, filling=1) for each in given[: len(low)]]
        high = executor.run(sanitized, again, until_timeout=True)
    except CompileError:  # The machine lacks the sanitizers.
        low = high = []
    if any(map(_depends_on_filling, low, high)):
        warnings = [
            replace(each, kind="unset_variable") if each.kind == "may_be_unset" else each
            for each in warnings
        ]
    sure = [each for each in warnings if each.kind != "may_be_unset"]
    if any(each.kind != "compiler_warning" for each in sure):  # The runs show only what follows.
        return sure
    faults = (_fault(run, sanitized, executor) for run in low)
    return [*filter(None, [next(filter(None, faults), None)]), *sure]


def _depends_on_filling(low: Execution, high: Execution) -> bool:
    if Ending.TIMEOUT in (low.ending, high.ending):
        return low.ending is not high.ending
    reports = (_UNDEFINED.findall(run.stderr.decode(errors="replace")) for run in (low, high))
    return (low.stdout, low.exit_code, next(reports)) != (
        high.stdout,
        high.exit_code,
        next(reports),
    )


def _fault(run: Execution, program: Program, executor: Executor) -> Diagnosis | None:
    said = run.stderr.decode(errors="replace")
    if report := _UNDEFINED.search(said):
        file, line, words = report["file"], int(report["line"]), report[4]
        if bounds := _OUT_OF_BOUNDS.match(words):
            details = {"index": bounds[1], **array_at(program, file, line, int(report["column"]))}
            return placed(Diagnosis("bad_index", details), program, file, line)
        kind = next((kind for kind, signs in _KINDS.items() if re.search(signs, words)), None)
        return placed(Diagnosis(kind), program, file, line) if kind else None
    if not (cause := memory_fault(said)):
        return None
    for file, line in _lines_of(_FRAME.findall(said)[:8], program, executor):
        if (found := placed(cause, program, file, line)).line:
            return found
    # A library function may hide its caller, but a local array's own line is in the report.
    declared = re.search(r"\(line (\d+)\) <== Memory", said)
    return replace(cause, line=int(declared[1])) if declared else cause


def _lines_of(addresses: list[str], program: Program, executor: Executor) -> list[tuple[str, int]]:
    """The sanitizer would need /proc to find them by itself."""
    if not (addresses and shutil.which("addr2line")):
        return []
    asking = Invocation(arguments=("-c", _FIND_LINES, "sh", *addresses), command="/bin/sh")
    (answer,) = executor.run(program, [asking])
    places = re.findall(r"^(.+):(\d+)", answer.stdout.decode(errors="replace"), re.M)
    return [(file, int(line)) for file, line in places]
