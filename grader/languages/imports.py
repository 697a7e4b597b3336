"""The modules and headers that a source file asks for."""

import re
from collections.abc import Iterator

from grader.languages.language import Language
from grader.languages.lexer import bare_code, without_comments

_PYTHON_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([\w.,\s]*|[\w., \t]*)", re.M
)
_MODULE_LOADER = r"\b(?:import_module|__import__|run_module)\(\s*(?:\w+\s*=\s*)?"
_MODULE_IN_QUOTES = r"""["']([\w.]+)["']\s*[,)]"""
_SCRIPT_LOADER = r"exec\(|run_path|spec_from_file_location|subprocess|os\.(?:system|popen)"
_SCRIPT_IN_QUOTES = (r"""["'](?:\./)?([\w/ -]+)\.py["']""", r"python3? ([\w/-]+)\.py")


def imported_paths(text: str, language: Language) -> list[str]:
    """The paths that it imports, as it writes them. `Language.module_files` completes each."""
    if not language.imports_by_module:
        code = without_comments(text, language)
        return re.findall(language.imports, code, re.M) if language.imports else []
    paths = [path for name in imported_modules(text, language) for path in _paths_to(name)]
    if re.search(_SCRIPT_LOADER, text):
        code = without_comments(text, language)
        paths += [path for form in _SCRIPT_IN_QUOTES for path in re.findall(form, code)]
    return paths


def imported_modules(text: str, language: Language) -> Iterator[str]:
    """The modules that Python source may import. For `from a import b`, both `a` and `a.b`."""
    if "import" not in text and "run_module" not in text:
        return
    for package, listed in _PYTHON_IMPORT.findall(bare_code(text, language)):
        names = [part.split()[0] for part in listed.lstrip("(").split(",") if part.strip()]
        if package:
            yield package
        prefix = f"{package}." if package.strip(".") else package
        yield from (prefix + name for name in names)
    yield from re.findall(_MODULE_LOADER + _MODULE_IN_QUOTES, text)


def computes_module_names(text: str) -> bool:
    """Whether it loads a module whose name does not stand in the code."""
    return not all(re.findall(f"{_MODULE_LOADER}(?:{_MODULE_IN_QUOTES})?", text))


def _paths_to(module: str) -> Iterator[str]:
    """The path of each package on the way to a module, and then its own."""
    name = module.lstrip(".")
    dots = len(module) - len(name)
    start = "../" * (dots - 1) if dots > 1 else "./" * dots
    parts = name.split(".") if name else []
    return (start + "/".join(parts[:end]) for end in range(1, len(parts) + 1))
