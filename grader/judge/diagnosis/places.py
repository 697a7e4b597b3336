"""Finding the place in a student's program that a diagnosis is about."""

import re
from dataclasses import replace

from grader.judge.result import Diagnosis
from grader.languages.lexer import Token, bare_code, code_tokens
from grader.languages.text import text_with_lf
from grader.run.program import Program

LONGEST_SOURCE = 40_000


def tokens_of(program: Program, file: str) -> list[Token]:
    return code_tokens(text_with_lf(program.files[file][:LONGEST_SOURCE]), program.language)


def own_file(program: Program, path: str) -> str | None:
    """The program's file that a tool's path means."""
    names = {name.rpartition("/")[2]: name for name in program.files}
    return names.get(path.rpartition("/")[2])


def placed(cause: Diagnosis, program: Program, path: str, line: int) -> Diagnosis:
    """With its line, and with its file unless that is the entry. Unchanged for a foreign file."""
    file = own_file(program, path)
    if file is None:
        return cause
    details = cause.details if file == program.entry else {**cause.details, "file": file}
    return replace(cause, details=details, line=line)


def array_at(program: Program, path: str, line: int, column: int) -> dict[str, str]:
    """As the detail `subject`, the array whose subscript opens at this place."""
    source = text_with_lf(program.files.get(own_file(program, path) or "", b"")[:LONGEST_SOURCE])
    before = "".join(bare_code(source, program.language).split("\n")[line - 1 : line])[: column - 1]
    name = re.search(r"(\w{1,60})\s*(?:\[[^][]*\]\s*)*$", before[-200:])
    return {"subject": name[1]} if name else {}
