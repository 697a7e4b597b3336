"""Messages about an instructor's program that does not do its job."""

import textwrap

from grader.errors import GraderError
from grader.judge.evidence import showable
from grader.run.execution import CompileError, Ending, Execution

_MOST_LINES = 12
_MOST_COLUMNS = 160
_LIMIT_KEYS = {
    Ending.TIMEOUT: ("times out", "seconds"),
    Ending.MEMORY_LIMIT: ("runs out of memory", "memory_mb"),
    Ending.OUTPUT_LIMIT: ("prints too much", "output_kb"),
    Ending.DISK_LIMIT: ("writes too much", "disk_mb"),
    Ending.PROCESS_LIMIT: ("starts too many processes", "processes"),
}


def quoted(text: str) -> str:
    """An input or an output, indented, and cut to what fits in a message."""
    lines = showable(text).removesuffix("\n").split("\n")
    shown = [line[:_MOST_COLUMNS] + "…" * (len(line) > _MOST_COLUMNS) for line in lines]
    if len(lines) > _MOST_LINES + 1:
        shown[_MOST_LINES:] = [f"… and {len(lines) - _MOST_LINES} more lines"]
    return textwrap.indent("\n".join(shown), "    ") if text.strip() else f"    {text!r}"


def fault_of(label: str, text: str, execution: Execution) -> str:
    """Empty if the run ended normally."""
    if execution.succeeded:
        return ""
    if execution.ending in _LIMIT_KEYS:
        fault, key = _LIMIT_KEYS[execution.ending]
        advice = f"Mend it, narrow the input, or raise '{key}' under 'limits:' in the exercise file"
    else:
        fault = f"crashes (exit code {execution.exit_code})"
        advice = "Mend it, or change 'input:' in the exercise file to rule this input out"
    words = "\n".join(execution.stderr.decode(errors="replace").splitlines()[-_MOST_LINES:])
    if "No such file" in words:
        advice = "Put the files that it reads in reference/NAME/files/"
    said = f"It said:\n{quoted(words)}\n" if words else ""
    return f"{label} {fault} on this input:\n{quoted(text)}\n{said}{advice}."


def compile_fault(label: str, error: CompileError) -> GraderError:
    return GraderError(f"{label} does not compile:\n{quoted(str(error))}")


def unrepeatable(label: str, text: str, first: str, second: str) -> str:
    return (
        f"{label} answers one input in two ways. For:\n{quoted(text)}\n"
        f"it printed:\n{quoted(first)}\nand then:\n{quoted(second)}\n"
        "Sort any set before printing it, and use no clock or unseeded random numbers."
    )
