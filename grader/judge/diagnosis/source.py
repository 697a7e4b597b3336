"""The tokens of a student's program, for the diagnoses that look at its source."""

from grader.languages.lexer import Token, code_tokens
from grader.languages.text import text_with_lf
from grader.run.program import Program

LONGEST_SOURCE = 40_000


def tokens_of(program: Program, file: str) -> list[Token]:
    return code_tokens(text_with_lf(program.files[file][:LONGEST_SOURCE]), program.language)
