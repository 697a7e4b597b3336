"""Which exercise a file or a folder is named after."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from grader.languages.known import language_of

_COPY_MARK = re.compile(r"\s*\(\d+\)")


def name_key(name: str) -> tuple[str, ...]:
    """Equal for `EP07_03`, `ep7_3` and `EP 7-3`: case, separators and leading zeros are free."""
    parts = re.findall(r"[0-9]+|[^\W0-9_]+", unicodedata.normalize("NFC", name).casefold())
    return tuple(part.lstrip("0") for part in parts)


def fold(text: str) -> str:
    """The text without accents or letter case."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’`´]", "", fold(text)))


def program_name(file_name: str) -> str | None:
    """The name under which to run a file, or None if it is not a program."""
    stem, _, extension = file_name.strip().rpartition(".")
    while extension.lower() == "txt":
        stem, _, extension = stem.rpartition(".")
    name = f"{stem}.{_COPY_MARK.sub('', extension)}"
    return name if stem and language_of(name) else None


def _tokens(name: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _COPY_MARK.sub("", name))
    return name_key(fold(spaced))


def _spelling(name: str) -> str:
    return "".join(words(name))


class Naming:
    """`ep7_3 (1)`, `EP0703` and `ana-EP07_03-final` all name EP07_03."""

    def __init__(self, exercises: Iterable[str]) -> None:
        self._tokens = {name: _tokens(name) for name in exercises}
        self._spellings = {name: _spelling(name) for name in self._tokens}
        self._run_together = {name: name_key(own) for name, own in self._spellings.items()}
        self._longest = 2 * max(map(len, self._tokens), default=0) + len(" (10)")  # As typed.

    def exercises_of(self, name: str) -> list[str]:
        """Several only if the name fits them equally well."""
        return (
            self.spelt_by(name)
            or _mentioned(self._tokens, _tokens(name))
            or _mentioned(self._run_together, _tokens(name))
        )

    def spelt_by(self, name: str) -> list[str]:
        """The exercises whose name this is, with nothing added."""
        if name in self._tokens:
            return [name]
        tokens, spelling = _tokens(name), _spelling(_COPY_MARK.sub("", name))
        return [exercise for exercise, own in self._tokens.items() if own == tokens] or [
            exercise for exercise, own in self._spellings.items() if own == spelling
        ]

    def author_of(self, name: str) -> str:
        """`ana`, of `ana_EP07_03` or `EP07_03-ana`. Any other name stays as it is."""
        if self.spelt_by(name):
            return name
        for gap in re.finditer(r"[-_ .]+", name):
            before, after = name[: gap.start()], name[gap.end() :]
            for author, exercise in ((before, after), (after, before)):
                if len(exercise) <= self._longest and self.spelt_by(exercise) and words(author):
                    return author
        return name


def _mentioned(exercises: Mapping[str, tuple[str, ...]], tokens: tuple[str, ...]) -> list[str]:
    """Those with the longest names, of the exercises whose tokens stand among these."""
    found = {name: own for name, own in exercises.items() if _holds(tokens, own)}
    longest = max(map(len, found.values()), default=0)
    return [name for name, own in found.items() if len(own) == longest]


def _holds(tokens: tuple[str, ...], part: tuple[str, ...]) -> bool:
    return bool(part) and any(
        tokens[start : start + len(part)] == part for start in range(len(tokens))
    )
