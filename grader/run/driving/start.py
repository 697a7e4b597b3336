"""From a student's functions and what drives them, to a program that can be built and run."""

import marshal
import posixpath
import re
import sys
import warnings
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from itertools import accumulate, pairwise
from typing import Any

from grader.languages.functions import functions_in
from grader.languages.imports import imported_modules, imported_paths
from grader.languages.known import PYTHON, is_source
from grader.languages.language import Language
from grader.languages.lexer import NESTING, bare_code, code_tokens
from grader.languages.outline import Outline, names_reached, top_statements
from grader.languages.text import text_of
from grader.run.preload import HEAVY
from grader.run.program import Driving, Program

CALLER = "grader_caller.py"
_QUALIFYING = ("package", ".", "->", "::")
_LARGEST_SLICED = 256 * 1024
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# The bytecode spares each case the compiling, where it has the grader's own Python.
_START = """
if False:{imports}
    pass
import marshal
if sys.implementation.cache_tag == {tag!r}:
    main(marshal.loads({code!r}), {raises!r})
else:
    main(compile({source!r}, {file!r}, "exec"), {raises!r})
"""
_SELF_CALLING = """
__import__("grader_caller").answer(__import__("sys").stdin.read(), globals(), {raises!r})
"""
_SELF_DRIVING = """
__import__("grader_caller").drive({driver!r}, {module!r}, globals())
"""


def as_started(program: Program) -> Program:
    """The program with its driver as the entry, or with the code that makes a case's calls."""
    if (driving := program.driving) is None:
        return program
    program = replace(program, driving=None)
    return _driven(program, driving) if driving.driver else _called(program, driving)


def as_one_script(program: Program) -> Program:
    """A Python program that calls or drives its own functions, for tools that rewrite its entry."""
    if (driving := program.driving) is None or program.language != PYTHON:
        return program
    if driving.driver:
        module = (awaited_file(program, driving.driver) or program.entry).removesuffix(".py")
        ending = _SELF_DRIVING.format(driver=driving.driver, module=module)
    else:
        ending = _SELF_CALLING.format(raises=driving.raises)
    source = needed_code(program, driving.targets) + ending.encode()
    files = {**program.files, program.entry: source, CALLER: module_source("caller").encode()}
    return replace(program, files=files, driving=None)


def is_added_line(source: bytes, line: int) -> bool:
    """Whether `as_one_script` added this line."""
    return any(
        CALLER.removesuffix(".py").encode() in one for one in source.split(b"\n")[line - 1 : line]
    )


def needed_code(program: Program, targets: Collection[str]) -> bytes:
    """The entry without the student's own main program. Its lines keep their numbers."""
    language, source = program.language, program.source
    if language.starts_at_main or len(source) > _LARGEST_SLICED:
        return source
    if language != PYTHON:
        return _without_acts(text_of(source), language, targets).encode()
    from grader.run.driving.slicing import needed_part

    with suppress(*_UNPARSABLE):  # The course's own Python has the last word.
        return needed_part(source, targets)
    return source


@cache
def module_source(name: str) -> str:
    """Of a module here that is sent to another interpreter. In the hook it is no file."""
    module = f"{__package__}.{name}"
    loader: Any = getattr(find_spec(module), "loader", None)
    # The runner would load what is imported only for types, and each case would pay for it.
    return re.sub(r"(?m)^if TYPE_CHECKING:\n(?: .*\n)+", "", loader.get_source(module))


def _called(program: Program, driving: Driving) -> Program:
    source = needed_code(program, driving.targets)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            code = compile(source[: _LARGEST_SLICED + 1], program.entry, "exec", dont_inherit=True)
    except _UNPARSABLE:
        code = None
    if code is None or len(source) > _LARGEST_SLICED:
        return as_one_script(replace(program, driving=driving))  # To get the compiler's message.
    # The runner sees these imports, and has the libraries loaded beforehand.
    names = sorted({*imported_modules(text_of(source), PYTHON), *["numpy"] * driving.has_arrays})
    start = _START.format(
        imports="".join(f"\n    import {name}" for name in names if _is_module_name(name)),
        tag=sys.implementation.cache_tag,
        code=marshal.dumps(code),
        source=source,
        file=program.entry,
        raises=driving.raises,
    )
    files = {**program.files, CALLER: (module_source("caller") + start).encode()}
    return replace(program, entry=CALLER, files=files)


def _is_module_name(name: str) -> bool:
    return all(part.isidentifier() and part not in PYTHON.keywords for part in name.split("."))


def _driven(program: Program, driving: Driving) -> Program:
    language, driver = program.language, driving.driver
    files = {**program.files, program.entry: needed_code(program, driving.targets)}
    if language.starts_at_main:
        driver_text = text_of(files[driver])
        taken = _outermost_names(driver_text, language) - set(driving.targets)
        package = _package_of(text_of(program.source), language)
        for name in filter(is_source, files.keys() - {driver}):
            text = _renamed(text_of(files[name]), language, taken)
            files[name] = _beside_driver(text, package, driver_text, language).encode()
    if awaited := awaited_file(program, driver):
        files[awaited] = files.pop(program.entry)
    return replace(program, entry=driver, files=files)


def awaited_file(program: Program, driver: str) -> str:
    """The path at which the driver looks for the student's code, if it imports that at all."""
    language, folder = program.language, posixpath.dirname(driver)
    if language.links == "names":  # A course's own language, whose imports are not known.
        return f"student{language.extensions[0]}"
    ending = next(filter(None, language.module_files), "")
    absent = []
    for name in imported_paths(text_of(program.files[driver]), language):
        path = posixpath.normpath(posixpath.join(folder, name))
        if any(path + one == program.entry for one in language.module_files):
            return ""
        is_there = any(path + one in program.files for one in language.module_files)
        if not (is_there or (language == PYTHON and _is_library(name, program))):
            absent.append(path if is_source(path) else path + ending)
    return next((path for path in absent if not path.startswith("../")), "")


def _is_library(path: str, program: Program) -> bool:
    """Whether a Python import is of an installed package, or of something inside a module."""
    top, _, inner = path.partition("/")
    is_package = any(name.startswith(f"{top}/") for name in program.files)
    return bool(inner) or is_package or top in sys.stdlib_module_names or top in HEAVY


def _renamed(text: str, language: Language, taken: set[str]) -> str:
    """The source with another name for each function or class that the driver has too."""
    own = taken & _outermost_names(text, language)
    pairs = pairwise(code_tokens(text, language) if own else [])
    places = [
        token.start
        for before, token in pairs
        if token.text in own and before.text not in _QUALIFYING
    ]
    return "own_".join(text[start:end] for start, end in pairwise([0, *places, len(text)]))


def _package_of(text: str, language: Language) -> str:
    found = re.search(r"\bpackage\s+([\w.]+)", bare_code(text, language))
    return found[1] if found and "package" in language.keywords else ""


def _beside_driver(text: str, package: str, driver: str, language: Language) -> str:
    """The source in the driver's package, if it is in one that only the student's editor chose."""
    if not package or re.search(rf"\b(?:import|package)\s.*\b{re.escape(package)}\b", driver):
        return text
    wanted, named = _package_of(driver, language), re.escape(package)
    text = re.sub(rf"\bimport\s+{named}\.(?:\w+|\*)\s*;", "", text)
    return re.sub(rf"\bpackage\s+{named}(?![\w.]) *;?", wanted and f"package {wanted};", text)


def _outermost_names(text: str, language: Language) -> set[str]:
    """Those that two files of one program cannot both define: Java's classes, or functions."""
    if language.links == "types":
        return set(Outline(text, language).types)
    tokens = code_tokens(text, language)
    depths = list(accumulate(NESTING.get(token.text, 0) for token in tokens))
    return {
        one.name
        for one in functions_in(tokens, text, language)
        if depths[one.place] == 0 and tokens[one.place - 1].text not in ("::", ")", "define")
    } - language.keywords


def _without_acts(text: str, language: Language, targets: Collection[str]) -> str:
    """A script without the statements that read, print, call a target, or use what those gave."""
    whole, dropped = Outline(text, language), {*language.inputs, *language.prints}
    reach = cache(lambda name: names_reached([name], [whole]))
    for statement in top_statements(text, language):
        start, end = statement[0].start, statement[-1].end
        part = Outline(text[start:end], language)
        used = part.assigned if part.start is None else part.start
        called = used & {name.text for name, after in pairwise(statement) if after.text == "("}
        is_test = any(not reach(name).isdisjoint(targets) for name in called)
        if is_test or any(not names.isdisjoint(dropped) for names in (used, *map(reach, called))):
            dropped |= set(part.definitions).difference(targets)
            text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return text
