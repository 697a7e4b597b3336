"""What choosing a program needs to know of an exercise."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from grader.languages.language import Language


class Asked(NamedTuple):
    name: str
    files: Mapping[str, bytes] = {}  # Those that the exercise gives to every program.
    targets: tuple[str, ...] = ()  # The functions or classes to write, if not a whole program.
    drivers: tuple[str, ...] = ()
    allowed_languages: tuple[str, ...] = ()  # By name. Any, if there are none.
    further_languages: tuple[Language, ...] = ()  # The course's own.

    @property
    def asked(self) -> "Asked":
        return self


class Wanted(Protocol):
    """An `Exercise`, which lies above this layer."""

    @property
    def asked(self) -> Asked: ...
