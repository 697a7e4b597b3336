"""The fields of a web form, for inputs that always have the same shape."""

from grader.spec.base import FormField
from grader.spec.grammar.layout import Check, Group, Guarded, Line
from grader.spec.grammar.node import Node
from grader.spec.grammar.values.choice import Choice
from grader.spec.grammar.values.numbers import Number
from grader.spec.grammar.values.words import Word


class _Varies(Exception):
    pass


def form_of(root: Group) -> list[list[FormField]]:
    try:
        return [line for node in _members(root) if (line := _fields(node))]
    except _Varies:
        return []


def _members(group: Group) -> list[Node]:
    if any(member.when for member in group.members):
        raise _Varies
    return [member.node for member in group.members]


def _fields(node: Node) -> list[FormField]:
    if isinstance(node, Check):
        return []
    if isinstance(node, Guarded) or (isinstance(node, Line) and node.separator == " "):
        return _fields(node.inner)
    if isinstance(node, Group) and node.separator:
        return [field for member in _members(node) for field in _fields(member)]
    if isinstance(node, Choice):
        return [FormField(node.name, node.label, node.kind, choices=tuple(node.values))]
    if not isinstance(node, Number | Word):
        raise _Varies
    bounds = node.bounds if isinstance(node, Number) else node.length
    low, high = (None if end.names else _shown(end({})) for end in (bounds.low, bounds.high))
    return [FormField(node.name, node.label, node.kind, low, high)]


def _shown(number: int | float) -> str:
    return str(int(number)) if number == int(number) else repr(float(number))
