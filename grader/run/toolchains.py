"""Finding each language's compiler or interpreter, and what a worker must read for it."""

import os
import shutil
from typing import NamedTuple

from grader.errors import GraderError, MachineError
from grader.languages.known import CPP, JAVA, JAVASCRIPT, PYTHON, C, R
from grader.languages.language import Language
from grader.run import environment

# Every worker can run these. Looking for the others is slower, and waits until one is needed.
_USUAL = (C, CPP, JAVA, JAVASCRIPT, R)


class Workplace(NamedTuple):
    """What one worker is started with. Programs that need the same can share workers."""

    python: str
    hash_seed: int = 0
    tools: tuple[str, ...] = ()  # Beyond the usual ones.
    parts: tuple[str, ...] = ()  # Of their installations, beyond the usual library folders.


class Toolchains:
    def __init__(self, python: str | None) -> None:
        self.python = environment.find_python(python)
        self._is_python_chosen = python is not None
        self._pythons: dict[str, str] = {}
        self._found = {one.tool: _on_path(one.tool) for one in _USUAL}
        self.usual = [*filter(None, self._found.values())]

    def tool(self, language: Language, interpreter: str = "") -> str:
        """The path of the language's tool, or nothing. `interpreter` is the course's Python."""
        if language == PYTHON:
            return self._python(interpreter)
        if language.tool not in self._found:
            self._found[language.tool] = _locate(language)
        return self._found[language.tool]

    def workplace(self, language: Language, interpreter: str, hash_seed: int) -> Workplace:
        """Raises `MachineError` if a tool is missing."""
        tool = self.tool(language, interpreter)
        others = {name: _on_path(name) for name in language.other_tools}
        for name, path in {language.tool: tool, **others}.items():
            if not path:
                raise MachineError(
                    f"{language.name} programs need {name}. Install it, or put it on PATH."
                )
        if language == PYTHON or language in _USUAL:
            return Workplace(tool if language == PYTHON else self.python, hash_seed)
        home = os.path.dirname(os.path.dirname(os.path.realpath(tool)))
        parts = (os.path.normpath(os.path.join(home, part)) for part in language.tool_parts)
        return Workplace(self.python, hash_seed, (tool, *others.values()), tuple(parts))

    def _python(self, interpreter: str) -> str:
        if self._is_python_chosen or not interpreter:
            return self.python
        if interpreter not in self._pythons:
            try:
                self._pythons[interpreter] = environment.find_python(interpreter)
            except GraderError:
                raise MachineError(
                    f"course.yaml names the interpreter {interpreter}, which is not Python 3.10 or "
                    "later on this machine. Mend 'python:' there, or give --python."
                ) from None
        return self._pythons[interpreter]


def _on_path(name: str) -> str:
    path = shutil.which(name)
    return os.path.abspath(path) if path else ""


def _locate(language: Language) -> str:
    """The tool itself, where PATH may have only a version manager's stand-in for it."""
    path = _on_path(language.tool)
    if not (path and language.asks_for_home):
        return path
    import subprocess

    try:
        home = subprocess.check_output([path, *language.asks_for_home], stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return _on_path(os.path.join(os.fsdecode(home.strip()), "bin", language.tool)) or path
