"""The `input:` section, as written."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from grader.spec.file.document import plain_key
from grader.spec.file.section import Positive, Scalar, Section, Text

ARGUMENTS = "arguments"
KINDS = ("int", "decimal", "choice", "word", "text", "line", "lines", "either")
TYPE_WORDS = (*KINDS, "integer", "float", "number", "str", "string")
OPTION_KINDS = {
    "places": ("decimal",),
    "digits": ("int",),
    "chars": ("word", "text"),
    "padded": ("text",),
}


def _span(value: object) -> object:
    """`[low, high]`, or one value for both. YAML cuts `min(n, 5)` at its comma; this mends it."""
    if isinstance(value, str):
        return [value, value]
    ends: list[str] = []
    for piece in value if isinstance(value, list) else []:
        if ends and ends[-1].count("(") > ends[-1].count(")"):
            ends[-1] += f", {piece}"
        else:
            ends.append(piece if isinstance(piece, str) else "")
    if len(ends) != 2 or not all(ends):
        raise ValueError("write a range as [lowest, highest], such as [1, 1000] or [0, n - 1].")
    return ends


def _fixed_text(value: object) -> object:
    if isinstance(value, dict):
        return value
    if not isinstance(value, str) or value.lower() in TYPE_WORDS:
        raise ValueError(
            "say what this value may be, as in {int: [1, 100]}, {choice: [yes, no]} "
            "or {word: [1, 10]}. If its keys are on the next lines, indent them further."
        )
    return {"choice": [value]}


def _with_method(fields: object) -> object:
    """A method may be called `str` or `text`, which elsewhere is a kind that lacks its range."""
    if isinstance(fields, dict) and str(fields.get("method")).lower() in TYPE_WORDS:
        return fields | {"method": {"choice": [fields["method"]]}}
    return fields


def _step(value: object) -> object:
    """`- line: {a: ..., b: ...}` says the same as `- {a: ..., b: ...}`."""
    if not isinstance(value, dict) or not value or _lacks_name(value):
        raise ValueError("each item of the input needs a name, as in '- n: {int: [1, 100]}'.")
    inner = value.get("line")
    if len(value) == 1 and isinstance(inner, dict) and not _has_kind(inner):
        return inner
    return value


def _lacks_name(step: dict[str, Any]) -> bool:
    return any(plain_key(key) in KINDS and isinstance(value, list) for key, value in step.items())


def _has_kind(keys: dict[str, Any]) -> bool:
    return any(
        plain_key(key) in KINDS and (plain_key(key) == "line" or not isinstance(value, dict))
        for key, value in keys.items()
    )


Span = Annotated[
    tuple[str, str], BeforeValidator(_span, json_schema_input_type=Scalar | list[Scalar])
]


class Part(Section):
    """One named part of the input."""

    integer: Span | None = Field(None, alias="int")
    """A whole number in [lowest, highest]. Either end may use earlier values."""
    decimal: Span | None = None
    """A number with a decimal point in [lowest, highest]."""
    choice: Annotated[list[Text], Field(min_length=1)] | str | None = None
    """One of a list, or of the values that an expression gives."""
    word: Span | None = None
    """Characters without spaces; the range is its length."""
    text: Span | None = None
    """Free text with spaces; the range is its length."""
    line: "Fields | None" = None
    """Named values on one line."""
    lines: "Steps | None" = None
    """Several lines, described as `input` is."""
    either: "Annotated[list[Item], Field(min_length=1)] | None" = None
    """One of several descriptions."""

    places: Span | None = None
    """Digits after a decimal's point: a number or a range."""
    digits: Annotated[int, Field(ge=1, le=100)] | None = None
    """Pad a whole number with zeros to this many digits."""
    chars: Text | None = None
    """The characters of a word or text, such as `a-z0-9_`, or the name of a set."""
    padded: bool | None = None
    """The text may begin and end with spaces."""

    count: Span | None = None
    """This many on one line. With a range, the line's end ends them."""
    repeat: Span | None = None
    """This many, one below another. With a range, `until` or the input's end ends them."""
    until: "Sentinel | None" = None
    """The sentinel that follows the last one; or what it may be, such as `{int: [-99, -1]}`."""
    distinct: Text | None = None
    """`true`, or an expression that differs for every two."""
    order: Text | None = Field(None, alias="sorted")
    """`true`, `descending`, or an expression that never falls."""
    separator: Annotated[str, Field(min_length=1, pattern=r"^[^\r\n]+$")] | None = None
    """What stands between the values of a `line` or a `count`, if not a space."""

    where: Text | None = None
    """A condition on each `value`, or on the names of a line."""
    when: Text | None = None
    """The part is present only if this condition on earlier values holds."""
    weight: Positive = 1.0
    """How often an `either` takes this description, beside the others."""
    label: Text | None = None
    """What the playground's form calls it."""
    to: Annotated[str, Field(pattern=r"^\w[\w .-]*$")] | None = None
    """Where it goes, if not to standard input: `arguments`, or the name of a file."""

    @property
    def kind(self) -> str:
        return self._kinds()[0]

    def _kinds(self) -> list[str]:
        names = {"int": "integer"}
        return [kind for kind in KINDS if getattr(self, names.get(kind, kind)) is not None]

    @model_validator(mode="after")
    def _check_combination(self) -> "Part":
        if len(self._kinds()) != 1:
            found = " and ".join(self._kinds()) or "none"
            raise ValueError(f"give exactly one of {', '.join(KINDS)}; this has {found}.")
        for option, kinds in OPTION_KINDS.items():
            if getattr(self, option) is not None and self.kind not in kinds:
                raise ValueError(f"{option!r} goes with {' or '.join(kinds)}, not {self.kind}.")
        if not (self.count or self.repeat) and (self.until or self.distinct or self.order):
            raise ValueError(
                "'until', 'distinct' and 'sorted' are about several values. "
                "Say how many, as in 'repeat: [0, 50]' or 'count: n'."
            )
        is_word = isinstance(self.until, str) and len(self.until.split()) == 1
        if self.until is not None and not (self.repeat or is_word):
            raise ValueError("a sentinel on the same line as its values must be one word.")
        if self.separator and not (self.count or self.line):
            raise ValueError("'separator' goes with 'line' or 'count'.")
        return self


Item = Annotated[Part, BeforeValidator(_fixed_text, json_schema_input_type=Part | Scalar)]
Sentinel = Annotated[
    Annotated[Text, Tag("str")] | Annotated[Part, Tag("[part]")],
    Discriminator(lambda value: "[part]" if isinstance(value, dict) else "str"),
]
Fields = Annotated[dict[str, Item], Field(min_length=1), BeforeValidator(_with_method)]
Step = Annotated[Fields, BeforeValidator(_step, json_schema_input_type=Fields | dict[str, Fields])]
Steps = list[Step]
Part.model_rebuild()
