"""The files that a Jupyter notebook's `%%writefile` cells would write."""

import json
import re
from collections.abc import Iterator
from functools import partial

from grader.run.limits import MIB
from grader.submission.entries import MAX_FILES, Entry, Refused, Unreadable

MAX_NOTEBOOK_BYTES = 20 * MIB

_MAGIC = (
    r"([ \t\r]*(#[^\n]*)?\n)*[ \t]*"  # Colab allows comments before it.
    r"%%(writefile|file)[ \t]+(?P<append>(-a|--append)[ \t]+)?(?P<path>[^\r\n]+)(\r\n?|\n|$)"
)


def is_notebook(file_name: str) -> bool:
    return file_name.lower().removesuffix(".txt").endswith(".ipynb")


def written_files(notebook: Entry) -> list[Entry]:
    """As after running the cells in order. The notebook counts as the files' folder."""
    if notebook.size > MAX_NOTEBOOK_BYTES:
        raise Refused(f"{notebook.path} is larger than {MAX_NOTEBOOK_BYTES // MIB} MiB.")
    files: dict[str, bytearray] = {}
    try:
        for cell in _code_cells(notebook.content()):
            if magic := re.match(_MAGIC, cell):
                name = re.split(r"[/\\]", magic["path"].strip().strip("'\""))[-1]
                if not magic["append"] or name not in files:
                    files[name] = bytearray()
                files[name] += cell[magic.end() :].encode(errors="replace")
    except (Unreadable, ValueError, LookupError, TypeError, RecursionError):
        return [Entry(notebook.parts, problem="is not a notebook that can be read")]
    if len(files) > MAX_FILES:
        raise Refused(f"{notebook.path} writes more than {MAX_FILES:,} files.")
    return [
        Entry((*notebook.parts, name), len(code), partial(bytes, code))
        for name, code in files.items()
    ]


def _code_cells(content: bytes) -> Iterator[str]:
    for cell in json.loads(content)["cells"]:
        if cell["cell_type"] == "code":
            yield "".join(cell["source"])
