"""Small edits of a YAML file that leave the rest of it, comments included, as it was typed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from grader.errors import GraderError
from grader.spec.file.document import plain_key, read_document


def stated(text: str, path: Path) -> dict[str, object]:
    """The top level's values, each as it was typed."""
    data, _ = read_document(text.encode(), path)
    if not isinstance(data, dict | None):
        raise GraderError(f"{path}:1: write this as 'key: value' pairs.")
    return {str(plain_key(key)): value for key, value in (data or {}).items()}


def with_keys(text: str, path: Path, values: Mapping[str, object]) -> str:
    """Set keys of the top level. None removes one."""
    for key, value in values.items():
        data = stated(text, path)
        if data.get(key) == value:
            continue
        line = "" if value is None else f"{key}: {_flow(value)}"
        if pair := _pair(text, key):
            start, end = pair[0].start_mark.index, _end(text, pair[1])
            rest = text[end:] if line else text[end:].removeprefix("\n")
            edited = text[:start] + line + rest
        else:
            edited = text.removesuffix("\n") + "\n" * bool(text) + f"{line}\n"
        text = _checked(edited, path, {**data, key: value})
    return text


def with_example(text: str, path: Path, example: str) -> str:
    """Add an input after those under `examples`."""
    data = stated(text, path)
    known = data.get("examples")
    wanted: object
    if isinstance(known, dict):
        names = (f"example {number}" for number in range(len(known) + 1, 2 * len(known) + 2))
        name = next(name for name in names if name not in known)
        wanted, item = {**known, name: example}, f"{name}: {_flow(example)}"
    else:
        known = known if isinstance(known, list) else [] if known is None else [known]
        wanted, item = [*known, example], f"- {_flow(example)}"
    pair = _pair(text, "examples")
    if not (pair and isinstance(pair[1], yaml.CollectionNode) and not pair[1].flow_style):
        return with_keys(text, path, {"examples": wanted})
    end = f"{text}\n".index("\n", _end(text, pair[1]))
    first_line = text.split("\n")[pair[1].start_mark.line]
    indent = first_line.removesuffix(first_line.lstrip())
    edited = f"{text[:end]}\n{indent}{item}{text[end:]}"
    return _checked(edited, path, {**data, "examples": wanted})


def _pair(text: str, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    root = yaml.compose(text, Loader=yaml.BaseLoader)
    return (
        next((one for one in root.value if plain_key(one[0].value) == key), None) if root else None
    )


def _end(text: str, node: yaml.Node) -> int:
    """Just after the node's last character. A block's own mark lies past any comments."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return len(text[: node.end_mark.index].rstrip("\n "))


def _flow(value: object) -> str:
    is_plain = isinstance(value, str) and re.fullmatch(r"\w(?:[\w /%+.-]|:(?=\w))*(?<! )", value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _checked(edited: str, path: Path, wanted: dict[str, object]) -> str:
    """Where the edit does not mean what it should, as with aliases, the file is written anew."""

    def given(data: dict[str, object]) -> dict[str, object]:
        return {key: value for key, value in data.items() if value is not None}

    with suppress(GraderError):
        if given(stated(edited, path)) == given(wanted):
            return edited
    return yaml.safe_dump(given(wanted), allow_unicode=True, sort_keys=False)
