"""The kinds of change that a hint names, in English."""

MESSAGES = {
    "change.comparison": "a wrong comparison",
    "change.start": "a wrong starting value",
    "change.bound": "a wrong limit of a loop",
    "change.index": "a wrong index",
    "change.indentation": "a wrong indentation",
    "change.missing_step": "a missing step",
    "change.text": "a wrong text or format",
    "change.variable": "a wrong variable",
    "change.number": "a wrong constant",
    "change.calculation": "a wrong calculation",
    "change.condition": "a wrong condition",
    "change.call": "a wrong or missing call of a function",
    "change.extra_step": "a step that should not happen",
    "change.sign": "a wrong sign",
}
