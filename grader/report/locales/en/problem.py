"""Why an input breaks its description, in English."""

MESSAGES = {
    "problem.at_line": "Line {line}: {message}",
    "problem.at_field": "Line {line}, {field}: {message}",
    "problem.missing": "A value is missing.",
    "problem.several": "Enter one value, without spaces.",
    "problem.missing_line": "The input ends too early.",
    "problem.extra": "“{value}” is left over at the end of the line.",
    "problem.extra_line": "The input should have ended before this line.",
    "problem.not_integer": "“{value}” is not a whole number.",
    "problem.not_decimal": "“{value}” is not a number such as 0.5.",
    "problem.range": "{value} is not between {low} and {high}.",
    "problem.places": "{value} should have from {low} to {high} decimal places.",
    "problem.digits": "{value} should have {digits} digits.",
    "problem.choice": "“{value}” is not one of: {choices}.",
    "problem.length": "“{value}” should have from {low} to {high} characters.",
    "problem.character": "The character “{value}” is not allowed.",
    "problem.count": "There are {value}, and there should be from {low} to {high}.",
    "problem.sentinel": "“{value}” should come here, to end the list.",
    "problem.distinct": "This repeats an earlier value.",
    "problem.order": "This is out of order.",
    "problem.condition": "This condition does not hold: {condition}",
}
