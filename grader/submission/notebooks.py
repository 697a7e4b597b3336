"""The programs in a Jupyter notebook: its ordinary cells, and the files that others write."""

import json
import posixpath
import re
from functools import partial
from typing import Any

from grader.languages.known import LANGUAGES, PYTHON
from grader.languages.language import Language
from grader.languages.lexer import bare_code
from grader.run.limits import MIB
from grader.submission.entries import MAX_FILES, Entry, Refused, Unreadable

MAX_NOTEBOOK_BYTES = 20 * MIB

# Colab allows comments before a cell's magic.
_CELL_MAGIC = r"(?:[ \t\r]*(?:#[^\n]*)?\n)*[ \t]*%%(?P<name>\w+)(?P<line>[^\r\n]*)(?:\r\n?|\n|$)"
_ARGUMENT = r""""[^"]*"|'[^']*'|\S+"""
_APPENDING = {"-a", "--append"}
_RUNNING_MAGICS = ("time", "python", "python3")  # The cell runs as it would without them.
# A magic, a shell command, what is assigned from either, or a request for help.
_FOR_IPYTHON = r"(?P<indent>[ \t]*)(?:(?:[\w, ]+=\s*)?(?:%\w|!(?!=))|\?|[\w.]+\?\??\s*$)"


def is_notebook(file_name: str) -> bool:
    return file_name.lower().removesuffix(".txt").endswith(".ipynb")


def notebook_files(notebook: Entry) -> list[Entry]:
    """Its files as after running the cells in order, with the notebook as their folder.

    The ordinary cells become one more file, which has the notebook's own name and an extension.
    """
    if notebook.size > MAX_NOTEBOOK_BYTES:
        raise Refused(f"{notebook.path} is larger than {MAX_NOTEBOOK_BYTES // MIB} MiB.")
    try:
        document = json.loads(notebook.content())
        cells = ["".join(one["source"]) for one in document["cells"] if one["cell_type"] == "code"]
        kernel = _kernel_language(document)
    except (Unreadable, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return [Entry(notebook.parts, problem="is not a notebook that can be read")]
    files, ordinary = _run(cells)
    if len(files) > MAX_FILES:
        raise Refused(f"{notebook.path} writes more than {MAX_FILES:,} files.")
    entries = [_entry((*notebook.parts, *path.split("/")), files[path]) for path in files]
    if language := next((one for one in LANGUAGES if one.name.lower() == kernel), None):
        code = "\n".join(_without_magics(cell, language) for cell in ordinary) + "\n"
        name = notebook.parts[-1] + language.extensions[0]
        entries += [_entry((*notebook.parts[:-1], name), [code])] if code.strip() else []
    elif any(map(str.strip, ordinary)):
        entries.append(Entry(notebook.parts, problem="is a notebook in another language"))
    return entries


def _kernel_language(document: Any) -> str:
    metadata = document.get("metadata", {})
    named = metadata.get("kernelspec", {}).get("language")
    return str(named or metadata.get("language_info", {}).get("name") or PYTHON.name).lower()


def _run(cells: list[str]) -> tuple[dict[str, list[str]], list[str]]:
    """The pieces of each file that is written, and the cells that run as code."""
    files: dict[str, list[str]] = {}
    ordinary = []
    for cell in cells:
        magic = re.match(_CELL_MAGIC, cell)
        body = cell[magic.end() :] if magic else cell
        if magic is None or magic["name"] in _RUNNING_MAGICS:
            ordinary.append(body)
        elif magic["name"] in ("writefile", "file"):
            words = re.findall(_ARGUMENT, magic["line"])
            if path := _written_path([word for word in words if word not in _APPENDING]):
                if _APPENDING.isdisjoint(words):
                    files[path] = []
                # IPython ends every cell with a line end, so an appended one starts a new line.
                files.setdefault(path, []).append(body.removesuffix("\n") + "\n")
    return files, ordinary


def _written_path(words: list[str]) -> str:
    """The file's path. Of one that leads out of the notebook's folder, only the name."""
    path = posixpath.normpath(" ".join(words).strip("'\"").replace("\\", "/"))
    path = posixpath.basename(path) if re.match(r"/|~|\.\./|\w:", path) else path
    return "" if path in (".", "..") else path


def _without_magics(cell: str, language: Language) -> str:
    """The cell with `pass` for each line that only IPython understands."""
    if language != PYTHON:
        return cell
    lines, depth = cell.split("\n"), 0
    for number, bare in enumerate(bare_code(cell, language).split("\n")):
        is_continued = depth > 0 or (number > 0 and lines[number - 1].endswith("\\"))
        if not is_continued and (magic := re.match(_FOR_IPYTHON, bare)):
            timed = re.match(r"[ \t]*%time[ \t]+(.*)", lines[number])
            lines[number] = magic["indent"] + (timed[1] if timed else "pass")
        else:
            depth += sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))
    return "\n".join(lines)


def _entry(parts: tuple[str, ...], pieces: list[str]) -> Entry:
    content = "".join(pieces).encode(errors="replace")
    return Entry(parts, len(content), partial(bytes, content))
