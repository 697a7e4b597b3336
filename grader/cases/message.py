"""A case's fail message, with GIOTES's placeholders filled in."""

import re

from grader.cases.case import Case
from grader.cases.matching.expected import readable
from grader.cases.matching.kind import kind_of

_PLACEHOLDER = re.compile(r"<<<([a-z_]+?)(_inline)?>>>")
_LONGEST_VALUE = 2000


def filled_fail_message(case: Case, printed: str, exit_code: int) -> str:
    """The result may hold what the program printed, so a report must treat it as student text."""
    first_output = case.outputs[0] if case.outputs else ""
    values = {
        "input": case.input,
        "program_output": printed,
        "expected_output": readable(first_output),
        "check_type": kind_of(first_output).value,
        "case_title": case.name,
        "exit_code": str(exit_code),
        "expected_exit_code": str(case.exit_code),
    }

    def fill(found: re.Match[str]) -> str:
        value = values.get(found[1], found[0])[:_LONGEST_VALUE]
        return value.replace("\n", "↵") if found[2] else value.removesuffix("\n")

    return _PLACEHOLDER.sub(fill, case.fail_message or "")
