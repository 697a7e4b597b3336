"""Messages in English."""

MESSAGES = {
    "verdict.passed": "passed",
    "verdict.wrong_output": "wrong output",
    "verdict.crashed": "crashed",
    "verdict.timeout": "out of time",
    "verdict.memory_limit": "out of memory",
    "verdict.output_limit": "too much output",
    "status.missing": "No file was found for this exercise.",
    "status.empty": "The file has no code in it.",
    "status.compile_error": "The program does not compile.",
    "status.ambiguous": "Several files could be this exercise, so none was graded.",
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
    "notebook.cases_from": "Cases from {source}: {count}.",
    "notebook.cases_given": "Cases given directly: {count}.",
    "notebook.downloaded": "Cases downloaded from {source}: {count}.",
    "notebook.no_cases": (
        "{path} was not found. Put it there, or set {variable} to the address of the course's "
        "cases."
    ),
    "notebook.download_failed": (
        "The cases could not be downloaded. Check the exercise's name and your connection. "
        "({reason})"
    ),
    "notebook.no_file": "{file} was not found. Run the cell that writes it (%%writefile) first.",
    "notebook.too_short": (
        "Warning: {file} has fewer than {count} lines, so it was not run. Write your solution in "
        "it."
    ),
    "example.difference": "Expected “{expected}”, printed “{printed}”.",
    "example.line": "For example: “{line}”.",
    "diagnosis.mistake": "The output is that of a known mistake ({name}). {hint}",
    "diagnosis.prompt": (
        "The program prints a prompt before it reads, and that counts as output. Read without a "
        'message: input(), not input("…").'
    ),
    "diagnosis.no_output": (
        "The program gives no output. Check that it prints its answer, and that its main function"
        " is called."
    ),
    "diagnosis.extra_lines": (
        "The program prints extra lines. Print only what the statement asks for."
    ),
    "diagnosis.missing_lines": "Lines are missing from the output.",
    "diagnosis.blank_lines": "A blank line is missing or extra. Those inside the output count.",
    "diagnosis.line_breaks": "The text is right, but its line breaks are in the wrong places.",
    "diagnosis.line_order": "Lines are swapped: they are printed in the wrong order.",
    "diagnosis.misspelt_label": "A label is misspelt. Copy it from the statement.",
    "diagnosis.extra_text": "A line has text that the statement does not ask for.",
    "diagnosis.missing_text": "A line lacks part of its label or text.",
    "diagnosis.letter_case": "The letter case differs: upper and lower case count.",
    "diagnosis.accents": "The accents differ. Write them exactly as the statement does.",
    "diagnosis.encoding": (
        "Accented letters are not printed as UTF-8. Save the source file as UTF-8."
    ),
    "diagnosis.spacing": "The spacing differs: a space is missing or extra.",
    "diagnosis.punctuation": "The punctuation or a symbol differs.",
    "diagnosis.decimal_comma": (
        "A decimal comma and a decimal point are mixed up. Use the one that the statement shows."
    ),
    "diagnosis.decimals": (
        "The number of decimals is wrong. Format each value with exactly the decimal places asked"
        " for."
    ),
    "diagnosis.rounding": (
        "Only the last digit differs. Check the rounding: follow the statement's rule, and round "
        "only when printing."
    ),
    "diagnosis.exponent": "A number is printed in scientific notation.",
    "diagnosis.sign": "A value has the wrong sign.",
    "diagnosis.percentage": (
        "Values are off by a factor of 100: a fraction and a percentage are mixed up."
    ),
    "diagnosis.swapped_values": (
        "Values are swapped: the right numbers stand in each other's places."
    ),
    "diagnosis.value_count": "A line has too many or too few values.",
    "diagnosis.number_for_word": (
        "A special case is not handled: a number is printed where the statement asks for a word."
    ),
    "diagnosis.word_for_number": (
        "A word is printed where a number is expected. Check the condition of your special case."
    ),
    "diagnosis.division_by_zero": (
        "There is a division by zero. Test the denominator before dividing."
    ),
    "diagnosis.input_exhausted": (
        "The program reads more input than there is. Check how many lines it reads, and how many "
        "values each line has."
    ),
    "diagnosis.two_values_as_one": (
        "The program reads two or more values as one. They are on the same line: split it first, "
        "as in input().split()."
    ),
    "diagnosis.decimal_as_integer": (
        "The program reads a number with a fractional part as an integer."
    ),
    "diagnosis.values_on_line": (
        "The program expects a different number of values on an input line. Check the input's "
        "format and its separator."
    ),
    "diagnosis.recursion": "The recursion goes too deep. Check its base case, or use a loop.",
    "diagnosis.bad_index": "An index is outside its list or array.",
    "diagnosis.bad_memory_access": (
        "The program touches memory that is not its own. Check array sizes, indices, pointers and"
        " the depth of recursion."
    ),
    "diagnosis.missing_key": (
        "The program looks up a key that is not in its dictionary. Think of every value that the "
        "input may hold."
    ),
    "diagnosis.unknown_name": (
        "A name is used before it has a value. Check how it is written, and that every path sets "
        "it."
    ),
    "diagnosis.missing_module": "The program imports a module that is not available here.",
    "diagnosis.text_as_number": (
        "Text is used as a number. Convert it first, with int() or float()."
    ),
    "diagnosis.integer_division": (
        "Values lose their fractional part. Look for an integer division."
    ),
    "diagnosis.wrong_values": "Check how these values are calculated: {labels}.",
    "diagnosis.large_inputs": (
        "The program fails only on the largest inputs. Check fixed sizes and the range of its "
        "number types."
    ),
    "diagnosis.too_slow": (
        "The program runs out of time only on the largest inputs. It needs a faster method."
    ),
    "diagnosis.never_ends": "The program never finishes in time. Look for an endless loop.",
}
