"""What students read, in their language.

A catalogue maps each locale to its `str.format` templates. Other packages pass their own to
`Messages`, on top of the templates here.
"""

import os
import re
from collections.abc import Mapping
from importlib import import_module

from grader.errors import GraderError
from grader.judge.result import Diagnosis

Catalogue = Mapping[str, Mapping[str, str]]

LOCALES = ("en", "pt", "it", "es", "fr")  # Each is a module in `catalogues`.
DEFAULT_LOCALE = "en"


def choose_locale(option: str | None = None, *preferences: str | None) -> str:
    """The option; else the first known of `PDI_VC_LOCALE`, `preferences` and `VPL_LANG`.

    Forms such as `pt-BR` and `pt_BR.UTF-8` mean `pt`.
    """
    if option and _language(option) not in LOCALES:
        raise GraderError(f"There are no messages in {option!r}. Use one of {', '.join(LOCALES)}.")
    wishes = (option, os.environ.get("PDI_VC_LOCALE"), *preferences, os.environ.get("VPL_LANG"))
    languages = (_language(wish) for wish in wishes if wish)
    return next((language for language in languages if language in LOCALES), DEFAULT_LOCALE)


def _language(locale: str) -> str:
    return re.split("[^a-z]", locale.strip().lower())[0]


def templates_in(locale: str) -> Mapping[str, str]:
    """Only the language in use is imported."""
    templates: Mapping[str, str] = import_module(f"grader.report.catalogues.{locale}").MESSAGES
    return templates


class Messages:
    """`say = Messages("pt")`, then `say("total", passed=3, count=5)`."""

    def __init__(self, locale: str = DEFAULT_LOCALE, *catalogues: Catalogue) -> None:
        self.locale = locale
        self._templates = dict(templates_in(locale))
        for catalogue in catalogues:
            self._templates.update(catalogue[locale])

    def __call__(self, key: str, /, **details: object) -> str:
        return self._templates[key].format_map(details)

    def describe(self, diagnosis: Diagnosis) -> str:
        """Plain text. Its details come from the student's program, so escape it like any other."""
        sentence = self(f"diagnosis.{diagnosis.kind}", **diagnosis.details)
        if "expected" in diagnosis.details:
            return f"{sentence} {self('example.difference', **diagnosis.details)}"
        if "line" in diagnosis.details:
            return f"{sentence} {self('example.line', **diagnosis.details)}"
        return sentence
