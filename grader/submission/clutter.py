"""What tools leave among a student's files, known by the tools' own fixed names."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from grader.languages.known import language_of

if TYPE_CHECKING:
    from grader.submission.entries import Entry

# `. Wu` is not a hidden file, but someone who has a single name.
_CLUTTER = re.compile(
    r"\.(?! ).*|__macosx|__pycache__|node_modules|site-packages|cmakefiles"
    r"|thumbs\.db|desktop\.ini",
    re.IGNORECASE | re.DOTALL,
)
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_ENVIRONMENT_PARTS = frozenset(
    """pyvenv.cfg conda-meta bin scripts lib lib64 libs library dlls include share etc man ssl tools
    compiler_compat""".split()
)
_LEFTOVER = re.compile(
    r"a\.out|tempCodeRunnerFile\..*|#.*#|.*~"
    r"|.*\.(?:bak|orig|tmp|class|jar|o|obj|a|so|dll|lib|exe|pdb|ilk|idb|gch|pch|ipch|pyc)",
    re.IGNORECASE | re.DOTALL,
)
_BUILD_FOLDER = re.compile(r"build|dist|out|target|obj|Debug|Release|x64|cmake-build-.*|.*\.dSYM")


def is_clutter(name: str) -> bool:
    """Whether a file or folder of this name is never a student's work, and is not even listed."""
    return _CLUTTER.fullmatch(name) is not None


def is_leftover(parts: Sequence[str]) -> bool:
    """Whether a compiler or an editor made the file. It counts only if nothing else was sent."""
    return bool(_LEFTOVER.fullmatch(parts[-1])) or any(map(_BUILD_FOLDER.fullmatch, parts[:-1]))


def without_environments(entries: "list[Entry]") -> "list[Entry]":
    """The entries without what belongs to a virtual environment, whatever its folder is called.

    Other files in that folder stay, since students do keep their work there.
    """
    roots = {
        entry.parts[: depth + (part == "venv")]
        for entry in entries
        for depth, part in enumerate(entry.parts)
        if part == "venv" or part in _ENVIRONMENT_MARKS
    }

    def is_inside(parts: tuple[str, ...]) -> bool:
        return any(
            part.lower() in _ENVIRONMENT_PARTS and parts[:depth] in roots
            for depth, part in enumerate(parts)
        )

    return [entry for entry in entries if not is_inside(entry.parts)] if roots else entries


def worth_keeping(entries: "Sequence[Entry]") -> "list[Entry]":
    """One student's files without what was built from them, unless that is all that they sent."""
    kept = [one for one in entries if language_of(one.parts[-1]) or not is_leftover(one.parts)]
    return kept if any(not one.is_folder for one in kept) else list(entries)
