"""The `vpl_run.sh` with which stock VPL runs a student's functions, by calls or by a driver."""

import shlex
from dataclasses import replace

from grader.cases.case import Case
from grader.cases.matching.expected import readable, strict_outputs
from grader.cases.matching.kind import Kind, kind_of
from grader.judge.answers import lines_of
from grader.judge.compare.values import Iterated, value_of
from grader.judge.exercise import Exercise
from grader.languages.known import CPP, JAVA, JAVASCRIPT, PYTHON, C, language_of
from grader.languages.outline import Outline
from grader.languages.text import text_of
from grader.run.driving import caller
from grader.run.driving.start import awaited_file, module_source
from grader.run.program import Program

DRIVEN_LANGUAGES = (C, CPP, JAVA, JAVASCRIPT, PYTHON)

_OPENING = """#!/bin/bash
# Written by `grader vpl`. It runs the student's functions in place of a whole program.
. ./vpl_environment.sh
own=$(printf %s "$VPL_SUBFILES" | tr '\\n' '\\0' | xargs -0 grep -slwE -- {names} | head -n 1)
[ -n "$own" ] || {{ echo {missing}; exit 1; }}
"""
_PYTHON = """cp -- "$own" .answer.py
cat > vpl_execution <<'END_OF_CALLER'
#!/usr/bin/env python3
{slicing}
{caller}
with open(".answer.py", "rb") as file:
    source = needed_part(file.read().replace(b"\\r\\n", b"\\n"), {targets!r})
code = compile(source, "answer.py", "exec")
{start}
END_OF_CALLER
chmod +x vpl_execution
"""
_NATIVE = """sed -E 's/\\bmain\\b/own_main/g' -- "$own" > .answer && mv .answer {laid}
{tool} -fno-diagnostics-color {flags} -o vpl_execution {sources} -lm
"""
_LAUNCH = """printf '#!/bin/sh\\nexec %s "$@"\\n' {command} > vpl_execution
chmod +x vpl_execution
"""


def run_script(exercise: Exercise) -> bytes:
    rules = exercise.rules
    missing = shlex.quote(f"No file defines {', '.join(rules.targets)}.")
    opening = _OPENING.format(names=shlex.quote("|".join(rules.targets) or "."), missing=missing)
    if rules.is_called:
        return (
            opening + _in_python(exercise, f"main(code, {rules.raises!r}, plain=True)")
        ).encode()
    return (opening + _driving(exercise, rules.drivers[0])).encode()


def plain_case(case: Case) -> Case:
    """The case as the caller in stock VPL answers it: there, values are compared as text."""
    texts = (readable(value) for value in case.outputs if kind_of(value) is not Kind.REGEX)
    plain = dict.fromkeys("\n".join(map(_plain_line, lines_of(text))) for text in texts)
    return replace(case, outputs=tuple(value for text in plain for value in strict_outputs(text)))


def _plain_line(line: str) -> str:
    try:
        value = value_of(line)
    except ValueError:
        return line
    if isinstance(value, Iterated):
        return caller.show(value.items, plain=True)
    return (
        caller.show(value, plain=True) if caller.show(value) == line else line
    )  # Or printed text.


def _in_python(exercise: Exercise, start: str) -> str:
    return _PYTHON.format(
        slicing=module_source("slicing"),
        caller=module_source("caller"),
        targets=exercise.rules.targets,
        start=start,
    )


def _driving(exercise: Exercise, driver: str) -> str:
    language = language_of(driver)
    assert language is not None
    entry = f"own{language.extensions[0]}"
    awaited = awaited_file(Program(entry, {**exercise.files, entry: b""}), driver)
    if language == PYTHON:
        module = awaited.removesuffix(".py") or exercise.name
        return _in_python(exercise, f"drive({driver!r}, {module!r}, load(code))")
    if language == JAVASCRIPT:
        copying = f'cp -- "$own" .answer && mv .answer {shlex.quote(awaited or entry)}\n'
        return copying + _LAUNCH.format(command=shlex.quote(f"node {shlex.quote(driver)}"))
    given = [name for name in exercise.files if language_of(name) == language]
    if language == JAVA:
        outline = Outline(text_of(exercise.files[driver]), JAVA)
        main = f"{outline.package}.{outline.types[0]}".lstrip(".")
        package = f"package {outline.package};" * bool(outline.package)
        edits = rf"s/^\s*package\s+[[:alnum:]_.]+\s*;/{package}/; s/\b{outline.types[0]}\b/own_&/g"
        building = f'sed -i -E {shlex.quote(edits)} -- "$own"\n'
        building += f'javac -encoding UTF-8 -d . "$own" {shlex.join(given)} || exit 1\n'
        return building + _LAUNCH.format(command=shlex.quote(f"java -enableassertions {main}"))
    return _NATIVE.format(
        laid=shlex.quote(awaited or entry),
        tool=language.tool,
        flags=shlex.join(exercise.rules.setup.flags.get(language.name, ())),
        sources=shlex.join([*given, *([] if awaited else [entry])]),
    )
