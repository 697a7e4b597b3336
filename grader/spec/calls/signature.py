"""What the reference shows of the functions and classes that students are to write."""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError
from grader.languages.text import text_with_lf

# A call of one of these built-in functions on an object, and the method behind it.
SHOWN_BY = {"len": "__len__", "str": "__str__", "repr": "__repr__", "list": "__iter__"}

Definition = ast.FunctionDef | ast.AsyncFunctionDef


class Parameter(NamedTuple):
    name: str
    annotation: ast.expr | None = None
    is_optional: bool = False
    needs_keyword: bool = False


class Signature(NamedTuple):
    """Of a function or a method. A class has that of its `__init__`, and its methods'."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: bool = True  # Whether it gives a value back, rather than only doing something.
    prints: bool = False
    methods: Mapping[str, "Signature"] | None = None  # None for a function.
    properties: tuple[str, ...] = ()
    has_other_bases: bool = False  # Then it may have members that its file does not show.
    calls: frozenset[str] = frozenset()  # The names that its body uses.


def read_signatures(path: Path) -> dict[str, Signature]:
    """Of each function and class of a Python file, in their order."""
    try:
        body = ast.parse(text_with_lf(path.read_bytes())).body
    except (SyntaxError, ValueError) as error:
        place = f"{path}:{getattr(error, 'lineno', None) or 1}"
        raise GraderError(f"{place}: it does not compile: {error.args[0]}.") from None
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    members = (member for owner in classes.values() for member in owner.body)
    functions = [node for node in (*body, *members) if isinstance(node, Definition)]
    printing = {"print"}
    for _ in functions:
        printing |= {node.name for node in functions if not printing.isdisjoint(_called_by(node))}
    found = {}
    for node in body:
        if isinstance(node, Definition):
            found[node.name] = _signature(node, printing)
        elif isinstance(node, ast.ClassDef):
            found[node.name] = _class_signature(node, classes, printing)
    return found


def _class_signature(
    node: ast.ClassDef, classes: Mapping[str, ast.ClassDef], printing: set[str]
) -> Signature:
    bases = [classes[one.id] for one in node.bases if getattr(one, "id", "") in classes]  # type: ignore[attr-defined]
    members = [member for owner in (*bases, node) for member in owner.body]
    methods = {
        one.name: _signature(one, printing, is_method="staticmethod" not in _decorators(one))
        for one in members
        if isinstance(one, Definition) and not _decorators(one) & {"property", "setter"}
    }
    fields = tuple(  # A dataclass's.
        Parameter(one.target.id, one.annotation, one.value is not None)
        for one in members
        if isinstance(one, ast.AnnAssign) and isinstance(one.target, ast.Name)
    )
    made_by = methods.get("__init__")
    parameters = made_by.parameters if made_by else fields if node.decorator_list else ()
    properties = tuple(
        one.name
        for one in members
        if isinstance(one, Definition) and "property" in _decorators(one)
    )
    return Signature(
        node.name,
        parameters,
        methods=methods,
        properties=properties,
        has_other_bases=bool(node.bases or node.decorator_list),
    )


def _signature(node: Definition, printing: set[str], *, is_method: bool = False) -> Signature:
    arguments = node.args
    plain = [*arguments.posonlyargs, *arguments.args]
    required = len(plain) - len(arguments.defaults)
    parameters = [
        Parameter(one.arg, one.annotation, at >= required) for at, one in enumerate(plain)
    ]
    for one, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        parameters.append(Parameter(one.arg, one.annotation, default is not None, True))
    returns = any(map(_gives_value, _own_nodes(node)))
    prints = not printing.isdisjoint(_called_by(node))
    calls = frozenset(one.id for one in ast.walk(node) if isinstance(one, ast.Name))
    return Signature(node.name, tuple(parameters[is_method:]), returns, prints, calls=calls)


def _gives_value(node: ast.AST) -> bool:
    if isinstance(node, ast.Return) and node.value:
        return not (isinstance(node.value, ast.Constant) and node.value.value is None)
    return isinstance(node, ast.Yield | ast.YieldFrom)


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those of a function's body, without the functions inside it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, Definition | ast.Lambda):
            yield child
            yield from _own_nodes(child)


def _called_by(node: ast.AST) -> Iterator[str]:
    for call in ast.walk(node):
        match call:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name)):
                yield name


def _decorators(node: Definition) -> set[str]:
    return {ast.unparse(one).rpartition(".")[2] for one in node.decorator_list}
