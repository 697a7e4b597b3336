"""Recognising a driver: a program of the instructor's that calls what students write."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from grader.exchange.sources.found import Found
from grader.languages.functions import defined_in
from grader.languages.imports import imported_paths
from grader.languages.known import is_source
from grader.languages.lexer import code_tokens
from grader.languages.outline import Outline
from grader.languages.text import text_with_lf
from grader.run.program import Program


def called_in(driver: Program, source: bytes) -> set[str]:
    """The functions and classes of another file that the driver calls, and does not define."""
    code = code_tokens(text_with_lf(driver.source), driver.language)
    called = {name.text for name, after in pairwise(code) if after.text == "("}
    return called & _defined(driver, source) - _defined(driver, driver.source) - {"main"}


def drives(
    program: Program, required: Sequence[str], answers: Sequence[Mapping[str, bytes]]
) -> bool:
    """Whether one of a VPL activity's execution files is its driver, and so is no solution.

    `required` names the files that students hand in, and `answers` are their submissions.
    """
    language = program.language
    if program.entry in required or not _outline(program, program.source).is_program:
        return False
    imported = imported_paths(text_with_lf(program.source), language)
    paths = (posixpath.normpath(path + end) for path in imported for end in language.module_files)
    if not set(paths).isdisjoint(required):
        return True
    if not answers:  # VPL builds these languages' files as one program, which has one `main`.
        is_required = any(name.endswith(language.extensions) for name in required)
        return is_required and language.links in ("symbols", "folder")
    driven = sum(
        any(
            called_in(program, source) and not _outline(program, source).is_program
            for source in answer.values()
        )
        for answer in answers
    )
    return 2 * driven > len(answers)


def own_parts(program: Program, found: Found) -> set[str]:
    """A solution's other sources. Laid beside students' programs, they would do their work."""
    others = program.files.keys() - {program.entry, *found.files, *found.libraries}
    return set(filter(is_source, others))


def split_off_drivers(found: Found) -> None:
    """Where each solution is a main file and one file of functions, take those as the answer.

    That is fair only if the statement names the functions, since the driver calls them by name.
    """
    programs = [each for each in found.solutions if _outline(each, each.source).is_program]
    words = set(re.findall(r"\w+", found.statement))
    files: dict[str, bytes] = {}
    answers: dict[str, Program] = {}
    for program in {each.language.name: each for each in reversed(programs)}.values():
        calls = {
            path: called_in(program, program.files[path]) for path in own_parts(program, found)
        }
        paths = [path for path in calls if calls[path]]
        if len(paths) != 1 or not calls[paths[0]] <= words:
            return
        given = {path: program.files[path] for path in program.files if path != paths[0]}
        name = posixpath.splitext(posixpath.basename(paths[0]))[0] + program.language.extensions[0]
        files |= given
        answers[program.entry] = Program(
            name, {name: program.files[paths[0]]}, further_languages=program.further_languages
        )
    if answers and all(own_parts(program, found) for program in programs):
        found.files, found.solutions = {**found.files, **files}, list(answers.values())
        found.settings["driver"] = sorted(answers)
        found.doubts.append(
            f"Students are taken to write only the functions that {' or '.join(sorted(answers))} "
            "calls. If they write the whole program, delete 'driver' and join the files."
        )


def _outline(program: Program, source: bytes) -> Outline:
    return Outline(text_with_lf(source), program.language)


def _defined(program: Program, source: bytes) -> set[str]:
    return defined_in(text_with_lf(source), program.language)
