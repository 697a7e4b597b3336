"""The keys of `course.yaml` that say with what programs are built and run."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.errors import GraderError
from grader.judge.exercise import Setup
from grader.languages.known import JAVASCRIPT, PYTHON, R, language_named
from grader.languages.language import HASH_COMMENT, Language
from grader.report.messages import LOCALES
from grader.submission.folders import COURSE_FOLDERS

if TYPE_CHECKING:
    from grader.spec.file.document import Places

_WITHOUT_COMPILER = (PYTHON.name, JAVASCRIPT.name, R.name)
_ON, _OFF = ("on", "true", "yes"), ("off", "false", "no")


def _words(text: str) -> tuple[str, ...]:
    import shlex

    return tuple(shlex.split(text))


def _extension(text: str) -> str:
    if not re.fullmatch(r"\.?[\w+]+", text):
        raise ValueError(f"{text!r} is no extension. Write one such as .lua.")
    return "." + text.lstrip(".").lower()


def _comment(text: str) -> str:
    """The pattern for a comment up to the line's end, such as `--`, or for a block: `(* *)`."""
    match list(map(re.escape, text.split())):
        case [start]:
            return rf"{start}[^\r\n]*"
        case [start, end]:
            return rf"{start}.*?(?:{end}|\Z)"
    raise ValueError("write what starts a comment, as in '--', or also what ends it: '(* *)'.")


def _locale(text: str) -> str:
    if (code := re.split("[^a-z]", text.lower())[0]) not in LOCALES:
        raise ValueError(f"there are no messages in {text!r}. Use one of {', '.join(LOCALES)}.")
    return code


def _switch(text: str) -> bool:
    if text.lower() not in (*_ON, *_OFF):
        raise ValueError("write 'on' or 'off'.")
    return text.lower() in _ON


TOOL_KEYS: Mapping[str, Any] = {
    "python": str,
    "files": [str],
    "locale": _locale,
    "flags": {str: [_words]},
    "languages": {
        str: {"extensions": [_extension], "build": _words, "run": _words, "comment": [_comment]}
    },
    "memory_check": _switch,
}


def setup_from(values: Mapping[str, Any], root: Path, places: "Places") -> Setup:
    languages = tuple(
        _further_language(name, keys, places.of("languages", name))
        for name, keys in values.get("languages", {}).items()
    )
    flags = {}
    for name, given in values.get("flags", {}).items():
        language = language_named(name, languages)
        if language is None or language.name in _WITHOUT_COMPILER:
            raise GraderError(
                f"{places.of('flags', name)}: flags: {name!r} is no language with a compiler. "
                "Name one such as C, C++ or Java."
            )
        flags[language.name] = tuple(word for words in given for word in words)
    python = os.path.expanduser(values.get("python", "").replace("\\", "/"))
    python = os.path.abspath(root / python) if "/" in python else python
    return Setup(python, flags, languages, values.get("locale", ""))


def shared_files(names: Sequence[str], root: Path, places: "Places") -> tuple[Path, ...]:
    paths = tuple(root / name.replace("\\", "/") for name in names)
    for at, path in enumerate(paths):
        if not path.exists():
            problem = f"there is no {path}. Give its path from the course folder."
        elif root.resolve().is_relative_to(path.resolve()) or _is_private(path, root):
            problem = f"{names[at]} holds what students must not see. Name the library alone."
        else:
            continue
        raise GraderError(f"{places.of('files', at)}: files: {problem}")
    return paths


def _is_private(path: Path, root: Path) -> bool:
    """A library may lie in `reference/`, but no other file of the course's folders is one."""
    inside = Path(os.path.relpath(path, root)).parts
    return inside[0] in COURSE_FOLDERS and (inside[0] != "reference" or len(inside) == 1)


def _further_language(name: str, keys: Mapping[str, Any], place: str) -> Language:
    if not (keys.get("extensions") and keys.get("run")):
        raise GraderError(
            f"{place}: give {name} its 'extensions' and 'run', such as 'lua {{file}}'."
        )
    commands = [keys[key] for key in ("build", "run") if keys.get(key)]
    tools = list(dict.fromkeys(command[0] for command in commands if "{" not in command[0]))
    if not tools or not any("{file" in word for command in commands for word in command):
        raise GraderError(
            f"{place}: a command of {name} must start with its tool, and hold {{file}}."
        )
    return Language(
        name=name,
        extensions=keys["extensions"],
        tool=tools[0],
        other_tools=tuple(tools[1:]),
        tool_parts=("share",),
        builds=tuple(commands[:-1]),
        run=keys["run"],
        # The longest first, so that `--[[` is not taken for `--`.
        comments="|".join(sorted(keys.get("comment") or [HASH_COMMENT], key=len, reverse=True)),
        ends_statements_at_lines=True,
        links="names",
    )
