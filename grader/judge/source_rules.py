"""Whether a program's code keeps the exercise's rules on the source.

Only what is certain counts against a program: a doubtful use breaks no `forbid`, and meets a
`require`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from grader.judge.exercise import Exercise, SourceRule
from grader.judge.result import Diagnosis, Result
from grader.languages.known import is_source, language_of
from grader.languages.language import Language
from grader.languages.lexer import NESTING, code_tokens
from grader.languages.text import text_with_lf
from grader.languages.uses import Uses
from grader.run.driving.start import needed_code
from grader.run.program import Program

CONSTRUCTS = ("loops", "conditionals", "recursion")
_LARGEST_FILE = 200_000  # Of one that is read in full.


def why_unfit(program: Program, exercise: Exercise) -> Iterator[Diagnosis]:
    """Why the program is not worth running: its language, or that it lacks what was asked for."""
    rules, language = exercise.rules, program.language
    if rules.allowed_languages and language.name not in rules.allowed_languages:
        yield Diagnosis("other_language", {"languages": ", ".join(rules.allowed_languages)})
        return
    texts = [text for _, text in _own_sources(program, exercise, program.source)]
    given = {name for text in texts for name in _definable(text, language)}
    missing = [name for name in rules.targets if name not in given]
    # C's library would stand in for a missing function. Elsewhere the others earn their share.
    if missing and (language.links == "symbols" or len(missing) == len(rules.targets)):
        yield Diagnosis("not_defined", {"name": missing[0]})


def with_source_rules(result: Result, program: Program, exercise: Exercise) -> Result:
    """The result with each broken rule said first, and its cost taken off."""
    broken = list(broken_rules(program, exercise))
    if not broken or result.grade is None:
        return result
    lowest, highest = result.grade_range.minimum, result.grade_range.maximum
    share = 1 if exercise.rules.all_or_nothing else sum(rule.cost for rule, _ in broken) / 100
    grade = round(max(result.grade - share * (highest - lowest), lowest), 2)
    return replace(
        result, grade=grade, diagnoses=(*(said for _, said in broken), *result.diagnoses)
    )


def broken_rules(program: Program, exercise: Exercise) -> Iterator[tuple[SourceRule, Diagnosis]]:
    """Each `forbid` or `require` that the student's own files break, and what to say of it."""
    targets, language = exercise.rules.targets, program.language
    if not exercise.rules.source_rules:
        return
    # Where only functions are graded, the student's own tests of them are free of the rules.
    entry = needed_code(program, targets) if targets else program.source
    sources = {
        name: Uses(text[:_LARGEST_FILE], language, skips_main=bool(targets))
        for name, text in _own_sources(program, exercise, entry)
    }
    own = {function.name for uses in sources.values() for function in uses.functions}
    for rule in exercise.rules.source_rules:
        places = (
            (name, at) for name in sources for at in _lines(sources[name], rule, own, language)
        )
        place = next(places, None)
        is_construct = rule.text in CONSTRUCTS
        kind, details = (rule.text, {}) if is_construct else ("code", {"code": rule.text})
        if rule.is_required and place is None:
            yield rule, Diagnosis(f"required_{kind}", details)
        elif place and not rule.is_required:
            details |= {} if place[0] == program.entry else {"file": place[0]}
            yield rule, Diagnosis(f"forbidden_{kind}", details, line=place[1])


def _own_sources(program: Program, exercise: Exercise, entry: bytes) -> Iterator[tuple[str, str]]:
    yield program.entry, text_with_lf(entry)
    for name in sorted(program.files.keys() - exercise.files.keys() - {program.entry}):
        if is_source(name) or language_of(name, program.further_languages):
            yield name, text_with_lf(program.files[name])


def _definable(text: str, language: Language) -> Iterator[str]:
    """Every name that the text could be defining. In C that is one outside all braces."""
    depth = 0
    for token in code_tokens(text, language):
        depth += NESTING.get(token.text, 0)
        if token.kind == "name" and (depth <= 0 or language.name != "C"):
            yield token.text


def _lines(uses: Uses, rule: SourceRule, own: set[str], language: Language) -> Iterator[int]:
    text, is_certain = rule.text.removesuffix("()"), not rule.is_required
    if text == "recursion":
        return uses.recursion(is_certain=is_certain)
    if text in CONSTRUCTS:
        return uses.loops() if text == "loops" else uses.conditionals()
    if text.startswith("import "):
        return uses.imports(text.removeprefix("import ").strip())
    name = text.removeprefix(".")
    if is_certain and re.fullmatch(r"[^\W\d]\w*", name) and name not in language.keywords:
        return uses.library_uses(name, own, is_method=name != text)
    return uses.mentions(text)
