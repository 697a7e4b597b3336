"""The cause of a crash and its line, from the error that the runtime printed."""

import re

from grader.judge.diagnosis.places import placed
from grader.judge.diagnosis.readers import opens_input_twice
from grader.judge.result import Diagnosis, Evidence, Failure, Verdict
from grader.run.program import Program

# SIGILL is how gcc's own check of an index ends a program. The others are SIGFPE and SIGSEGV.
SIGNALS = {-4: "bad_index", -8: "division_by_zero", -11: "bad_memory_access"}
SANITIZER_KINDS = {
    "FPE": "division_by_zero",
    "stack-overflow": "recursion",
    **dict.fromkeys(("overflow", "underflow"), "bad_index"),
}
OVERRUN_ARRAY = re.compile(
    r"'(\w{1,60})'(?: \(line \d+\))? <== Memory|global variable '(\w{1,60})'"
)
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
    "values_on_line": r"(?:input|readline)\(.*split\([^=]*values to unpack",
    "overflow": r'OverflowError|Value out of range|For input string: "-?\d+"',
    "not_a_number": rf"{NOT_A_NUMBER}|InputMismatchException|invalid_argument'\s+what\(\): +sto",
    "recursion": (
        r"RecursionError|StackOverflowError|Maximum call stack size exceeded"
        r"|infinite recursion|C stack usage"
    ),
    "missing_key": r"KeyError|what\(\): +(?:unordered_)?map::at",
    "bad_index": (
        r"IndexError|IndexOutOfBoundsException|subscript out of bounds|std::out_of_range"
        r"|Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed"
    ),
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
        r"|requires at least one data point|Assertion '!(?:this->)?empty\(\)' failed"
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
# The module or variable that an error is about.
SUBJECT = re.compile(
    r"(?:No module named|Cannot find (?:module|package)|no package called|NameError: name|variable"
    r"|object|could not find function) ['\"‘]([\w./@-]{1,60})"
    r"|ReferenceError: (\w{1,60}) is"
)
# A frame of a traceback, as `File "a.py", line 3` or as `at main (a.js:3:9)`.
OUTERMOST_FIRST = re.compile(r'^ +File "(?P<file>[^"\n]+)", line (?P<line>\d{1,7})', re.M)
INNERMOST_FIRST = re.compile(r"^\s+at .*?(?P<file>[^/(]+\.\w+):(?P<line>\d{1,7})[:)]", re.M)


def ran_to_its_end(failure: Failure) -> bool:
    """A `void main` in C ends with any exit code, which makes a wrong output count as a crash."""
    evidence, verdict = failure
    if verdict is Verdict.CRASHED:
        return evidence.exit_code > 0 and bool(evidence.printed) and not evidence.stderr
    return verdict is Verdict.WRONG_OUTPUT


def crash_cause(evidence: Evidence, program: Program | None) -> Diagnosis | None:
    if fault := memory_fault(evidence.stderr):
        return fault
    if evidence.exit_code in SIGNALS:
        return Diagnosis(SIGNALS[evidence.exit_code])
    error = evidence.stderr.rpartition("Traceback (most recent call last):")[2]
    kind = next((kind for kind, pattern in ERRORS.items() if re.search(pattern, error)), None)
    if kind in ("input_exhausted", "no_value") and program and opens_input_twice(program):
        # The second reader finds nothing, which is an error or a null.
        return Diagnosis("several_readers")
    details = {}
    if kind in ("missing_module", "unknown_name") and (subject := SUBJECT.search(error)):
        details["subject"] = subject[1] or subject[2]
    cause = Diagnosis(kind or "crash", details)
    cause = _at_innermost_frame(cause, error, program) if program else cause
    return cause if kind or cause.line else None


def memory_fault(stderr: str) -> Diagnosis | None:
    """What AddressSanitizer has reported, if anything."""
    if not (report := re.search(r"AddressSanitizer: ([\w-]+)", stderr)):
        return None
    kind = SANITIZER_KINDS.get(report[1].rpartition("-buffer-")[2], "bad_memory_access")
    array = OVERRUN_ARRAY.search(stderr)
    return Diagnosis(kind, {"subject": array[1] or array[2]} if array else {})


def _at_innermost_frame(cause: Diagnosis, error: str, program: Program) -> Diagnosis:
    """Placed at the innermost frame that is in one of the program's own files."""
    for frame in [*OUTERMOST_FIRST.finditer(error)][::-1] or INNERMOST_FIRST.finditer(error):
        file = frame["file"]
        if len(program.files) == 1 and frame.re is INNERMOST_FIRST and "/" not in frame[0]:
            file = program.entry  # It may have been built under its class's name.
        if (found := placed(cause, program, file, int(frame["line"]))).line:
            return found
    return cause
