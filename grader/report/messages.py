"""What students read, in their language.

A catalogue maps each locale to its `str.format` templates. Other packages pass their own to
`Messages`, on top of the one here.
"""

import os
import re
from collections.abc import Mapping

from grader.errors import GraderError
from grader.judge.result import Diagnosis
from grader.report.catalogues import en, es, fr, it, pt

Catalogue = Mapping[str, Mapping[str, str]]

CATALOGUE: Catalogue = {
    "en": en.MESSAGES,
    "pt": pt.MESSAGES,
    "it": it.MESSAGES,
    "es": es.MESSAGES,
    "fr": fr.MESSAGES,
}
LOCALES = tuple(CATALOGUE)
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


class Messages:
    """`say = Messages("pt")`, then `say("total", passed=3, count=5)`."""

    def __init__(self, locale: str = DEFAULT_LOCALE, *catalogues: Catalogue) -> None:
        self.locale = locale
        self._templates = dict(CATALOGUE[locale])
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
