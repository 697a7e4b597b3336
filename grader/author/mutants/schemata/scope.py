"""The variables in sight and the types of expressions, as far as declarations tell them.

This is only to spare builds: a mutant that is wrongly typed is dropped when the compiler says so.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from tree_sitter import Node

from grader.author.mutants.schemata import syntax
from grader.author.mutants.schemata.syntax import form, part, parts, text


class Kind(Enum):
    """In the order in which arithmetic widens them. A value matches the names of its types."""

    BOOLEAN = r"bool|_Bool|boolean"
    CHARACTER = r"char"
    INTEGER = r"int|long|short|unsigned|size_t|u?int\d+_t|u?ll|Integer|Long"
    REAL = r"float|double|Double"
    TEXT = r"string|String"


NUMERIC = (Kind.CHARACTER, Kind.INTEGER, Kind.REAL)
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
_RESULTS = {
    Kind.INTEGER: """atoi compareTo count indexOf length nextInt nextLong parseInt parseLong size
        strcmp strlen""",
    Kind.REAL: """atof ceil cos exp fabs floor hypot log log2 nextDouble parseDouble parseFloat pow
        sin sqrt""",
    Kind.CHARACTER: "charAt getchar tolower toupper",
    Kind.TEXT: "next nextLine readLine substr substring toLowerCase toUpperCase trim",
}
_RETURNED = {name: kind for kind, names in _RESULTS.items() for name in names.split()}
_CONTAINER = re.compile(r"(?:std::)?(?:vector|deque)\s*<")
_INDIRECT = ("pointer_declarator", "array_declarator")


class Variable(NamedTuple):
    """Or a field, a function's result or a constant."""

    name: str
    type: str = ""  # As declared, for one element. Empty in JavaScript.
    depth: int = 0  # How many subscripts lead to an element.
    value: Node | None = None  # What it is declared with.
    is_final: bool = False
    is_constant: bool = False  # Its value is a literal, and no slot.
    is_counter: bool = False  # It is declared by a loop.

    @property
    def kind(self) -> Kind | None:
        """That of an element."""
        last_word = re.split("[ :]", self.type)[-1]
        return next((kind for kind in Kind if re.fullmatch(kind.value, last_word)), None)


def declared_in(declaration: Node) -> Iterator[Variable]:
    """What a declaration, a parameter, a function or a loop over items declares."""
    spelt = " ".join(text(part(declaration, "type")).split())
    depth = spelt.count("[") + len(_CONTAINER.findall(spelt))
    element = _CONTAINER.sub("", spelt).strip("[]> ")
    modifiers = " ".join(text(each) for each in declaration.children[:3] if each.child_count < 4)
    is_final = re.search(r"\b(?:const|constexpr|final)\b", modifiers) is not None
    declarators = declaration.children_by_field_name("declarator") or [
        each for each in parts(declaration) if each.type == "variable_declarator"
    ]
    for declarator in declarators or [declaration]:
        node, levels = declarator, depth + text(part(declarator, "dimensions")).count("[")
        while inner := _inner_declarator(node):
            node, levels = inner, levels + (node.type in _INDIRECT)
        if node.type in ("identifier", "field_identifier"):
            value = part(declarator, "value") if declarators else None
            yield Variable(text(node), element, levels, value, is_final)


def _inner_declarator(node: Node) -> Node | None:
    if node.type == "reference_declarator":
        return next(iter(parts(node)), None)
    return part(node, "declarator", "name", "left")


@dataclass
class Scope:
    """`members` has the functions and the fields of the whole file, and is shared."""

    members: dict[str, Variable]
    variables: dict[str, Variable] = field(default_factory=dict)

    def inner(self) -> "Scope":
        return replace(self, variables=dict(self.variables))

    def variable_of(self, node: Node | None) -> Variable | None:
        """With the depth that is left after the node's subscripts."""
        match form(node):
            case "identifier":
                return self.variables.get(text(node))
            case "field" if node:
                return self.members.get(text(part(node, "field", "property")))
            case "call" if node:
                return self.members.get(text(syntax.called(node)[0]) + "()")
            case "subscript" if node and (array := self.variable_of(syntax.indexed(node)[0])):
                if array.depth:
                    return array._replace(depth=array.depth - 1)
                return Variable("", "char") if array.kind is Kind.TEXT else None
        return None

    def kind_of(self, node: Node | None) -> Kind | None:
        """None where it is unknown, or neither a number nor a text."""
        if node is None:
            return None
        if (variable := self.variable_of(node)) and variable.type:
            return None if variable.depth else variable.kind
        match form(node):
            case "number":
                return Kind.REAL if re.search(r"\.|^\d+[eE]", text(node)) else Kind.INTEGER
            case "character" | "string" | "boolean" as literal:
                return Kind.TEXT if literal == "string" else Kind[literal.upper()]
            case "cast_expression":
                return Variable("", text(part(node, "type"))).kind
            case "unary" if syntax.operator(node) == "!":
                return Kind.BOOLEAN
            case "brackets" | "unary" | "update" | "ternary":
                return self.kind_of(parts(node)[-1])
            case "assignment":
                return self.kind_of(part(node, "left"))
            case "field":
                return _RETURNED.get(text(part(node, "field", "property")))
            case "call":
                name = text(syntax.called(node)[0])
                if name in ("abs", "min", "max"):
                    return self._widest(syntax.arguments(node))
                return _RETURNED.get(name)
            case "binary":
                if syntax.operator(node) in (*COMPARISONS, "&&", "||"):
                    return Kind.BOOLEAN
                widest = self._widest(parts(node))
                return Kind.INTEGER if widest is Kind.CHARACTER else widest
        return None

    def _widest(self, nodes: list[Node]) -> Kind | None:
        kinds = [self.kind_of(node) for node in nodes]
        if Kind.TEXT in kinds:
            return Kind.TEXT
        return None if None in kinds else next((k for k in reversed(Kind) if k in kinds), None)

    def peers(self, name: str, *, among_fields: bool = False) -> list[Variable]:
        """The variables of the same type, those declared nearest to it first."""
        known = self.members if among_fields else self.variables
        if name not in known:
            return []
        own = known[name]
        names = [
            other
            for other, each in known.items()
            if (each.type, each.depth) == (own.type, own.depth) and not other.endswith("()")
        ]
        place = names.index(name)
        nearest = sorted(range(len(names)), key=lambda at: abs(at - place))
        return [known[names[at]] for at in nearest[1:]]
