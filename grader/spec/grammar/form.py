"""A web form, for inputs that always have the same shape."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain

from grader.spec.expressions.expression import NUMERAL, Scope
from grader.spec.expressions.functions import ABSENT
from grader.spec.grammar.cursor import Cursor
from grader.spec.grammar.layout import Check, Group, Guarded, Line, Member
from grader.spec.grammar.node import Node, Piece
from grader.spec.grammar.problem import Invalid, Problem
from grader.spec.grammar.values.choice import Choice
from grader.spec.grammar.values.numbers import Integer, Number, Real
from grader.spec.grammar.values.value import Value
from grader.spec.grammar.values.words import FreeText, Word

Entry = Choice | Number | Word


@dataclass(frozen=True)
class FormField:
    name: str  # `p.x` for the `x` of a line called `p`.
    label: str
    kind: str  # int, decimal, choice, word or text.
    low: str | None = None  # Of the length, for words and text; None if other values decide.
    high: str | None = None
    choices: tuple[str, ...] = ()


class _Varies(Exception):
    pass


class Form:
    """Turns an input into the text of each field, and back."""

    def __init__(self, root: Group) -> None:
        self._root = root
        lines = (dict(_entries(member.node, member.name)) for member in _members(root))
        self._lines = [line for line in lines if line]

    @property
    def fields(self) -> list[list[FormField]]:
        """Line by line."""
        return [[_field(name, node) for name, node in line.items()] for line in self._lines]

    def filled_from(self, text: str) -> dict[str, str]:
        """Each field's text in a valid input."""
        texts = _texts(self._root.read(Cursor(text), {}))
        return dict(zip(chain(*self._lines), texts, strict=True))

    def read(self, typed: Mapping[str, str]) -> tuple[str, list[Problem]]:
        """The input that the fields spell, and the problem of each field that has one.

        Conditions are not checked: ask `Inputs.problem` about the input for those.
        """
        text, problems = "", []
        scope: Scope = {}
        for number, line in enumerate(self._lines, 1):
            spelt = {name: _spelt(node, typed.get(name, "")) for name, node in line.items()}
            text += " ".join(filter(None, spelt.values())) + "\n"
            for name, node in line.items():
                try:
                    scope[node.name] = _parse(node, spelt[name], scope)
                except Invalid as invalid:
                    scope[node.name], invalid.field, invalid.line = ABSENT, name, number
                    problems.append(invalid.as_problem())
        return text, problems


def form_of(root: Group) -> Form | None:
    try:
        form = Form(root)
    except _Varies:
        return None
    return form if form.fields else None


def _members(group: Group) -> list[Member]:
    if any(member.when for member in group.members):
        raise _Varies
    return list(group.members)


def _entries(node: Node, name: str) -> Iterator[tuple[str, Entry]]:
    if isinstance(node, Guarded) or (isinstance(node, Line) and node.separator == " "):
        yield from _entries(node.inner, name)
    elif isinstance(node, Group) and node.separator:
        for member in _members(node):
            yield from _entries(member.node, ".".join(filter(None, (name, member.name))))
    elif isinstance(node, Entry):
        yield name, node
    elif not isinstance(node, Check):
        raise _Varies


def _texts(piece: Piece) -> Iterator[str]:
    if isinstance(piece.node, Value):
        yield piece.node.show(piece.value)
    for part in piece.parts:
        yield from _texts(part)


def _field(name: str, node: Entry) -> FormField:
    label = name if node.label == node.name else node.label
    if isinstance(node, Choice):
        return FormField(name, label, node.kind, choices=tuple(node.values))
    bounds = node.bounds if isinstance(node, Number) else node.length
    low, high = (None if end.names else _shown(end({})) for end in (bounds.low, bounds.high))
    return FormField(name, label, node.kind, low, high)


def _shown(number: int | float) -> str:
    return str(int(number)) if number == int(number) else repr(float(number))


def _spelt(node: Entry, typed: str) -> str:
    """As the input writes it: `70` is `70.0` where decimals have a place."""
    text = typed if isinstance(node, FreeText) and node.padded else typed.strip()
    if isinstance(node, Real) and NUMERAL.fullmatch(text):
        whole, _, fraction = f"{Decimal(text):f}".partition(".")
        fraction = fraction[: node.most] + fraction[node.most :].rstrip("0")
        return f"{whole}.{fraction.ljust(node.fewest, '0')}".rstrip(".")
    return text.zfill(node.digits) if isinstance(node, Integer) and text.isdecimal() else text


def _parse(node: Entry, text: str, scope: Scope) -> object:
    """A range that rests on a value which is not known blames no field."""
    cursor = Cursor("")
    cursor.open(text, " ")
    if "\n" in text or (cursor.left > 1 and not isinstance(node, Choice | FreeText)):
        raise Invalid("several")
    if isinstance(node, Choice):
        if text in node.values or not text:
            return node.parse(cursor, scope)
        raise Invalid("choice", value=text, choices=", ".join(node.values))
    names = (node.bounds if isinstance(node, Number) else node.length).names
    known = {name: scope.get(name, ABSENT) for name in names}
    try:
        return node.parse(cursor, known)
    except Invalid as invalid:
        if invalid.kind in ("range", "length") and any(v is ABSENT for v in known.values()):
            return ABSENT
        raise
