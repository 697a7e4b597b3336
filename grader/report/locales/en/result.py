"""The report of a result, in English."""

MESSAGES = {
    "verdict.passed": "passed",
    "verdict.wrong_output": "wrong output",
    "verdict.crashed": "crashed",
    "verdict.timeout": "out of time",
    "verdict.memory_limit": "out of memory",
    "verdict.output_limit": "too much output",
    "status.missing": "No file was found for this exercise.",
    "status.empty": "The file holds no answer to this exercise.",
    "status.compile_error": "The program does not compile.",
    "status.ambiguous": ("It is not clear which file answers this exercise, so none was graded."),
    "status.unread": (
        "No submitted file is a program that could be read, so there is no grade. "
        "Send the source code, in a file whose name ends in one of {endings}"
    ),
    "status.error": (
        "Grading failed, through no fault of the program. There is no grade; tell your instructor."
    ),
    "case": "Case {number}",
    "cases": "Cases",
    "hidden": "hidden",
    "input": "Input",
    "arguments": "Arguments",
    "expected": "Expected",
    "printed": "Printed",
    "stderr": "Error output",
    "nothing": "(nothing)",
    "no_line": "(no line)",
    "blank_line": "(blank line)",
    "more_lines": "… lines not shown: {count}",
    "exit_code": "The program ended with exit code {code}.",
    "expected_exit_code": "The expected exit code is {code}.",
    "signal": "The program was ended by signal {number}.",
    "comparison.ending": "Only the end of the output is compared.",
    "comparison.tolerance": "Numbers may differ by {tolerance}.",
    "comparison.checker": "The expected output is one of several right answers.",
    "comparison.words": "Only the last words and numbers of the output are compared.",
    "comparison.numbers": "Only the numbers in the output are compared.",
    "comparison.pattern": "The output must match this regular expression.",
    "comparison.none": "The case has no expected output, so no output passes it.",
    "what_is_wrong": "What is wrong",
    "in_all_cases": "(all cases)",
    "in_case": "(case {numbers})",
    "in_cases": "(cases {numbers})",
    "total": "Cases passed: {passed}/{count}.",
    "grade": "Grade: {grade}/{maximum}",
    "withheld": (
        "This total is for the visible cases only. Hidden cases remain ({count}), and they count "
        "for your final grade."
    ),
    "watching": "Watching {file}. Save it to test it again; Ctrl-C stops.",
    "example.difference": "Expected “{expected}”, printed “{printed}”.",
    "example.line": "The text in question: “{line}”.",
    "example.subject": "The name in question: “{subject}”.",
    "place.line": "Line {number}:",
    "place.file": "Line {number} of {file}:",
    "failing_input": "A small input on which your program fails (not graded)",
    "save_input": "Save the whole input",
    "more_of_report": (
        "--all shows every failed case, and --save-input FILE saves the whole input shown here."
    ),
    "example.index": "The index was {index}.",
    "example.used": "It is read on line {used}.",
    "comparison.spacing": "Any spacing within a line is accepted.",
    "place.lines": "Lines {numbers}:",
}
