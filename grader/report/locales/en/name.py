"""The names that the generator gives to cases, as they stand in a suite."""

MESSAGES = {
    "name.example": "example",
    "name.case": "case",
    "name.varied": "varied input",
    "name.learned": "learned from submissions",
    "name.known": "a common mistake",
    "name.readings": "one definition throughout",
    "name.size": "size",
    "name.rounding": "rounding",
    "name.boundaries": "boundary values",
    "name.zero": "zero values",
    "name.text": "handling of text",
    "name.repeats": "repeated values",
    "name.ends": "first and last items",
    "name.order": "order",
    "name.signs": "signs",
    "name.conditions": "special conditions",
    "name.arithmetic": "arithmetic",
    "name.steps": "every step of the method",
}
