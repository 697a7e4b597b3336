"""Files as sections of a case's text, so that a `.cases` file can hold them.

An input that comes with a file, or an output with a file that was written, reads like this:

    What is typed, or printed.
    ==> data.txt <==
    What the file holds.
"""

import re
from collections.abc import Collection, Mapping

NOT_WRITTEN = b"(not written)\n"


def heading(name: str) -> str:
    return f"==> {name} <==\n"


def split_sections(text: bytes, names: Collection[str]) -> tuple[bytes, dict[str, bytes]]:
    """What comes before the first heading, and the content of each named file that has one."""
    headings = b"|".join(re.escape(name.encode()) for name in names)
    start, *parts = re.split(rb"(?m)^==> (%b) <==\n" % headings, text) if names else [text]
    return start, {
        name.decode(): content for name, content in zip(parts[::2], parts[1::2], strict=True)
    }


def join_sections(start: bytes, files: Mapping[str, bytes | None]) -> bytes:
    """Blank lines at a section's end count no more than at an output's."""
    if not files:
        return start
    parts = [start]
    for name, content in files.items():
        parts.append(heading(name).encode() + (NOT_WRITTEN if content is None else content))
    return b"".join(part.rstrip() + b"\n" for part in parts if part.strip())
