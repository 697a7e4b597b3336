"""Which exercise a file or a folder is named after."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from grader.languages.known import extension_of, language_of
from grader.languages.language import Language

ONLINE_TEXT = "onlinetext."  # How Moodle's name for it starts.

_OTHER_LANGUAGES = frozenset(
    """.adb .alg .asm .bas .clj .cob .cs .dart .erl .ex .exs .f .f90 .fs .hs .jl .kt .lisp .lua
    .m .ml .pas .php .pl .por .pp .rb .rkt .s .scala .scm .sql .swift .vb""".split()
)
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


def program_name(file_name: str, further: Iterable[Language] = ()) -> str | None:
    """The name under which to run a file, or None if it is not a program."""
    stem, _, extension = file_name.strip().rpartition(".")
    while extension.lower() == "txt":
        stem, _, extension = stem.rpartition(".")
    name = f"{stem}.{_COPY_MARK.sub('', extension)}"
    return name if stem and language_of(name, further) else None


def stem_of(file_name: str) -> str:
    """The part of a file's name that may name an exercise."""
    stem = (program_name(file_name) or file_name).rpartition(".")[0]
    return stem.removesuffix(".ipynb") or file_name


def is_other_language(file_name: str) -> bool:
    """Whether the name is that of a program, in a language that has no record here."""
    return extension_of(file_name) in _OTHER_LANGUAGES


def is_work(file_name: str) -> bool:
    """Whether a file of this name is or may hold a program, be it one that cannot be graded."""
    is_packed = file_name.lower().removesuffix(".txt").endswith((".ipynb", ".zip"))
    return is_packed or bool(program_name(file_name)) or is_other_language(file_name)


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

    @property
    def exercises(self) -> list[str]:
        return list(self._tokens)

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
