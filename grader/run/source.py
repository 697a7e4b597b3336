"""Light reading of source text."""

import re

from grader.languages.known import CPP, C
from grader.languages.lexer import bare_code as blanked
from grader.languages.text import text_of

QUOTED_FILE = r"""(?:include|require|source|from|import)[ \t(]*["'](?:\./)?([\w./ -]+)["']"""
C_FAMILY = (C, CPP)


def bare_code(source: bytes) -> str:
    return blanked(text_of(source), CPP)


def defines_main(source: bytes) -> bool:
    return re.search(r"\bmain\s*\(", bare_code(source)) is not None
