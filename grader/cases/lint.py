"""What a `.cases` file does that its author is unlikely to expect."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from grader.cases.case import Case, Evaluator
from grader.cases.matching.looseness import loopholes
from grader.cases.read import cases_in, file_lines
from grader.cases.syntax import biotes, giotes
from grader.cases.syntax.values import is_plain_reduction
from grader.cases.text import trim
from grader.cases.write import why_read_differently
from grader.errors import GraderError

_FIELD_NAMES = {
    "input": "input",
    "outputs": "expected output",
    "reduction": "grade reduction",
    "fail_message": "fail message",
    "variation": "variation",
    "program": "program to run",
    "arguments": "arguments",
    "exit_code": "exit code",
    "needs_output_and_exit_code": "exit code",
    "time_limit": "time limit",
}


class Concern(Enum):
    LOOSE = "loose matcher"
    DIFFERENT = "evaluators differ"
    MISREAD = "misread line"


@dataclass(frozen=True)
class Finding:
    concern: Concern
    line: int
    case: str  # The case's name; empty for a finding about a line or the whole file.
    message: str


def lint(
    data: bytes, *, source: str, evaluator: Evaluator = Evaluator.BIOTES
) -> tuple[Finding, ...]:
    cases = cases_in(data, source, evaluator)
    findings = [*_misread_lines(file_lines(data, source)), *_differences(data, source)]
    for case in cases:
        findings += _findings_about(case, evaluator)
    return tuple(sorted(dict.fromkeys(findings), key=lambda finding: finding.line))


def _findings_about(case: Case, evaluator: Evaluator) -> Iterator[Finding]:
    def finding(concern: Concern, message: str) -> Finding:
        return Finding(concern, case.line, case.name, message)

    if not case.outputs and case.exit_code is None:
        yield finding(Concern.MISREAD, "It has no 'output=' line, so every program fails it.")
    if case.exit_code is not None and case.outputs and not case.needs_output_and_exit_code:
        message = f"Exit code {case.exit_code} alone passes it, whatever the program prints."
        yield finding(Concern.LOOSE, message)
    for tag, value in (("input", case.input), *(("output", value) for value in case.outputs)):
        for line in value.split("\n")[1:]:
            if biotes.tag_of(line) or giotes.tag_of(line):
                yield finding(Concern.MISREAD, f"{line[:60]!r} is part of its {tag}, not a tag.")
    for value in case.outputs:
        if reason := why_read_differently(value):
            yield finding(Concern.DIFFERENT, f"{reason}.")
        for loophole in loopholes(value, evaluator):
            yield finding(Concern.LOOSE, loophole)


def _misread_lines(lines: list[str]) -> Iterator[Finding]:
    for number, line in enumerate(lines, start=1):
        tag = biotes.tag_of(line)
        if tag and trim(line).startswith("#"):
            message = f"BIOTES reads {line[:60]!r} as a tag: '#' does not comment it out."
            yield Finding(Concern.MISREAD, number, "", message)
        if tag == "grade reduction" and not is_plain_reduction(line.partition("=")[2]):
            message = f"VPL reads only the leading digits of {line[:60]!r}. Write 2.5 or 25%."
            yield Finding(Concern.MISREAD, number, "", message)


def _differences(data: bytes, source: str) -> Iterator[Finding]:
    old = cases_in(data, source, Evaluator.BIOTES)
    try:
        new = cases_in(data, source, Evaluator.GIOTES)
    except GraderError as error:
        line, _, message = str(error).removeprefix(f"{source}:").partition(": ")
        yield Finding(Concern.DIFFERENT, int(line), "", message)
        return
    if len(old) != len(new):
        starts = {case.line for case in old} ^ {case.line for case in new}
        message = f"BIOTES finds {len(old)} cases in the file, and GIOTES {len(new)}."
        yield Finding(Concern.DIFFERENT, min(starts), "", message)
        return
    for first, second in zip(map(Case.trimmed, old), map(Case.trimmed, new), strict=True):
        for field, label in _FIELD_NAMES.items():
            if getattr(first, field) != getattr(second, field):
                message = f"BIOTES and GIOTES read its {label} differently."
                yield Finding(Concern.DIFFERENT, first.line, first.name, message)
