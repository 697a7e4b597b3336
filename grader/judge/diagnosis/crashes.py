"""Causes of a crash, from the error that the language's runtime printed."""

import re

from grader.judge.diagnosis.finding import Finding, plain
from grader.judge.result import Evidence

SIGNALS = {-8: "division_by_zero", -11: "bad_memory_access"}  # SIGFPE and SIGSEGV.
NOT_A_NUMBER = (
    r"(?:invalid literal for int\(\) with base 10|could not convert string to float"
    r"|Invalid literal for Fraction|NumberFormatException: For input string): b?['\"]"
)
# The first that fits is the cause.
ERRORS = {
    "division_by_zero": (
        r"ZeroDivisionError|decimal\.Division(?:ByZero|Undefined)|RangeError: Division by zero"
        r"|ArithmeticException: .*(?:by zero|Division undefined)"
    ),
    "input_exhausted": (
        r"EOFError|NoSuchElementException.*\s+at .*Scanner|NumberFormatException: .*null"
        rf"|unpack \(expected \d+, got 0\)|{NOT_A_NUMBER}['\"]"
    ),
    "two_values_as_one": rf"{NOT_A_NUMBER}\s*[-+]?[\d.]+[ \t]+\S",
    "decimal_as_integer": rf"{NOT_A_NUMBER}\s*[-+]?\d*\.\d+(?:\\n)?['\"]",
    "values_on_line": r"values to unpack",
    "recursion": r"RecursionError|StackOverflowError|Maximum call stack size exceeded",
    "bad_index": r"IndexError|IndexOutOfBoundsException|subscript out of bounds",
    "missing_key": r"KeyError",
    "unknown_name": r"NameError|UnboundLocalError|ReferenceError",
    "missing_module": r"ModuleNotFoundError|Cannot find module|there is no package called",
    "text_as_number": (
        r"TypeError: (?:(?:unsupported operand|'[<>=]+' not supported).*'str'"
        r"|'str' object cannot be interpreted as an integer)"
    ),
}
READS_A_LINE = re.compile(r"(?:input|readline)\(.*split\(")


def crash_findings(evidence: Evidence) -> list[Finding]:
    if evidence.exit_code in SIGNALS:
        return [plain(SIGNALS[evidence.exit_code])]
    error = evidence.stderr.rpartition("Traceback (most recent call last):")[2]
    for kind, pattern in ERRORS.items():
        if re.search(pattern, error):
            # Unpacking fails for many reasons; only that of an input line is about the input.
            return [plain(kind)] if kind != "values_on_line" or READS_A_LINE.search(error) else []
    return []
