"""What the models of the exercise file share."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from grader.spec.file.document import plain_key

MAX_REPEATED_CHARACTERS = 100_000


def suggestion(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown ...": the nearest known word, or all of them."""
    by_lower = {name.lower(): name for name in known}
    if close := get_close_matches(word.lower(), by_lower, n=1):
        return f"Did you mean {by_lower[close[0]]!r}?"
    return f"Known here: {', '.join(by_lower.values()) or 'nothing yet'}."


class Section(BaseModel):
    """A mapping with fixed keys, in any letter case. A key left blank counts as absent."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        plain: dict[str | int, Any] = {}
        for key, value in data.items():
            if plain_key(key) not in known:
                cut = value is None and any(mark in key for mark in ") ")
                advice = "Quote a value that holds a comma." if cut else suggestion(key, known)
                raise key_error(key, f"unknown key {key!r}. {advice}")
            if plain_key(key) in plain:
                raise key_error(key, f"{key!r} is given twice. Remove one.")
            plain[plain_key(key)] = value
        return {key: value for key, value in plain.items() if value is not None}


def key_error(key: str, message: str) -> PydanticCustomError:
    return PydanticCustomError("key", "{message}", {"key": key, "message": message})


def listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _lowered(value: object) -> object:
    return value.lower().replace("_", " ").replace("-", " ") if isinstance(value, str) else value


def _input_text(value: object) -> object:
    if isinstance(value, list):
        return "".join(_written_lines(item) for item in value)
    return value + "\n" if isinstance(value, str) and value[-1:] not in ("", "\n") else value


def _written_lines(item: object) -> str:
    if isinstance(item, str):
        return item + "\n"
    if isinstance(item, dict) and len(item) == 1:
        [(line, times)] = item.items()
        if str(times).isdecimal() and (len(line) + 1) * int(times) <= MAX_REPEATED_CHARACTERS:
            return f"{line}\n" * int(times)
    raise ValueError("each item must be a line, or 'LINE: TIMES' for a line that repeats.")


Scalar = str | float | bool  # How an editor, which guesses types, sees text.
ANY_CASE = BeforeValidator(_lowered)
Text = Annotated[str, BeforeValidator(lambda value: value, json_schema_input_type=Scalar)]
Positive = Annotated[float, Field(gt=0)]
InputText = Annotated[
    str, BeforeValidator(_input_text, json_schema_input_type=Scalar | list[Scalar | dict[str, int]])
]


def _pairs(value: Any) -> Any:
    pairs = [value] if isinstance(value, list) and value and isinstance(value[0], str) else value
    if not isinstance(pairs, list) or not pairs:
        raise ValueError("write [OLD, NEW], or a list of such pairs.")
    if any(not isinstance(pair, list) or len(pair) != 2 or not pair[0] for pair in pairs):
        raise ValueError("write [OLD, NEW], with quotes around code that holds a comma.")
    return pairs


class Edit(Section):
    """A small change of the reference."""

    replace: Annotated[
        list[tuple[str, str]],
        BeforeValidator(_pairs, json_schema_input_type=list[Scalar] | list[list[Scalar]]),
    ]
    """[OLD, NEW], or a list of such pairs. Every OLD in the reference becomes NEW."""
