"""Whether a program's code keeps the exercise's rules on the source.

Only what is certain counts against a program: a doubtful use breaks no `forbid`, and meets a
`require`.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

from grader.judge.exercise import Exercise, SourceRule
from grader.judge.result import Diagnosis, Result
from grader.languages.known import PYTHON, is_source, language_of
from grader.languages.language import Language
from grader.languages.lexer import NESTING, code_tokens
from grader.languages.text import text_with_lf
from grader.languages.uses.certain import TokenUses
from grader.languages.uses.code import Code
from grader.languages.uses.possible import may_use
from grader.languages.uses.python import PythonUses
from grader.run.driving.start import needed_code
from grader.run.program import Program

CONSTRUCTS = ("loops", "conditionals", "recursion")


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
    files = {name: Code(text, language) for name, text in _own_sources(program, exercise, entry)}
    possible = files
    if targets and language != PYTHON:
        possible = _without_own_program(files, targets, is_certain=False)
        files = _without_own_program(files, targets, is_certain=True)
    whole = cache(lambda: Code("\n".join(code.text for code in possible.values()), language))
    for rule in exercise.rules.source_rules:
        text = re.sub(r"(?<=\w)\(\)$", "", rule.text)
        kind, details = (text, {}) if text in CONSTRUCTS else ("code", {"code": rule.text})
        if rule.is_required:
            if not may_use(whole(), text):
                yield rule, Diagnosis(f"required_{kind}", details)
        elif place := next(_certain_uses(program, files, text), None):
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


def _without_own_program(
    files: dict[str, Code], targets: Collection[str], *, is_certain: bool
) -> dict[str, Code]:
    """The files with only the functions that the targets surely use, or else that they may use."""
    uses: dict[str, set[str]] = {}
    for code in files.values():
        for function in code.functions:
            uses.setdefault(function.name, set()).update(code.words_in(function))

    def reached(names: Collection[str]) -> set[str]:
        found, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) in uses and name not in found:
                found.add(name)
                waiting += uses[name]
        return found

    unused = (set(uses) if is_certain else reached(["main"])) - reached(targets)
    return {name: code.without(unused) for name, code in files.items()}


def _certain_uses(program: Program, files: dict[str, Code], rule: str) -> Iterator[tuple[str, int]]:
    """The first line of a use in each file that has one."""
    for name, code in files.items():
        others = {other: files[other] for other in files.keys() - {name}}
        uses: PythonUses | TokenUses = TokenUses(code, list(others.values()))
        if code.language == PYTHON:
            own = {one.name for other in others.values() for one in other.functions}
            uses = PythonUses(code.source, own | {re.split("[./]", path)[0] for path in others})
        if rule in CONSTRUCTS:
            lines = getattr(uses, rule)()
        elif rule.startswith("import "):
            lines = uses.imports(rule.removeprefix("import "))
        elif re.fullmatch(r"\.?[^\W\d][\w.]*", rule) and rule not in code.language.keywords:
            lines = uses.name(rule)
        else:
            lines = (code.tokens[at].line for at in code.mentions(rule))
        yield from ((name, line) for line in sorted(lines)[:1])
