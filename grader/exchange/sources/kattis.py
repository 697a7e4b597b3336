"""What a Kattis problem package says beyond its pairs of files."""

from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from grader.errors import GraderError
from grader.exchange.sources.found import Found, read_whole
from grader.languages.known import language_of
from grader.languages.language import Language
from grader.languages.outline import Outline
from grader.languages.text import text_with_lf
from grader.run.limits import MIB
from grader.run.program import Program
from grader.submission.entries import Entry

SETTINGS = "problem.yaml"
STATEMENT_FOLDERS = ("problem_statement", "statement")
_GROUP_SETTINGS = ("testdata.yaml", "test_group.yaml")
_FLAG_KEYS = ("validator_flags", "output_validator_flags", "output_validator_args")
_TOLERANCES = ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance")
_VALIDATOR_FOLDERS = ("output_validators", "output_validator")
_DEFAULT_OUTPUT_MIB = 8


def packages_among(files: Sequence[Entry]) -> set[tuple[str, ...]]:
    return {entry.parts[:-1] for entry in files if entry.parts[-1] == SETTINGS}


def is_test_data(folder: Sequence[str]) -> bool:
    """Other folders under `data/` hold inputs that are invalid on purpose."""
    return tuple(folder[:2]) in (("data", "sample"), ("data", "secret"))


def is_right(path: Sequence[str]) -> bool:
    return tuple(path[:2]) == ("submissions", "accepted")


def is_wrong(path: Sequence[str]) -> bool:
    return tuple(path[:2]) in (("submissions", "wrong_answer"), ("submissions", "run_time_error"))


def is_input_validator(path: Sequence[str]) -> bool:
    return path[0] in ("input_validators", "input_format_validators")


def read_included(
    found: Found, package: Mapping[tuple[str, ...], Entry], languages: tuple[Language, ...]
) -> None:
    """The files that Kattis adds to each submission. A main program among them is the driver."""
    included = {
        parts: entry
        for parts, entry in package.items()
        if parts[0] == "include" and parts[2:] and parts[1] != "python2"
    }
    names = ["/".join(parts[2:]) for parts in included]
    found.files = dict(zip(names, read_whole(*included.values()), strict=True))
    programs = [
        Program(name, {name: content}, further_languages=languages)
        for name, content in sorted(
            found.files.items(), key=lambda file: "main." not in file[0].lower()
        )
        if language_of(name, languages)
    ]
    drivers: dict[str, str] = {}
    for program in filter(_is_main, programs):
        drivers.setdefault(program.language.name, program.entry)
    if not drivers:
        return
    found.settings["driver"] = sorted(drivers.values())
    if others := {each.language.name for each in found.solutions} - drivers.keys():
        found.doubts.append(
            f"It has solutions in {', '.join(sorted(others))}, for which include/ has no driver. "
            "Answers are taken only in a driver's language."
        )
    found.solutions = [each for each in found.solutions if each.language.name in drivers]
    found.wrong = [each for each in found.wrong if each.language.name in drivers]


def _is_main(program: Program) -> bool:
    """Kattis starts a script by its name, and other programs at their `main`."""
    if program.language.starts_at_main:
        return Outline(text_with_lf(program.source), program.language).is_program
    return program.entry.lower().startswith("main.")


def read_settings(found: Found, entry: Entry, package: Sequence[Entry]) -> None:
    """Its limits and its comparison, which by default ignores spacing."""
    settings = _mapping(entry)
    groups = [_mapping(each) for each in package if each.parts[-1] in _GROUP_SETTINGS]
    flags = [
        word for each in (settings, *groups) for key in _FLAG_KEYS for word in _words(each, key)
    ]
    limits = settings.get("limits") if isinstance(settings.get("limits"), dict) else {}
    assert isinstance(limits, dict)
    try:
        tolerances = [float(flags[at + 1]) for at, flag in enumerate(flags) if flag in _TOLERANCES]
        found.settings["limits"] = {
            key: convert(limits[theirs])
            for theirs, key, convert in (
                ("time_limit", "seconds", float),
                ("memory", "memory_mb", int),
            )
            if theirs in limits
        } | {"output_kb": 1024 * int(limits.get("output", _DEFAULT_OUTPUT_MIB))}
    except (ValueError, TypeError, IndexError):
        raise GraderError(f"{entry.path}: a limit or a tolerance is not a number.") from None
    if "space_change_sensitive" not in flags:
        found.settings |= {"match": "numbers", "tolerance": max(tolerances, default=None)}
    kind = " ".join(_words(settings, "validation") + _words(settings, "type"))
    if "interactive" in kind or "multi-pass" in kind:
        raise GraderError(f"{entry.path}: the problem is interactive, and a case is a fixed input.")
    folders = {each.parts[len(entry.parts) - 1] for each in package}
    if "custom" in kind or folders.intersection(_VALIDATOR_FOLDERS):
        found.doubts.append(
            "It has its own output validator, which is not used. If several answers are right, "
            "write a checker."
        )


def _words(settings: dict[str, Any], key: str) -> list[str]:
    value = settings.get(key, "")
    items = value if isinstance(value, list) else [value]
    return [word for item in items if isinstance(item, str) for word in item.split()]


def _mapping(entry: Entry) -> dict[str, Any]:
    if entry.size > MIB:
        raise GraderError(f"{entry.path} is larger than 1 MiB.")
    try:
        settings = yaml.load(text_with_lf(entry.content()), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise GraderError(f"{entry.path} is not valid YAML: {error}") from None
    return settings if isinstance(settings, dict) else {}
