"""A first description of a function's or a class's input, from the reference's annotations."""

import ast
from collections.abc import Iterator, Mapping

from grader.spec.calls.literals import kind_of
from grader.spec.calls.signature import Parameter, Signature

_SCALARS = {
    "int": "int: [-100, 100]",
    "float": "decimal: [-100, 100]",
    "str": "word: [1, 10]",
    "bool": "choice: [True, False]",
}
_LISTS = ("list", "set", "frozenset", "array")
_COUNT = "[0, 20]"
HEADING = "# Proposed from the reference's annotations. Change the ranges to the statement's.\n"


def proposed_file(signatures: Mapping[str, Signature], name: str) -> str:
    """The exercise file for the function or class named after the exercise, or else for all."""
    public = {key: one for key, one in signatures.items() if not key.startswith(("_", "test"))}
    public.pop("main", None)
    chosen = [one for key, one in public.items() if key.casefold() == name.casefold()]
    classes = [one for one in public.values() if one.methods is not None]
    helpers = {name for key, one in public.items() for name in one.calls - {key}}
    asked = [one for one in public.values() if one.name not in helpers or _is_annotated(one)]
    chosen = chosen or classes[-1:] or asked
    if not chosen:
        return ""
    parameters = {one.name: one for signature in chosen for one in signature.parameters}
    lines = [
        f"  - {one.name}: {{{_part(one.annotation)}}}{_remark(one)}" for one in parameters.values()
    ]
    if (methods := chosen[0].methods) is not None:
        head = f"class: {chosen[0].name}"
        lines += ["  - calls:", "      repeat: [1, 12]", "      either:", *_calls(methods)]
        lines += [f"        - line: {{method: {name}}}" for name in chosen[0].properties]
    else:
        names = ", ".join(one.name for one in chosen)
        head = f"function: {names if len(chosen) == 1 else f'[{names}]'}"
    return "\n".join([HEADING + head, "input:" if lines else "input: []", *lines, ""])


def _calls(methods: Mapping[str, Signature]) -> Iterator[str]:
    for name, method in methods.items():
        if not name.startswith("_") or name in ("__len__", "__str__"):
            bare = name.strip("_")
            fields = [f"{one.name}: {{{_part(one.annotation)}}}" for one in method.parameters]
            yield f"        - line: {{{', '.join([f'method: {bare}', *fields])}}}"


def _is_annotated(signature: Signature) -> bool:
    return all(parameter.annotation for parameter in signature.parameters)


def _remark(parameter: Parameter) -> str:
    kind = kind_of(parameter.annotation)[0]
    is_known = kind in (*_SCALARS, *_LISTS, "tuple", "dict", "literal")
    return "" if is_known else "  # A guess: the annotation does not say."


def _part(annotation: ast.expr | None, *, is_item: bool = False) -> str:
    kind, inner = kind_of(annotation)
    is_open = any(getattr(one, "value", None) is ... for one in inner) or not inner
    if kind == "literal":
        return f"choice: [{', '.join(map(ast.unparse, inner))}]"
    if kind == "dict":
        key, value = [*inner, None, None][:2]
        key_part = _part(key) if key else _SCALARS["str"]
        return f"repeat: {_COUNT}, line: {{key: {{{key_part}}}, item: {{{_part(value)}}}}}"
    if kind == "tuple" and not is_open:
        fields = (f"x{at}: {{{_part(one)}}}" for at, one in enumerate(inner, 1))
        return f"line: {{{', '.join(fields)}}}"
    if kind in (*_LISTS, "tuple"):
        first = inner[0] if inner and kind != "array" else None
        has_rows = kind_of(first)[0] in _LISTS and not is_item
        return f"{'repeat' if has_rows else 'count'}: {_COUNT}, {_part(first, is_item=True)}"
    return _SCALARS.get(kind, _SCALARS["int"])
