"""What students read, in their language. The `str.format` templates are in `locales/`."""

import os
import re
from collections.abc import Mapping, Sequence
from importlib import import_module

from grader.errors import GraderError
from grader.judge.result import Diagnosis

LOCALES = ("en", "pt", "it", "es", "fr")  # Each is a folder in `locales`.
DEFAULT_LOCALE = "en"
# The sentence that follows a diagnosis which has this detail.
_EXAMPLES = {
    "expected": "example.difference",
    "line": "example.line",
    "subject": "example.subject",
    "index": "example.index",
    "used": "example.used",
}
# One of the names that a case's title joins with commas, without the number that ends it.
_NAME_PART = re.compile(r"(?:^|(?<=, ))[a-z]+(?: [a-z]+)*(?=(?: \d+)?(?:, |$))")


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


def templates_in(locale: str, topic: str) -> Mapping[str, str]:
    templates: Mapping[str, str] = import_module(f"grader.report.locales.{locale}.{topic}").MESSAGES
    return templates


class Messages:
    """`say = Messages("pt")`, then `say("total", passed=3, count=5)`.

    `topics` are loaded at once. Any other is loaded by the first key that starts with its name.
    """

    def __init__(self, locale: str = DEFAULT_LOCALE, *topics: str) -> None:
        self.locale = locale
        self._templates: dict[str, str] = {}
        for topic in ("result", *topics):
            self._templates.update(templates_in(locale, topic))

    def __call__(self, key: str, /, **details: object) -> str:
        if key not in self._templates:
            self._templates.update(templates_in(self.locale, key.partition(".")[0]))
        return self._templates[key].format_map(details)

    def case_name(self, name: str) -> str:
        """A case's name, with what the generator wrote in this language, and the rest as it is."""
        if self.locale == DEFAULT_LOCALE:
            return name
        keys = {words: key for key, words in templates_in(DEFAULT_LOCALE, "name").items()}
        return _NAME_PART.sub(
            lambda part: self(keys[part[0]]) if part[0] in keys else part[0], name
        )

    def describe(self, diagnosis: Diagnosis, lines: Sequence[int] = ()) -> str:
        """The diagnosis in words. `lines` are all those that it holds for, if there are several.

        It is plain text, with details from the student's program, so escape it like any other.
        """
        details = dict(diagnosis.details)
        try:
            if "change" in details:
                details["change"] = self(f"change.{details['change']}")
            parts = [self(f"diagnosis.{diagnosis.kind}", **details)]
        except KeyError:  # A kind of an earlier release.
            return diagnosis.stored_text
        if len(lines) > 1:
            parts.insert(0, self("place.lines", numbers=", ".join(map(str, sorted(lines)))))
        elif diagnosis.line:
            key = "place.file" if "file" in details else "place.line"
            parts.insert(0, self(key, number=diagnosis.line, file=details.get("file")))
        parts += [self(key, **details) for name, key in _EXAMPLES.items() if name in details]
        return " ".join(parts)
