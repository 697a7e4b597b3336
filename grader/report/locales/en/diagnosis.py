"""What is wrong with a program, in English."""

MESSAGES = {
    "diagnosis.mistake": "The output is that of a known mistake ({name}). {hint}",
    "diagnosis.prompt": (
        "The program prints a prompt before it reads, and that counts as output. Read without "
        'printing a message: in Python, input() and not input("…").'
    ),
    "diagnosis.no_output": (
        "The program gives no output. Check that it always reaches a line that prints the answer, "
        "and that the function with that line is called."
    ),
    "diagnosis.extra_lines": (
        "The program prints extra lines. Print only what the statement asks for."
    ),
    "diagnosis.missing_lines": (
        "Lines are missing from the output. Check that every path through the program prints them."
    ),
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
        "Only the last digit differs. Round only when printing, by the statement's rule. Floating"
        " point may also store an exact half, such as 1.005, a little too low."
    ),
    "diagnosis.exponent": "A number is printed in scientific notation.",
    "diagnosis.percentage": (
        "Values are off by a factor of 100: a fraction and a percentage are mixed up."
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
    "diagnosis.bad_index": (
        "An index is outside its list or array. Check the limits of your loops, and where each "
        "index comes from."
    ),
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
    "diagnosis.too_slow": (
        "The program runs out of time on some inputs. It needs a faster method, or one of its "
        "loops does not always end."
    ),
    "diagnosis.prints_no_return": (
        "The function prints its result, and returns nothing. Use return in place of print."
    ),
    "diagnosis.no_return": (
        "The call gives None, where a value is expected. See which return this input reaches, or "
        "whether the function ends without one."
    ),
    "diagnosis.not_raised": ("The call must raise {name} here, and raises nothing."),
    "diagnosis.argument_changed": (
        "The function changes its argument {name}, which must stay as it was. Work on a copy."
    ),
    "diagnosis.argument_unchanged": (
        "The function must change {name} in place, and leaves it as it was. Assigning to the "
        "parameter does not change the caller's value."
    ),
    "diagnosis.keeps_state": (
        "The same code is right the first time and wrong the second. Something is left over, "
        "such as a global variable, a default argument or a class attribute."
    ),
    "diagnosis.other_language": "This exercise must be answered in {languages}.",
    "diagnosis.not_defined": (
        "The file does not define {name}. Check how the statement spells it."
    ),
    "diagnosis.forbidden_code": "The exercise does not allow {code}.",
    "diagnosis.forbidden_loops": "The exercise does not allow loops, or comprehensions.",
    "diagnosis.forbidden_conditionals": "The exercise does not allow conditionals.",
    "diagnosis.forbidden_recursion": "The exercise does not allow recursion.",
    "diagnosis.required_code": "The exercise requires {code}, and the program does not use it.",
    "diagnosis.required_loops": "The exercise requires a loop, and the program has none.",
    "diagnosis.required_conditionals": (
        "The exercise requires a conditional, and the program has none."
    ),
    "diagnosis.required_recursion": (
        "The exercise requires recursion, and no function calls itself."
    ),
    "diagnosis.shorter_limit": (
        "Once two small inputs had used the whole time limit, other small ones got a shorter "
        "one: at least ten times what the program needed on a case that it finished."
    ),
    "diagnosis.never_ends": (
        "The program does not finish. Look for an endless loop, and check that it stops reading "
        "when the input ends."
    ),
    "diagnosis.not_a_number": (
        "The program tries to read as a number something that is not one of that type. Check the "
        "order and the types of what it reads."
    ),
    "diagnosis.text_and_number": (
        "A number is joined to text without being converted. Use str() or an f-string."
    ),
    "diagnosis.no_value": (
        "An empty value (None, null, undefined or NA) stands where a result should. Check that "
        "each function returns its result, and that each read succeeds."
    ),
    "diagnosis.empty_collection": (
        "The program takes a value, such as the largest, from an empty list. Handle the empty list "
        "first."
    ),
    "diagnosis.math_domain": (
        "A function gets a number that it cannot take, such as the square root of a negative one. "
        "Test the number first."
    ),
    "diagnosis.wrong_arguments": (
        "A function is called with too many or too few arguments. Compare the call with its "
        "definition."
    ),
    "diagnosis.unknown_method": (
        "The program calls or uses something that the value does not have. Check the name's "
        "spelling and the value's type."
    ),
    "diagnosis.overflow": (
        "A number grows too large for its type (overflow). Use a wider type, for the steps in "
        "between too."
    ),
    "diagnosis.final_newline": (
        "The output must end with a line break, and the last one is missing."
    ),
    "diagnosis.negative_zero": "A zero is printed with the wrong sign.",
    "diagnosis.several_readers": (
        "The program opens its input more than once, and the first reader takes what the next one"
        " needs. Make one Scanner (or one BufferedReader), and use it for every read."
    ),
    "diagnosis.crash": "The program stops here with an error. The error output says which.",
    "diagnosis.out_of_memory": (
        "The program runs out of memory. Keep only the values that it still needs, and check the "
        "sizes of its arrays and any list that grows inside a loop."
    ),
    "diagnosis.too_much_output": (
        "The program prints far more than the answer, and was stopped. Check what it prints "
        "inside its loops, and how often they repeat."
    ),
    "diagnosis.line_to_mend": (
        "Look here for {change}. One small change of that kind made the program right on every "
        "input tried."
    ),
    "diagnosis.lines_to_mend": (
        "Look here for {change}. With small changes here and elsewhere, the program was right on "
        "every input tried."
    ),
    "diagnosis.line_that_helps": (
        "Follow a failing input through here. A small change here improved its output, but none "
        "made the whole program right."
    ),
    "diagnosis.line_of_failures": (
        "Failing inputs come through here much more often than passing ones. Follow one of them "
        "through this part."
    ),
    "diagnosis.spoiled_tie": (
        "An exact half is stored a little too low in floating point, before it is rounded here. "
        "Calculate it with integers or exact fractions."
    ),
    "diagnosis.unset_variable": "A variable that is declared here is used before it has a value.",
    "diagnosis.missing_address": (
        "{conversion} needs the address of a variable, and is given its value. Look for a missing"
        " &."
    ),
    "diagnosis.wrong_conversion": (
        "{conversion} has no value to go with it, or one of another type."
    ),
    "diagnosis.compiler_warning": "The compiler warns: “{warning}”.",
    "diagnosis.array_size": (
        "An array is given a size that is not positive. Check that its size is read first."
    ),
    "diagnosis.missing_return": "This function can end without returning its result.",
    "diagnosis.line_of_slip": "The part of the output that differs is printed here.",
    "diagnosis.line_of_output": (
        "The output first goes wrong at what is printed here. The cause may lie earlier."
    ),
}
