"""What is wrong with a program, in English."""

MESSAGES = {
    "diagnosis.mistake": "The output is that of a known mistake ({name}). {hint}",
    "diagnosis.prompt": (
        "The program prints a prompt before it reads, and that counts as output. Read without "
        'printing a message: in Python, input() and not input("…").'
    ),
    "diagnosis.no_output": (
        "The program gives no output. Check that it prints its answer, and that its main function"
        " is called."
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
        "Only the last digit differs. Check the rounding: follow the statement's rule, and round "
        "only when printing."
    ),
    "diagnosis.exponent": "A number is printed in scientific notation.",
    "diagnosis.sign": (
        "A value has the wrong sign. Check the order of a subtraction, and how negative numbers "
        "are handled."
    ),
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
    "diagnosis.integer_division": (
        "Values lose their fractional part. Look for an integer division."
    ),
    "diagnosis.wrong_values": (
        "Check how these values are calculated, starting with the first: {labels}. Work out a "
        "small failed case by hand."
    ),
    "diagnosis.large_inputs": (
        "The program fails only on the largest inputs. Check fixed sizes and the range of its "
        "number types."
    ),
    "diagnosis.too_slow": (
        "The program runs out of time only on the largest inputs. It needs a faster method."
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
    "diagnosis.off_by_one": (
        "A result is off by one. Check where your loops and counters start and stop."
    ),
    "diagnosis.offset": (
        "A value is always off by the same amount. Check its starting value and the constants in "
        "its formula."
    ),
    "diagnosis.times_too_large": (
        "A value is {factor} times too large. Look for a missing division or an extra "
        "multiplication."
    ),
    "diagnosis.times_too_small": (
        "A value is {factor} times too small. Look for a missing multiplication or an extra "
        "division."
    ),
    "diagnosis.complement": (
        "A value is the complement of the right one: together they make the whole. Check which "
        "part you count."
    ),
    "diagnosis.inverse": "A division is upside down. Swap its numerator and its denominator.",
    "diagnosis.wrong_divisor": (
        "A total is not divided by the right number of values. Check the divisor."
    ),
    "diagnosis.one_term": (
        "A result is off by exactly one of the input's values, so a term is missing or extra. "
        "Check where your loop starts and stops."
    ),
    "diagnosis.wrong_for_zero": (
        "Another number is printed where the answer is 0. Check your special cases, such as a zero "
        "denominator, and your starting values."
    ),
    "diagnosis.copied_value": (
        "The value that belongs to “{label}” is also printed in another place. Check the formula "
        "and the variable used there."
    ),
    "diagnosis.joined_as_text": (
        "The numbers are joined as text instead of being added. Convert them to numbers after "
        "reading."
    ),
    "diagnosis.same_answer": (
        "An answer stays the same whatever the input. Look for a variable that is never updated, "
        "or a comparison that always gives the same result."
    ),
    "diagnosis.opposite_answer": (
        "The program always gives the opposite answer. Check whether its condition is the wrong "
        "way round."
    ),
    "diagnosis.answer_never_given": (
        "One of the possible answers is never given. Check that it has a branch, and that the "
        "branch can be reached."
    ),
    "diagnosis.reversed": "The items are right, but in reverse order.",
    "diagnosis.sorted_as_text": (
        "Numbers are sorted as text, which puts 10 before 9. Compare them as numbers."
    ),
    "diagnosis.wrong_order": (
        "The items are right, but their order is not. Check how you compare and sort them."
    ),
    "diagnosis.repeats_dropped": (
        "Repeated items are printed only once. Keep them all: a set, for one, drops repeats."
    ),
    "diagnosis.end_missing": (
        "The first or last item of a list is missing. Check where the list and its loop start and "
        "stop."
    ),
    "diagnosis.end_extra": (
        "A list has one item too many at its start or end. Check where the list and its loop start "
        "and stop."
    ),
    "diagnosis.too_small": (
        "Whenever this value is wrong, it is too small. Work out a small failed case by hand, and "
        "compare each step."
    ),
    "diagnosis.too_large": (
        "Whenever this value is wrong, it is too large. Work out a small failed case by hand, and "
        "compare each step."
    ),
    "diagnosis.only_negative": (
        "The program fails on input that has a negative number. Check your starting values, and "
        "what you assume about signs."
    ),
    "diagnosis.only_zero": (
        "The program fails on input that has a zero. Check what the program does with it."
    ),
    "diagnosis.only_fraction": (
        "The program fails on input that has a number with decimals. Check that it is not read or "
        "stored as an integer."
    ),
    "diagnosis.only_capitals": (
        "The program fails on input that has capital letters. Check what the statement says about "
        "letter case."
    ),
    "diagnosis.only_lower_case": (
        "The program fails on input that has lower-case letters. Check what the statement says "
        "about letter case."
    ),
    "diagnosis.only_accents": (
        "The program fails on input that has accented letters or other characters beyond ASCII. "
        "Check how the program reads and counts them."
    ),
    "diagnosis.only_symbols": (
        "The program fails on input that has punctuation or symbols. Check what the program does "
        "with them."
    ),
    "diagnosis.only_spaces": (
        "The program fails on input that has several words or values on a line. Check that the "
        "program reads the whole line, and what it does with spaces."
    ),
    "diagnosis.only_extra_spaces": (
        "The program fails on input that has extra spaces or tabs. Check how the program splits a "
        "line."
    ),
    "diagnosis.only_repeats": (
        "The program fails on input that has equal values. Check what happens at a tie, for "
        "example with < and <=."
    ),
    "diagnosis.only_one_value": (
        "The program fails on input that has just one value. Check that the program does not need "
        "a second."
    ),
    "diagnosis.only_odd_count": (
        "The program fails on input that has an odd number of values. Check how the program "
        "handles the middle or last one."
    ),
    "diagnosis.only_even_count": (
        "The program fails on input that has an even number of values. Check the part of the "
        "program that handles an even count."
    ),
    "diagnosis.only_constant": (
        "The program fails on input that has a value exactly on a limit that the program compares "
        "with. Check whether the limit is included: > or >=, < or <=."
    ),
    "diagnosis.only_unusual_value": (
        "The program fails on input that has a value other than the usual ones ({usual}). Check "
        "what the statement says to do with it."
    ),
}
