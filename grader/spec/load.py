"""Reading an exercise file, with errors that give the line and the fix."""

from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from grader.errors import GraderError
from grader.spec.file.document import QUOTE_ADVICE, Places, read_document
from grader.spec.file.model import ExerciseFile

MAX_ERRORS = 5
NEEDS_MAPPING = "write this as 'key: value' pairs, with a space after each colon."
MESSAGES = {
    "missing": "this key is missing.",
    "dict_type": NEEDS_MAPPING,
    "model_type": NEEDS_MAPPING,
    "list_type": "write this as a list: [a, b], or lines that start with '- '.",
    "string_type": f"this must be one piece of text. {QUOTE_ADVICE}",
    "float_parsing": "write a plain number with a point and no unit, such as 2 or 0.5.",
    "int_parsing": "write a whole number with no unit.",
    "bool_parsing": "write true or false.",
    "too_short": "this is empty.",
}


def load_spec(path: Path) -> ExerciseFile:
    return parse_spec(path.read_bytes(), path)


def parse_spec(content: bytes, path: Path) -> ExerciseFile:
    data, places = read_document(content, path)
    try:
        spec = ExerciseFile.model_validate({} if data is None else data)
    except ValidationError as error:
        by_place = dict(reversed([_explain(details, places) for details in error.errors()]))
        messages = [f"{place}: {message}" for place, message in reversed(by_place.items())]
        raise GraderError("\n".join(messages[:MAX_ERRORS])) from None
    spec._places = places
    return spec


def _explain(details: ErrorDetails, places: Places) -> tuple[str, str]:
    keys, context = details["loc"], details.get("ctx", {})
    if details["type"] == "key":
        return places.of(*keys, context["key"]), context["message"]
    fallback = details["msg"].replace("Input should", "this should") + "."
    message = str(context.get("error") or MESSAGES.get(details["type"], fallback))
    # Pydantic puts the members of a union among the keys, as `list[...]` or `str`.
    names = [key for key in keys if isinstance(key, str) and "[" not in key and key != "str"]
    return places.of(*keys), f"{names[-1]}: {message}" if names else message
