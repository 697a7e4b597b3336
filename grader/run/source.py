"""Light reading of source text, without a parser for each language."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

from grader.run.program import Language, Program, language_of

# An unclosed comment or literal runs to its line's or file's end, so no text is scanned twice.
SLASH_COMMENT = r"//[^\r\n]*|/\*.*?(?:\*/|\Z)"
HASH_COMMENT = r"#[^\r\n]*"
LITERAL = r'""".*?(?:"""|\Z)' + r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
QUOTED_FILE = r"""(?:include|require|source|from|import)[ \t(]*["'](?:\./)?([\w./ -]+)["']"""
C_FAMILY = (Language.C, Language.CPP)
HEADERS = (".h", ".hpp", ".hh")
# Python reads such a file by itself. Declaring UTF-8 does not make an editor save it so.
DECLARED_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf-?8)\w", re.I)


def text_of(source: bytes) -> str:
    """The text that Moodle makes of an upload, which is what VPL would compile."""
    if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return source.decode("utf-16", "replace")
    try:
        return source.decode("utf-8-sig")
    except UnicodeDecodeError:
        return source.removeprefix(BOM_UTF8).decode("cp1252", "replace")


def text_with_lf(source: bytes) -> str:
    return re.sub("\r\n?", "\n", text_of(source))


def is_source(file_name: str) -> bool:
    return language_of(file_name) is not None or file_name.endswith(HEADERS)


def as_uploaded(program: Program) -> Program:
    """With its sources in UTF-8 and LF, so that the editor that saved them changes no grade."""
    files = dict(program.files)
    for name, source in program.files.items():
        if is_source(name) and not DECLARED_ENCODING.match(source):
            files[name] = text_with_lf(source).encode()
    return Program(program.entry, files)


def bare_code(source: bytes) -> str:
    """C, C++ or Java with its comments and literals blanked."""
    return re.sub(f"{SLASH_COMMENT}|{LITERAL}", " ", text_of(source), flags=re.S)


def comment_pattern(language: Language) -> str:
    return HASH_COMMENT if language in (Language.PYTHON, Language.R) else SLASH_COMMENT


def has_code(program: Program) -> bool:
    comment = comment_pattern(program.language)
    return bool(re.sub(comment, "", text_of(program.source), flags=re.S).strip())


def defines_main(source: bytes) -> bool:
    return re.search(r"\bmain\s*\(", bare_code(source)) is not None
