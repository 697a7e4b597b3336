"""The keys that say what students write, such as a function, and under which rules."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from grader.judge.exercise import SourceRule
from grader.spec.file.section import Scalar, Section, key_error, listed

Names = Annotated[list[str], BeforeValidator(listed, json_schema_input_type=str | list[str])]


def _costs(value: Any) -> Any:
    """A rule alone costs the whole grade. `sorted: 30%` costs less."""
    costs = {}
    for item in listed(value):  # type: ignore[attr-defined]
        for rule, cost in item.items() if isinstance(item, dict) else [(item, "100%")]:
            if not isinstance(rule, str) or not rule.strip():
                raise ValueError("write a name, as in 'sorted'. Put other code in quotes.")
            if not (found := re.fullmatch(r"(100|\d\d?(?:[.,]\d+)?) *%", str(cost))):
                raise ValueError(
                    f"write what breaking {rule!r} costs as a percentage, such as 30%."
                )
            words = " ".join(rule.split())
            is_construct = words.lower() in ("loops", "conditionals", "recursion")
            costs[words.lower() if is_construct else words] = found[1].replace(",", ".")
    return costs


_Costs = dict[str, Scalar]
Costs = Annotated[
    dict[str, float],
    BeforeValidator(_costs, json_schema_input_type=str | _Costs | list[str | _Costs]),
]


class AskedFor(Section):
    """The part of an exercise file that is about the form of an answer."""

    function: Names = Field(default=[])
    """Students write this function, or these, in Python. Names in `input` are its parameters."""
    class_: str | None = Field(None, alias="class")
    """Students write this class, in Python. A list in `input` holds the calls on its object."""
    changes: Names = Field(default=[])
    """The arguments that the function must change in place."""
    unchanged: Names = Field(default=[])
    """The arguments that the function must leave as they are."""
    raises: Names = Field(default=[])
    """The exceptions that a call must raise wherever the reference does, such as ValueError."""
    driver: Names = Field(default=[])
    """The file in `reference/NAME/files/` that reads the input and calls the student's code."""
    writes: Names = Field(default=[])
    """The files that a program writes, which are compared as its output is."""
    languages: Names = Field(default=[])
    """The languages that students may use. By default, any."""
    forbid: Costs = Field(default={})
    """Such as `sorted`, `.sort`, `import heapq`, `loops`, `conditionals` or `recursion`."""
    require: Costs = Field(default={})
    """Written as `forbid` is. `recursion: 30%` makes a broken rule cost less than the whole."""

    @property
    def targets(self) -> list[str]:
        return [*self.function, *filter(None, [self.class_])]

    @property
    def source_rules(self) -> tuple[SourceRule, ...]:
        forbidden = [SourceRule(text, False, cost) for text, cost in self.forbid.items()]
        return (*forbidden, *(SourceRule(text, True, cost) for text, cost in self.require.items()))

    @model_validator(mode="after")
    def _check_kind(self) -> "AskedFor":
        if self.targets and self.driver:
            raise key_error("driver", "give 'driver' or 'function', not both. A driver calls it.")
        for key in ("changes", "unchanged", "raises"):
            if getattr(self, key) and not self.targets:
                raise key_error(key, f"'{key}' goes with 'function' or 'class'.")
        for name in self.writes:
            if not re.fullmatch(r"\w[\w .-]*", name):
                raise key_error("writes", f"{name!r} must be a file's name, without a folder.")
        return self
