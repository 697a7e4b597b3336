"""The `playground:` section: scenarios, and pictures of the reference's output.

A picture names output values by the label printed before them: `VP` for `VP=3`, and `Recall`
for `Recall: 0.20, 0.50`.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from grader.spec.file.section import Edit, InputText, Positive, Scalar, Section, Text, listed

MOST_VALUES = 101

Labels = Annotated[
    list[Text], BeforeValidator(listed, json_schema_input_type=Scalar | list[Scalar])
]


class Picture(Section):
    """One of `matrix`, `bars` and `curve`."""

    matrix: list[list[Text]] = Field(default=[])
    """Rows of output labels."""
    rows: Labels = Field(default=[])
    """Headings of the matrix's rows."""
    columns: Labels = Field(default=[])
    """Headings of the matrix's columns."""
    bars: Labels = Field(default=[])
    """One bar for each output label."""
    curve: Labels = Field(default=[])
    """One curve for each output label that a list of numbers follows."""
    x: Text | None = None
    """The output label of the curves' horizontal values; without it, 1, 2, 3 and so on."""
    area: Text | None = None
    """The output label of the area under the last curve, which is then shaded."""
    point: Labels = Field(default=[])
    """The output labels of a point to mark beside the curves: horizontal, then vertical."""
    max: Positive | None = None
    """The top of the scale; without it, the largest value."""

    @model_validator(mode="after")
    def _check_shape(self) -> "Picture":
        if sum(map(bool, (self.matrix, self.bars, self.curve))) != 1:
            raise ValueError("give exactly one of matrix, bars and curve.")
        if self.point and (len(self.point) != 2 or not self.curve):
            raise ValueError("a point goes with a curve, and has two labels: [X, Y].")
        widths = {len(row) for row in [*self.matrix, self.columns] if row}
        if len(widths) > 1 or len(self.rows) not in (0, len(self.matrix)):
            raise ValueError("a matrix needs rows of one length, and as many headings as it has.")
        return self


class Constant(Edit):
    """A constant of the reference. In each NEW, `{value}` stands for the value chosen."""

    values: Annotated[Labels, Field(min_length=2, max_length=MOST_VALUES)]
    """Those to choose from, among them the reference's own."""

    @property
    def own_value(self) -> str | None:
        """The one that leaves the reference as it is."""
        for value in self.values:
            if all(old == new for old, new in self.edit_for(value).replace):
                return value
        return None

    def edit_for(self, value: str) -> Edit:
        pairs = [(old, new.replace("{value}", value)) for old, new in self.replace]
        return Edit.model_construct(replace=pairs)

    @model_validator(mode="after")
    def _check_own_value(self) -> "Constant":
        if self.own_value is None:
            raise ValueError(
                "one of the values must turn each NEW into its OLD, as in "
                "{replace: ['limit = 5', 'limit = {value}'], values: [3, 5, 8]}."
            )
        return self


class Playground(Section):
    """The page on which students try inputs on the reference."""

    enabled: bool = True
    """`playground: off` is short for `enabled: false`."""
    scenarios: dict[str, InputText] = Field(default={})
    """Named inputs, offered beside the examples and edges. They are not cases."""
    constants: dict[str, Constant] = Field(default={})
    """Constants of the reference that students may move, by what the page calls them."""
    pictures: dict[str, Picture] = Field(default={})
    """Pictures, by their titles."""


def _switch(value: Any) -> Any:
    return {"enabled": value} if isinstance(value, str) else value


SwitchablePlayground = Annotated[
    Playground, BeforeValidator(_switch, json_schema_input_type=Playground | bool | str)
]
