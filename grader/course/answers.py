"""What an answer must be, where that follows from the exercise's drivers and its reference."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from grader.errors import GraderError
from grader.judge.exercise import Rules
from grader.languages.functions import defined_in
from grader.languages.known import LANGUAGES, language_named, language_of
from grader.languages.language import Language
from grader.languages.lexer import code_tokens
from grader.languages.text import text_with_lf
from grader.run.program import Program


def with_what_is_asked(
    rules: Rules, files: Mapping[str, bytes], reference: Program | None, file: Path
) -> Rules:
    """The rules with the languages by their names, and the functions that the drivers call."""
    further = rules.setup.languages
    allowed = []
    for typed in rules.allowed_languages:
        if (language := language_named(typed, further)) is None:
            known = ", ".join(one.name for one in (*LANGUAGES, *further))
            raise GraderError(f"{file}: languages: there is no {typed!r}. Use {known}.")
        allowed.append(language.name)
    driven, called = [], []
    for driver in rules.drivers:
        if driver not in files or (language := language_of(driver, further)) is None:
            raise GraderError(
                f"{file}: driver: there is no program {driver} in reference/{file.stem}/files/. "
                "Put it there."
            )
        driven.append(language.name)
        called.append(_undefined_in(text_with_lf(files[driver]), language))
    targets = rules.targets
    if called and reference:  # Of several drivers, only what all call is asked of every program.
        own = defined_in(text_with_lf(reference.source), reference.language)
        targets = tuple(sorted(own.intersection(*called) - {"main"}))
    names = [name for name in driven if name in (allowed or driven)] or allowed
    return replace(rules, allowed_languages=tuple(names), targets=targets)


def _undefined_in(text: str, language: Language) -> set[str]:
    """With the names in quotes, since a driver may look a function up by `getattr`."""
    names = {token.text.strip("\"'") for token in code_tokens(text, language)}
    return names - defined_in(text, language)
