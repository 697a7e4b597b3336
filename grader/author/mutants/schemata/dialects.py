"""What differs between the languages whose mutants are built into one program."""

from typing import NamedTuple

from grader.languages.known import CPP, JAVA, JAVASCRIPT, C
from grader.languages.language import Language


class Dialect(NamedTuple):
    language: Language
    server: str  # Its file in `servers/`.
    hooks: str  # What the names of the server's functions start with.
    maths: str  # And those of `floor` and `round`.
    booleans: tuple[str, str]
    run_cost: int  # What starting one run costs, in steps of the Python harness.
    is_untyped: bool = False
    has_booleans: bool = False  # Conditions are no numbers, and the compiler follows the flow.
    has_references: bool = False  # A variable that is an argument may be written to.


_C = Dialect(C, "serve.c", "grader_", "__builtin_", ("1", "0"), run_cost=100)
_WORDS = ("true", "false")
DIALECTS = {
    dialect.language.name: dialect
    for dialect in (
        _C,
        _C._replace(language=CPP, has_references=True),
        Dialect(JAVA, "serve.java", "GraderMutants.", "Math.", _WORDS, 600, has_booleans=True),
        Dialect(JAVASCRIPT, "serve.js", "grader_", "Math.", _WORDS, 300, is_untyped=True),
    )
}
