"""Further changes, which mend a student's slip more often than they make a likely one."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata import rules, syntax
from grader.author.mutants.schemata.rules import Change, Site
from grader.author.mutants.schemata.scope import COMPARISONS, Kind, Variable
from grader.author.mutants.schemata.syntax import form, operand, operator, part, text

# Around what a literal prints, to see which part of the output is its own. Every language has them.
MARKS = ("\x01", "\x02")
_MOST_VARIABLES = 8
_STARTING_VALUES = ("0", "1", "-1", "2147483647", "-2147483647")


def changes(node: Node, site: Site) -> Iterator[Change]:
    match form(node):
        case "binary":
            yield from _binary(node, site)
        case "assignment":
            yield from _assignment(node, site)
        case "number":
            yield from _number(node, site)
        case "string":
            yield from _string(node, site)
        case "identifier" | "field" | "subscript":
            yield from _variable(node, site)
        case "call" if text(name := syntax.called(node)[0]) == "abs" and name:
            if site.dialect.maths == "__builtin_":  # C's own `abs` cuts off the fraction.
                yield node, Topic.ARITHMETIC, syntax.spliced(node, name, "__builtin_fabs")


def integers_in_sight(site: Site) -> list[str]:
    """The variables that hold one number, the last declared first."""
    variables = reversed(site.scope.variables.values())
    numbers = (each for each in variables if each.type in ("int", ""))
    return [each.name for each in numbers if not each.depth][:_MOST_VARIABLES]


def first_values(variable: Variable) -> Iterator[tuple[Topic, str, str]]:
    """Statements to put after a declaration that has no value, as they are shown and written."""
    name = variable.name
    yield Topic.STEPS, f"{name} = 0;", f"__builtin_memset(&{name}, 0, sizeof {name});"
    if not variable.depth:
        yield Topic.STEPS, f"{name} = 1;", f"{name} = 1;"


def is_clearing(code: str) -> bool:
    return code.startswith("__builtin_memset(&")


def _binary(node: Node, site: Site) -> Iterator[Change]:
    left, right, sign = part(node, "left"), part(node, "right"), operator(node)
    if not (left and right and site.is_number(left) and site.is_number(right)):
        return
    if sign in COMPARISONS:
        for other in COMPARISONS[:6]:
            yield node, Topic.BOUNDARIES, f"{text(left)} {other} {text(right)}"
        yield from rules.off_by_one(right, Topic.BOUNDARIES)
        if form(node.parent) == "loop":
            yield from ((right, Topic.ENDS, f"{operand(right)} {step} 2") for step in "+-")
    elif sign in "+-*/%":
        for other in "+-*/":
            yield node, Topic.ARITHMETIC, f"{operand(left)} {other} {operand(right)}"
        yield node, Topic.ARITHMETIC, f"{operand(right)} {sign} {operand(left)}"
        yield from _regroupings(node, left, right)
        if form(node.parent) != "binary":
            yield node, Topic.SIGNS, rules.magnitude(node)
            yield from rules.off_by_one(node, Topic.ARITHMETIC)
        if sign == "/" and site.scope.kind_of(node) is Kind.INTEGER and _flows_to_real(node, site):
            yield node, Topic.ARITHMETIC, f"(double){operand(left)} / {operand(right)}"


def _regroupings(node: Node, left: Node, right: Node) -> Iterator[Change]:
    """Brackets that were forgotten, as in `a + b / 2` and `a / 2 * b`."""
    sign = operator(node)
    if form(right) == "binary" and (first := part(right, "left")):
        yield (
            node,
            Topic.ARITHMETIC,
            syntax.spliced(right, first, f"({text(left)} {sign} {text(first)})"),
        )
    if form(left) == "binary" and (last := part(left, "right")):
        yield (
            node,
            Topic.ARITHMETIC,
            syntax.spliced(left, last, f"({text(last)} {sign} {text(right)})"),
        )


def _flows_to_real(node: Node, site: Site) -> bool:
    """Whether a fraction could stand here, and still compile."""
    while node.parent and form(node.parent) in ("binary", "brackets"):
        node = node.parent
    return form(node.parent) not in ("subscript", "subscript_argument_list") and "%" not in text(
        node
    )


def _assignment(node: Node, site: Site) -> Iterator[Change]:
    left, right = part(node, "left"), part(node, "right")
    if not (left and right and operator(node) == "=" and site.is_number(left)):
        return
    if node.parent and node.parent.type == "expression_statement":
        yield node, Topic.ARITHMETIC, f"{text(left)} += {text(right)}"
    elif form(node.parent) in ("brackets", "binary") and not site.dialect.has_booleans:
        yield node, Topic.BOUNDARIES, f"{text(left)} == {text(right)}"


def _number(node: Node, site: Site) -> Iterator[Change]:
    if not re.fullmatch(r"-?\d+", text(node)):
        return
    value, names = int(text(node)), integers_in_sight(site)
    others = [*names, *map(str, (value + 2, value - 2, value * 10, value * 100))]
    if value > 2:  # It may stand for a size, and suit the example alone.
        others += [f"{name} {sign} 1" for name in names[-2:] for sign in "+-"]
    if form(node.parent) in ("assignment", "init_declarator", "variable_declarator"):
        others += _STARTING_VALUES
    yield from ((node, Topic.BOUNDARIES, other) for other in others)


def _string(node: Node, site: Site) -> Iterator[Change]:
    """A line break or a space more or less at the end, or a conversion of another type."""
    code = text(node)
    body, quote = code[:-1], code[-1]
    bare = re.sub(r"(?:\\n| )$", "", body)
    for changed in dict.fromkeys((bare, f"{bare}\\n", f"{bare} ", f"{body}\\n")):
        yield node, Topic.TEXT, changed + quote
    yield node, Topic.TEXT, f"{quote}{MARKS[0]}{code[1:-1]}{MARKS[1]}{quote}"
    for found in re.finditer(r"%[.\d]*(l*[df])", code):
        for other in ("d", "lld") if "d" in found[1] else ("f", "lf"):
            yield node, Topic.TEXT, code[: found.start(1)] + other + code[found.end() :]


def _variable(node: Node, site: Site) -> Iterator[Change]:
    parent = node.parent
    if not (parent and site.scope.variable_of(node)) or parent.type == "call_expression":
        return
    if form(node) != "subscript" and node not in (part(parent, "field"), part(parent, "name")):
        yield from rules.swaps(node, site, _MOST_VARIABLES)
    if rules.is_read_as_value(node, site) and site.is_number(node):
        yield from rules.off_by_one(node, Topic.ARITHMETIC)
    if form(node) == "subscript":
        array, index = syntax.indexed(node)
        if array and index and form(array) == "subscript" and (row := syntax.indexed(array)[1]):
            yield node, Topic.ENDS, f"{syntax.spliced(array, row, text(index))}[{text(row)}]"
