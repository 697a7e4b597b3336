"""Light reading of source text, without a parser for each language."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from pathlib import Path

from grader.run.preload import imported_names
from grader.run.program import Language, Program, is_plain_name, language_of

# An unclosed comment or literal runs to its line's or file's end, so no text is scanned twice.
SLASH_COMMENT = r"//[^\r\n]*|/\*.*?(?:\*/|\Z)"
HASH_COMMENT = r"#[^\r\n]*"
LITERAL = r'""".*?(?:"""|\Z)' + r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
QUOTED_FILE = r"""(?:include|require|source|from|import)[ \t(]*["'](?:\./)?([\w./ -]+)["']"""
C_FAMILY = (Language.C, Language.CPP)
HEADERS = (".h", ".hpp", ".hh")
# Python reads such a file by itself. Declaring UTF-8 does not make an editor save it so.
DECLARED_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf-?8)\w", re.I)
LONGEST_NAME = 200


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


def has_code(program: Program) -> bool:
    comment = HASH_COMMENT if program.language in (Language.PYTHON, Language.R) else SLASH_COMMENT
    return bool(re.sub(comment, "", text_of(program.source), flags=re.S).strip())


def defines_main(source: bytes) -> bool:
    return re.search(r"\bmain\s*\(", bare_code(source)) is not None


def read_program(path: Path) -> Program:
    """A file, with the files beside it that it imports or includes."""

    def read(name: str) -> bytes | None:
        return (path.parent / name).read_bytes() if is_own_file(path.parent, name) else None

    return with_neighbours(Program.from_file(path), read)


def with_neighbours(program: Program, read: Callable[[str], bytes | None]) -> Program:
    """Add the files that a program imports or includes, of those that `read` can give."""
    files = dict(program.files)
    unread = [program.entry]
    while unread:
        for name in sorted(_mentioned(files[unread.pop()], program.language) - files.keys()):
            if is_plain_name(name) and len(name) < LONGEST_NAME:
                content = read(name)
                if content is not None:
                    files[name] = content
                    unread.append(name)
    return Program(program.entry, files)


def is_own_file(folder: Path, name: str) -> bool:
    """A file in the folder, reached without a link."""
    file = folder.resolve() / name
    return file.is_file() and file.resolve() == file


def _mentioned(source: bytes, language: Language) -> set[str]:
    if language is Language.PYTHON:
        stems = set()
        for name in imported_names(text_of(source).encode()):
            parts = name.split(".")
            stems |= {"/".join(parts[: end + 1]) for end in range(len(parts))}
        return {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
    if language is Language.JAVA:
        return {f"{name}.java" for name in re.findall(r"\b[A-Z]\w*", bare_code(source))}
    names = set(re.findall(QUOTED_FILE, text_of(source)))
    if language in C_FAMILY:
        headers = {name for name in names if name.endswith(HEADERS)}
        ending = ".c" if language is Language.C else ".cpp"
        names |= {name.rpartition(".")[0] + ending for name in headers}
        return {name for name in names if name in headers or language_of(name) in C_FAMILY}
    if language is Language.JAVASCRIPT:
        names |= {f"{name}.js" for name in names}
    return {name for name in names if language_of(name) is language}
