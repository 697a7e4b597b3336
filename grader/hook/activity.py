"""The settings of a VPL activity, read from `vpl_environment.sh` without running it."""

import re
from typing import NamedTuple

from grader.judge.result import GradeRange
from grader.report.messages import Messages, choose_locale
from grader.run.limits import MIB

_EXPORT = re.compile(r"""^export (\w+)=((?:'[^']*'|\\')+|"[^"]*"|[\w.+-]*)""", re.M)


class Activity(NamedTuple):
    submitted: tuple[str, ...]
    grade_range: GradeRange
    variation: str
    say: Messages  # In the student's language.
    seconds: float
    memory_bytes: int
    file_bytes: int
    processes: int


def read_activity(script: str, locale: str = "") -> Activity:
    """What is not set takes stock VPL's default."""
    variables = _variables(script)

    def number(name: str, default: float) -> float:
        return float(variables.get(name) or default)

    return Activity(
        submitted=_submitted(variables),
        grade_range=GradeRange(number("VPL_GRADEMIN", 0), number("VPL_GRADEMAX", 10)),
        variation=variables.get("VPL_VARIATION", ""),
        say=Messages(choose_locale(None, variables.get("VPL_LANG"), locale)),
        seconds=number("VPL_MAXTIME", 0) or 20,
        memory_bytes=int(number("VPL_MAXMEMORY", 0)) or 128 * MIB,
        file_bytes=int(number("VPL_MAXFILESIZE", 0)) or 64 * MIB,
        processes=int(number("VPL_MAXPROCESSES", 0)) or 200,
    )


def _variables(script: str) -> dict[str, str]:
    variables: dict[str, str] = {}
    position = 0
    while found := _EXPORT.search(script, position):
        name, value = found.groups()
        position = found.end()
        if name == "VPL_SUBFILES":
            # Its names are not escaped, so one could pass for further lines of the script.
            listing = '"' + "\n".join(_submitted(variables))
            if script.startswith(listing, found.start(2)):
                position = max(position, found.start(2) + len(listing))
        else:
            variables[name] = _unquoted(value)
    return variables


def _unquoted(value: str) -> str:
    return value[1:-1].replace("'\\''", "'") if value.startswith(("'", '"')) else value


def _submitted(variables: dict[str, str]) -> tuple[str, ...]:
    names: list[str] = []
    while name := variables.get(f"VPL_SUBFILE{len(names)}"):
        names.append(name)
    return tuple(names)
