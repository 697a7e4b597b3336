"""The small changes that can be made to an expression of C, C++, Java or JavaScript."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tree_sitter import Node

from grader.author.mutants.classic import neighbours
from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata import syntax
from grader.author.mutants.schemata.dialects import Dialect
from grader.author.mutants.schemata.scope import COMPARISONS, NUMERIC, Kind, Scope
from grader.author.mutants.schemata.syntax import form, operand, operator, part, parts, text

# The node to replace, and the code that takes its place.
Change = tuple[Node, Topic, str]

_PEERS = 3
_LONGEST_TABLE = 32
_OPERATORS = {
    "+": "-",
    "-": "+",
    "*": "+",
    "/": "* %",
    "%": "/",
    "**": "*",
    "&": "|",
    "|": "& ^",
    "^": "|",
    "<<": ">>",
    ">>": "<<",
}
_COMPARISONS = {
    "<": "<= > !=",
    "<=": "< >= ==",
    ">": ">= < !=",
    ">=": "> <= ==",
    "==": "!= <= >=",
    "!=": "== < >",
    "===": "!== <= >=",
    "!==": "=== < >",
}
_PAIRS = """min max, fmin fmax, floor ceil, find rfind, indexOf lastIndexOf, startsWith endsWith,
    isalpha isalnum, islower isupper, tolower toupper, isLetter isLetterOrDigit, some every,
    toLowerCase toUpperCase, equals equalsIgnoreCase, lower_bound upper_bound, front back,
    min_element max_element, strchr strrchr, shift pop, isLowerCase isUpperCase"""
_OPPOSITES = {a: b for pair in _PAIRS.split(",") for a, b in (pair.split(), pair.split()[::-1])}
# These give back what they were given, a little changed, so the call can be left out.
_ADJUSTING = """abs fabs labs llabs min max fmin fmax floor ceil round trunc sqrt tolower toupper
    toLowerCase toUpperCase trim strip sort reverse filter slice substring substr replace replaceAll
    normalize""".split()
_PRINTING = "printf print println format log puts".split()
_READING = "scanf sscanf fscanf fgets gets getline readFileSync require".split()


@dataclass(frozen=True)
class Site:
    """Where in a program a change is made."""

    dialect: Dialect
    scope: Scope
    places: Sequence[int] = ()  # The numbers of decimals that the program prints.

    def is_number(self, node: Node | None) -> bool:
        """Where nothing is declared, whatever is not plainly something else may be one."""
        kind = self.scope.kind_of(node)
        return kind in NUMERIC or (kind is None and self.dialect.is_untyped)

    def is_real(self, node: Node | None) -> bool:
        return self.scope.kind_of(node) is Kind.REAL or (
            self.dialect.is_untyped and self.is_number(node)
        )

    def rounded(self, node: Node, function: str, places: int) -> str:
        return f"{self.dialect.maths}{function}({operand(node)} * 1e{places}) / 1e{places}"


def changes(node: Node, site: Site) -> Iterator[Change]:
    match form(node):
        case "binary":
            yield from _binary(node, site)
        case "unary" if operator(node) in ("!", "-", "not"):
            topic = Topic.SIGNS if operator(node) == "-" else Topic.CONDITIONS
            yield node, topic, text(parts(node)[-1])
        case "ternary" if condition := part(node, "condition"):
            yield from fixed_outcomes(condition, site)
        case "update":
            yield node, Topic.ARITHMETIC, _with_operator(node, "--" if "++" in text(node) else "++")
        case "assignment":
            yield from _assignment(node, site)
        case "number" | "character" | "string" | "boolean":
            yield from ((node, topic, code) for topic, code in _literals(node))
        case "identifier" | "field":
            yield from _variable(node, site)
        case "subscript":
            yield from _subscript(node, site)
        case "call":
            yield from _call(node, site)


def fixed_outcomes(condition: Node, site: Site) -> Iterator[Change]:
    yield from ((condition, Topic.CONDITIONS, code) for code in site.dialect.booleans)


def off_by_one(node: Node, topic: Topic = Topic.ENDS) -> Iterator[Change]:
    if form(node) not in ("number", "character"):
        yield from ((node, topic, f"{operand(node)} {sign} 1") for sign in "+-")


def is_read_as_value(node: Node, site: Site) -> bool:
    """Whether any expression of its type may stand in its place."""
    parent = node.parent
    match form(parent):
        case "binary" if parent:  # `cin >> x` writes to it.
            return operator(parent) != ">>" or site.is_number(part(parent, "left"))
        case "assignment" if parent:
            return node == part(parent, "right")
        case "arguments":
            return not site.dialect.has_references
    return form(parent) in ("return_statement", "init_declarator", "variable_declarator", "ternary")


def _with_operator(node: Node, new: str) -> str:
    old = part(node, "operator") or next(child for child in node.children if not child.is_named)
    return syntax.spliced(node, old, new)


def magnitude(node: Node) -> str:
    return f"({operand(node)} < 0 ? -{operand(node)} : {operand(node)})"


def _is_pure(node: Node) -> bool:
    """Whether it may be evaluated twice."""
    return all(
        form(each) not in ("call", "update", "assignment") for each in syntax.descendants(node)
    )


def _binary(node: Node, site: Site) -> Iterator[Change]:
    left, right, sign = part(node, "left"), part(node, "right"), operator(node)
    if not (left and right):
        return
    if sign in ("&&", "||"):
        yield (
            node,
            Topic.CONDITIONS,
            f"{operand(left)} {'&&' if sign == '||' else '||'} {operand(right)}",
        )
        yield from ((node, Topic.CONDITIONS, text(side)) for side in (left, right))
    elif sign in COMPARISONS:
        yield from _comparison(node, left, right, site)
    elif sign in _OPERATORS and site.is_number(left) and site.is_number(right):
        yield from _arithmetic(node, left, right, site)
    elif sign == "<<" and site.scope.kind_of(right) is Kind.REAL:  # It is printed.
        yield from _roundings(right, site)


def _comparison(node: Node, left: Node, right: Node, site: Site) -> Iterator[Change]:
    sign, are_numbers = operator(node), site.is_number(left) or site.is_number(right)
    for other in _COMPARISONS[sign].split():
        if are_numbers or {sign, other} == {"==", "!="}:
            yield node, Topic.BOUNDARIES, _with_operator(node, other)
    if not (site.is_number(left) and site.is_number(right)):
        return
    if sign[0] in "=!":
        if text(right) == "0":
            yield node, Topic.ZERO, f"{operand(left)} {'<=' if sign[0] == '=' else '>'} 1"
    elif node.parent and form(node.parent) == "loop":
        yield from off_by_one(right)
    elif _is_pure(node) and form(right) not in ("number", "character"):
        yield node, Topic.SIGNS, f"{magnitude(left)} {sign} {magnitude(right)}"
        yield node, Topic.ZERO, f"{operand(right)} != 0 && {text(node)}"  # Zero as "none so far".


def _arithmetic(node: Node, left: Node, right: Node, site: Site) -> Iterator[Change]:
    sign, kind = operator(node), site.scope.kind_of(node)
    top, bottom = operand(left), operand(right)
    for other in _OPERATORS[sign].split():
        if other != "%" or kind is Kind.INTEGER:
            yield node, Topic.ARITHMETIC, f"{top} {other} {bottom}"
    for side in (left, right):
        if (site.scope.kind_of(side) is Kind.REAL) == (kind is Kind.REAL):
            yield node, Topic.ARITHMETIC, text(side)
    if sign == "%" and _is_pure(left):
        yield node, Topic.SIGNS, f"({text(node)} + {bottom}) % {bottom}"
    if sign == "/" and site.is_real(node):
        yield node, Topic.ARITHMETIC, f"{site.dialect.maths}floor({text(node)})"
        yield from ((node, Topic.ZERO, f"{top} / ({bottom} + {more})") for more in ("1e-9", "1"))
        yield from _early_roundings(node, site)


def _early_roundings(node: Node, site: Site) -> Iterator[Change]:
    yield from ((node, Topic.ROUNDING, site.rounded(node, "round", each)) for each in site.places)


def _roundings(printed: Node, site: Site) -> Iterator[Change]:
    """Cut off, rounded up, rounded twice, or rounded to a place too few."""
    for places in site.places:
        for function, more in ("floor", 0), ("ceil", 0), ("round", 1), ("round", -1):
            yield printed, Topic.ROUNDING, site.rounded(printed, function, places + more)


def _assignment(node: Node, site: Site) -> Iterator[Change]:
    left, right, sign = part(node, "left"), part(node, "right"), operator(node)
    if not (left and right):
        return
    if sign != "=" and (site.is_number(left) or site.scope.kind_of(right) is Kind.TEXT):
        is_narrower = site.scope.kind_of(left) is Kind.CHARACTER
        if not is_narrower:
            yield node, Topic.REPEATS, _with_operator(node, "=")
    if site.is_number(left) and site.is_number(right):
        for other in _OPERATORS.get(sign[:-1], "").split()[:1]:
            yield node, Topic.ARITHMETIC, _with_operator(node, f"{other}=")
        variable = site.scope.variable_of(left)
        if variable and re.fullmatch(r"(?:long ?)+(?:int)?|ll", variable.type):
            yield node, Topic.SIZE, _narrowed(left, sign, right)


def _narrowed(left: Node, sign: str, right: Node) -> str:
    value = text(right) if sign == "=" else f"{text(left)} {sign[:-1]} {operand(right)}"
    return f"{text(left)} = (int)({value})"


def _literals(node: Node) -> Iterator[tuple[Topic, str]]:
    code = text(node)
    if number := re.fullmatch(r"(-?(?:0|[1-9]\d*)(\.\d+)?)([fFlLuUn]*)", code):
        value, fraction, suffix = number.groups()
        beside = neighbours(value)[:4] if fraction else [int(value) + 1, int(value) - 1]
        yield from ((Topic.BOUNDARIES, f"{each}{suffix}") for each in beside)
    elif form(node) == "boolean":
        yield Topic.CONDITIONS, "false" if code == "true" else "true"
    elif form(node) == "character" and len(code) == 3:
        for near in (chr(ord(code[1]) + 1), chr(ord(code[1]) - 1)):
            if near.isprintable() and near not in "'\\":
                yield Topic.TEXT, f"'{near}'"
    elif form(node) == "string" and not re.search(r"[%\\]", word := code[1:-1]) and word:
        is_set = word.isalpha() and len(set(word)) == len(word) > 1  # Perhaps a set of letters.
        for at in range(len(word) if is_set else 1):
            yield Topic.TEXT, code[: at + 1] + code[at + 2 :]


def _variable(node: Node, site: Site) -> Iterator[Change]:
    variable, parent = site.scope.variable_of(node), node.parent
    if not (variable and parent) or parent.type == "call_expression":
        return
    if node in (part(parent, "field"), part(parent, "name")):
        return
    is_value = is_read_as_value(node, site)
    if variable.is_constant and variable.value and (variable.is_final or is_value):
        yield from ((node, topic, code) for topic, code in _literals(variable.value))
    elif is_value and not variable.is_counter and site.is_number(node) and _is_pure(node):
        yield node, Topic.SIGNS, magnitude(node)
    if is_value or form(parent) in ("subscript", "subscript_argument_list"):
        yield from swaps(node, site, _PEERS)


def swaps(node: Node, site: Site, most: int) -> Iterator[Change]:
    """A variable or a field for one that is declared near it, as those get mixed up."""
    name, parent = part(node, "field", "property") or node, node.parent
    variable = site.scope.variable_of(node)
    if not (variable and parent):
        return
    is_index = form(parent) in ("subscript", "subscript_argument_list") and not variable.depth
    may_be_written = not (is_index or is_read_as_value(node, site))
    if variable.depth and form(parent) in ("field", "assignment", "update"):
        return  # An array, a pointer and a vector can all be indexed, and no more.
    if may_be_written and site.dialect.has_booleans and not variable.depth:
        return  # The compiler would miss the variable's first value.
    peers = site.scope.peers(text(name), among_fields=name != node)
    for peer in [each for each in peers if not (may_be_written and each.is_final)][:most]:
        yield node, Topic.ARITHMETIC, syntax.spliced(node, name, peer.name)


def _subscript(node: Node, site: Site) -> Iterator[Change]:
    array, index = syntax.indexed(node)
    if not index or not site.is_number(index):
        return
    yield from off_by_one(index)
    if not (is_read_as_value(node, site) and site.is_number(node) and _is_pure(node)):
        return
    yield node, Topic.SIGNS, magnitude(node)
    table = site.scope.variable_of(array)
    entries = parts(table.value) if table and form(table.value) == "list" else []
    for at in range(len(entries) if 1 < len(entries) <= _LONGEST_TABLE else 0):
        yield node, Topic.BOUNDARIES, f"{text(node)} + ({operand(index)} == {at} ? 1 : 0)"


def _call(node: Node, site: Site) -> Iterator[Change]:
    name_node, receiver = syntax.called(node)
    name, given = text(name_node), syntax.arguments(node)
    is_own = f"{name}()" in site.scope.members
    if (
        name_node
        and name in _OPPOSITES
        and is_own == (f"{_OPPOSITES[name]}()" in site.scope.members)
    ):
        yield node, Topic.ORDER, syntax.spliced(node, name_node, _OPPOSITES[name])
    if name in ("min", "max") and len(given) != 2:  # Of a whole list.
        return
    if name in _ADJUSTING and node.parent and node.parent.type != "expression_statement":
        is_static = receiver is None or text(receiver) in ("Math", "Character")
        kept = given[:2] if is_static else [receiver]
        yield from ((node, Topic.STEPS, text(each)) for each in kept if each)
    if name in ("min", "max", "fmin", "fmax") and given and site.is_number(node):
        yield node, Topic.SIGNS, syntax.spliced(node, given[0], f"0 * {operand(given[0])}")
    if name == "sort" and given and form(given[-1]) == "function":
        yield node, Topic.ORDER, re.sub(r",\s*\)$", ")", syntax.spliced(node, given[-1], ""))
    if name == "toFixed" and receiver:
        yield from _roundings(receiver, site)
    elif name in _PRINTING:
        for each in given:
            yield from _roundings(each, site) if site.scope.kind_of(each) is Kind.REAL else ()
    elif name not in _READING:
        yield from _argument_changes(node, given, site)


def _argument_changes(node: Node, given: list[Node], site: Site) -> Iterator[Change]:
    kinds = [site.scope.kind_of(each) for each in given]
    if len(given) > 1 and kinds[0] == kinds[1] and site.is_number(given[0]):
        first, second = given[:2]
        swapped = syntax.spliced(node, second, text(first)).encode()
        start, end = first.start_byte - node.start_byte, first.end_byte - node.start_byte
        yield (
            node,
            Topic.ARITHMETIC,
            (swapped[:start] + text(second).encode() + swapped[end:]).decode(),
        )
    for each, kind in zip(given, kinds, strict=True):
        if kind is Kind.INTEGER and (form(each) == "binary" or is_read_as_value(each, site)):
            yield from off_by_one(each)
