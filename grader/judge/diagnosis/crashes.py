"""Causes of a run that was cut short, mostly from the error that the runtime printed."""

import re
from collections.abc import Sequence

from grader.judge.attempt import Attempt
from grader.judge.diagnosis.finding import Finding, plain
from grader.judge.result import Diagnosis, Evidence, Verdict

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
    "overflow": r'OverflowError|Value out of range|For input string: "-?\d+"',
    "not_a_number": rf"{NOT_A_NUMBER}|InputMismatchException|invalid_argument'\s+what\(\): +sto",
    "recursion": (
        r"RecursionError|StackOverflowError|Maximum call stack size exceeded"
        r"|infinite recursion|C stack usage"
    ),
    "missing_key": r"KeyError|what\(\): +(?:unordered_)?map::at",
    "bad_index": r"IndexError|IndexOutOfBoundsException|subscript out of bounds|std::out_of_range",
    "bad_memory_access": (
        r"stack smashing|buffer overflow detected|double free|(?:free|malloc|realloc)\(\): "
    ),
    "unknown_name": (
        r"NameError|UnboundLocalError|ReferenceError|object '.*' not found|could not find function"
    ),
    "no_value": (
        r"Error: .*NoneType|NullPointerException|Cannot read propert.* of (?:undefined|null)"
        r"|missing value where TRUE/FALSE needed|argument is of length zero|NA/NaN argument"
    ),
    "empty_collection": (
        r"(?:arg|argument) is (?:an )?empty|Reduce of empty array|EmptyStackException"
        r"|requires at least one data point"
    ),
    "math_domain": r"math domain error|ValueError: expected a (?:positive|nonnegative) input",
    "wrong_arguments": r"required positional argument|positional arguments? but|unused argument",
    "unknown_method": r"AttributeError|is not a function|object is not callable",
    "missing_module": r"ModuleNotFoundError|Cannot find module|there is no package called",
    "text_as_number": (
        r"TypeError: (?:(?:unsupported operand|'[<>=]+' not supported).*'str'"
        r"|'str' object cannot be interpreted as an integer|can't multiply sequence by non-int"
        r"|not all arguments converted|must be real number, not str)"
        r"|Unknown format code '[df]' for object of type 'str'|non-numeric argument to"
    ),
    "text_and_number": r"can only concatenate str|expected str instance, (?:int|float) found",
}
ENDLESS = (Verdict.TIMEOUT, Verdict.OUTPUT_LIMIT)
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


def endless_runs(attempts: Sequence[Attempt]) -> tuple[Diagnosis, ...]:
    stopped = tuple(at for at, each in enumerate(attempts) if each.verdict in ENDLESS)
    return (Diagnosis("never_ends", {}, stopped),) if stopped else ()
