"""YAML as plain data that remembers its lines.

Every scalar stays the text that was typed. YAML's own guesses would turn the choice `no` into
false, `010` into 8 and `0.10` into 0.1; the models know which keys hold numbers.
"""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from grader.errors import GraderError
from grader.languages.text import text_with_lf

MAX_BYTES = 1024 * 1024
MAX_VALUES = 50_000  # Counting an alias each time it is used.
MAX_DEPTH = 40
NO_BREAK_SPACE = "\xa0"  # Comes with text pasted from a web page, and is meant as a space.
QUOTE_ADVICE = "Check the indentation, and quote any value that holds one of : , [ ] { } # ? * &"

Keys = tuple[str | int, ...]  # The way from the top of the file to one value.


@dataclass
class Places:
    path: Path
    lines: dict[Keys, int] = field(default_factory=dict)

    def of(self, *keys: str | int) -> str:
        """`file:line` of a value, or of the nearest one around it."""
        known: Keys = ()
        for key in keys:
            if (*known, plain_key(key)) in self.lines:
                known = (*known, plain_key(key))
        return f"{self.path}:{self.lines.get(known, 1)}"


def plain_key(key: str | int) -> str | int:
    """`Case weights`, `case-weights` and `case_weights` are one key."""
    return key if isinstance(key, int) else key.lower().replace(" ", "_").replace("-", "_")


def read_document(content: bytes, path: Path) -> tuple[object, Places]:
    if len(content) > MAX_BYTES:
        raise GraderError(f"{path}: an exercise file may hold at most {MAX_BYTES // 1024} KiB.")
    text = text_with_lf(content).replace(NO_BREAK_SPACE, " ")
    try:
        _check_events(text, path)
        root = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise GraderError(_syntax_message(error, path)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise GraderError(
            f"{path}:{line}: YAML does not allow the character {text[error.position]!r}. Delete it."
        ) from None
    reader = _Reader(Places(path))
    return (None if root is None else reader.read(root, ())), reader.places


def _check_events(text: str, path: Path) -> None:
    """What PyYAML has no error for: nesting that exhausts the stack, and impossible escapes."""
    depth, line = 0, 1
    try:
        for event in yaml.parse(text, Loader=yaml.BaseLoader):
            line = event.end_mark.line + 1 if event.end_mark else line
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise GraderError(f"{path}:{line}: this is nested more than {MAX_DEPTH} deep.")
            if isinstance(event, yaml.ScalarEvent):
                event.value.encode()  # Fails for half of a surrogate pair.
    except (ValueError, OverflowError):
        raise GraderError(
            f"{path}:{line}: a \\u or \\U code here names no character. Type the character itself."
        ) from None


def _syntax_message(error: yaml.MarkedYAMLError, path: Path) -> str:
    mark = error.problem_mark
    assert mark is not None
    if "'\\t'" in str(error.problem):
        return f"{path}:{mark.line + 1}: YAML does not allow a tab here. Use spaces."
    start = error.context_mark
    began = (
        f" (in what starts on line {start.line + 1})" if start and start.line < mark.line else ""
    )
    return f"{path}:{mark.line + 1}: {error.problem}{began}.\n{mark.get_snippet()}\n{QUOTE_ADVICE}"


@dataclass
class _Reader:
    places: Places
    values: int = 0

    def read(self, node: yaml.Node, keys: Keys) -> object:
        self.places.lines.setdefault(keys, node.start_mark.line + 1)
        self.values += 1
        if self.values > MAX_VALUES or len(keys) > MAX_DEPTH:
            raise self._error(
                node,
                f"with its aliases spelt out, the file has more than {MAX_VALUES} values "
                f"or is nested more than {MAX_DEPTH} deep. Make it smaller.",
            )
        if node.tag.startswith("!"):
            raise self._error(node, f"YAML takes {node.tag} for a tag. Put the value in quotes.")
        if isinstance(node, yaml.MappingNode):
            return self._read_mapping(node, keys)
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, (*keys, at)) for at, item in enumerate(node.value)]
        assert isinstance(node, yaml.ScalarNode)
        return node.value if node.value or node.style else None

    def _read_mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, object]:
        own: dict[str, object] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, f"a key must be plain text. {QUOTE_ADVICE}")
            if key.value in own:
                raise self._error(key, f"{key.value!r} is given twice. Remove or rename one.")
            inner = (*keys, plain_key(key.value))
            self.places.lines.setdefault(inner, key.start_mark.line + 1)
            own[key.value] = self.read(value, inner)
        shared = own.pop("<<", {})
        if not isinstance(shared, dict):
            raise self._error(node, "'<<' takes one alias of a mapping, as in '<<: *name'.")
        return shared | own

    def _error(self, node: yaml.Node, message: str) -> GraderError:
        return GraderError(f"{self.places.path}:{node.start_mark.line + 1}: {message}")
