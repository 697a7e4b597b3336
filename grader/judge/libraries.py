"""Telling the course's fault from the student's, when a program lacks a library."""

import re
from collections.abc import Iterable
from dataclasses import replace

from grader.judge.exercise import Exercise, Rules
from grader.languages.known import is_source
from grader.languages.lexer import without_comments
from grader.languages.text import text_of
from grader.run.execution import CompileError, Invocation
from grader.run.program import Program, sample_of
from grader.run.runner import Runner


def course_fault(
    errors: Iterable[str], program: Program, exercise: Exercise, runner: Runner
) -> str:
    """Says which library the exercise's own files need and the machine lacks. Empty if none.

    `errors` are what the program or its compiler said. A trial of the library confirms it.
    """
    language = program.language
    sources = [name for name in exercise.files if is_source(name)]
    if not language.missing_library:
        return ""
    named = {name for text in errors for name in re.findall(language.missing_library, text)}
    for library in sorted(named):
        for name in exercise.rules.setup.unshared:
            if library in (name, name.rpartition(".")[0]):
                return (
                    f"The program needs {name}, which lies beside the reference and is not given "
                    "to programs. If it is the course's library, the instructor must list it "
                    "under 'files:' in course.yaml."
                )
        word = rf"(?<![\w.]){re.escape(library)}\b"
        for name in sources:
            is_needed = re.search(word, without_comments(text_of(exercise.files[name]), language))
            if is_needed and not _loads(library, program, exercise, runner):
                return (
                    f"{name}, one of the exercise's files, needs {library}, which is not "
                    f"installed for {language.name} here. The instructor must install it."
                )
    return ""


def _loads(library: str, program: Program, exercise: Exercise, runner: Runner) -> bool:
    sample = sample_of(program.language)
    source = f"{program.language.loads_library.format(library)}\n".encode() + sample.source
    trial = replace(sample, files={sample.entry: source})
    trial = Rules(setup=exercise.rules.setup).prepared(trial, exercise.files)
    try:
        return runner.run(trial, [Invocation(limits=exercise.rules.limits)])[0].succeeded
    except CompileError:
        return False
