"""From a described value to Python code, and from that code back to the description's text."""

import ast
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from grader.spec.file.description import Part

_CONSTANTS = {"true": "True", "false": "False", "none": "None"}
_KINDS = {
    "sequence": "list",
    "iterable": "list",
    "mapping": "dict",
    "counter": "dict",
    "ndarray": "array",
}


def kind_of(annotation: ast.expr | None) -> tuple[str, list[ast.expr]]:
    """An annotation's type in lower case, and its arguments: `("list", [int])`."""
    match annotation:
        case ast.Constant(str(text)):
            return kind_of(ast.parse(text, mode="eval").body)
        case ast.BinOp(left, ast.BitOr()):
            return kind_of(left)
        case ast.Subscript(outer, inner):
            arguments = inner.elts if isinstance(inner, ast.Tuple) else [inner]
            kind = kind_of(outer)[0]
            return kind_of(arguments[0]) if kind in ("optional", "union") else (kind, arguments)
        case ast.Name(name) | ast.Attribute(attr=name):
            return _KINDS.get(name.lower(), name.lower()), []
    return "", []


def literal(value: Any, annotation: ast.expr | None = None) -> str:
    """A list for `count` and `repeat`, and a tuple for `line`, unless the annotation differs."""
    kind, inner = kind_of(annotation)
    if not isinstance(value, list | dict):
        return _scalar(value, kind)
    if kind == "dict" and isinstance(value, dict):
        pairs = (f"{name!r}: {literal(item, _at(inner, 1))}" for name, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if kind == "dict":
        return "{" + ", ".join(_pair(list(row), inner) for row in value) + "}"
    if kind == "str":
        return repr("".join(map(str, value)))
    if kind == "array":
        return f"np.array({literal(_as_lists(value))})"
    is_row = kind == "tuple" and not any(getattr(one, "value", None) is ... for one in inner)
    items = ", ".join(literal(item, _at(inner, at * is_row)) for at, item in enumerate(value))
    if kind in ("set", "frozenset"):
        return f"{kind}([{items}])" if kind == "frozenset" or not items else "{" + items + "}"
    if kind == "tuple" or (isinstance(value, dict) and kind != "list"):
        return f"({items}{',' * (len(value) == 1)})"
    return f"[{items}]"


def _pair(row: list[Any], annotations: Sequence[ast.expr]) -> str:
    key, value = row
    return f"{literal(key, _at(annotations, 0))}: {literal(value, _at(annotations, 1))}"


def _at(annotations: Sequence[ast.expr], position: int) -> ast.expr | None:
    return annotations[position] if position < len(annotations) else None


def _as_lists(value: Any) -> Any:
    return list(map(_as_lists, value)) if isinstance(value, list | dict) else value


def _scalar(value: Any, kind: str) -> str:
    if kind == "str":
        return repr(str(value))
    if isinstance(value, str):
        is_constant = value in _CONSTANTS.values() or (kind == "bool" and value in _CONSTANTS)
        return _CONSTANTS[value.lower()] if is_constant else repr(value)
    if kind == "bool":
        return repr(bool(value))
    return repr(value if isinstance(value, int) and kind != "float" else float(value))


def plain_value(node: ast.expr) -> Any:
    """What a literal holds, with every collection as a list in the order written."""
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return list(map(plain_value, items))
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            return _Pairs([plain_value(key or item), plain_value(item)] for key, item in pairs)
        case ast.Call(args=arguments):
            return plain_value(arguments[0]) if arguments else []
    return ast.literal_eval(node)


class _Pairs(list[list[Any]]):
    """A dictionary's items."""


def described_lines(part: Part, value: Any) -> str:
    """The lines that describe a value. Raises `ValueError` or `TypeError` if it does not fit."""
    if part.repeat is None:
        return _item_lines(part, value)
    ending = f"{part.until}\n" if isinstance(part.until, str) else ""
    return "".join(_item_lines(part, item) for item in value) + ending


def _item_lines(part: Part, value: Any) -> str:
    if part.either and not part.count:
        return described_lines(_alternative(part.either, value), value)
    if part.lines is None:
        return _line(part, value, " ") + "\n"
    rest, lines = list(_fields_of(value)), ""
    for step in part.lines:
        fields = {name: field for name, field in step.items() if name != "where"}
        own, rest = rest[: len(fields)], rest[len(fields) :]
        if len(fields) == 1:
            lines += described_lines(*fields.values(), *own)
        elif fields:
            lines += _row(fields, own, " ") + "\n"
    return lines


def _line(part: Part, value: Any, separator: str) -> str:
    separator = part.separator or separator
    if part.count:
        return separator.join(_single(part, item, separator) for item in value)
    return _single(part, value, separator)


def _single(part: Part, value: Any, separator: str) -> str:
    if part.line:
        return _row(part.line, _fields_of(value), separator)
    if part.either:
        return _line(_alternative(part.either, value), value, separator)
    if isinstance(value, list):
        raise TypeError(value)
    if isinstance(part.choice, list):
        return next((one for one in part.choice if _is_option(one, value)), str(value))
    if part.decimal:
        whole, _, decimals = f"{Decimal(repr(value)):f}".partition(".")
        decimals = decimals.rstrip("0").ljust(int(part.places[0]) if part.places else 1, "0")
        return f"{whole}.{decimals}".rstrip(".")
    if part.integer and not isinstance(value, str) and value == int(value):
        return f"{int(value):0{part.digits or 1}}"
    return str(value)


def _is_option(option: str, value: Any) -> bool:
    try:
        return bool(option == value or float(option) == value)
    except ValueError:
        return not isinstance(value, str) and option.lower() == str(value).lower()


def _fields_of(value: Any) -> list[Any]:
    return [item for _, item in value] if isinstance(value, _Pairs) else value


def _row(fields: Mapping[str, Part], values: Sequence[Any], separator: str) -> str:
    parts = [part for name, part in fields.items() if name != "where"]
    is_partial = any(part.when for part in parts)
    pairs = zip(parts, values, strict=not is_partial)
    return separator.join(_line(part, value, separator) for part, value in pairs)


def _alternative(parts: Sequence[Part], value: Any) -> Part:
    """The first that has the value's shape, and its command if it starts with one."""
    for part in parts:
        fields = [one for name, one in (part.line or {}).items() if name != "where"]
        if bool(fields or part.count or part.lines) != isinstance(value, list):
            continue
        first, start = (fields[0], value[0]) if fields and value else (part, value)
        options = first.choice if isinstance(first.choice, list) and not first.count else None
        fits = options is None or any(_is_option(one, start) for one in options)
        is_word = isinstance(start, str) and (first.integer or first.decimal)
        if fits and not is_word and (not fields or len(fields) == len(value)):
            return part
    raise ValueError(value)
