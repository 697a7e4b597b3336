"""The classic mutations: operators, comparisons, constants, bounds, statements and guards."""

import ast
import copy
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, TypeVar

from grader.author.harness.rewrite import called_name
from grader.author.mutants.edit import Topic

# The node to replace, and the code that takes its place.
Change = tuple[ast.expr | ast.stmt, Topic, str]
_Node = TypeVar("_Node", bound=ast.AST)

DECIMAL = re.compile(r"(?<![\w.])\d+\.\d+(?![\w.])")
_FINEST = 3
_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Div, ast.Mod),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr,),
    ast.LShift: (ast.RShift,),
}
_COMPARISONS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE, ast.Gt, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Eq),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_PAIRS = (
    *(("min", "max"), ("any", "all"), ("floor", "ceil"), ("find", "rfind"), ("lstrip", "rstrip")),
    *(("startswith", "endswith"), ("isalpha", "isalnum"), ("bisect_left", "bisect_right")),
)
_OPPOSITES = {**dict(_PAIRS), **{second: first for first, second in _PAIRS}}


def code_with(node: _Node, **fields: Any) -> str:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return ast.unparse(changed)


def operand(node: ast.expr) -> str:
    """Its code, safe to put beside any operator."""
    is_atom = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute | ast.List)
    return ast.unparse(node) if is_atom else f"({ast.unparse(node)})"


def neighbours(number: str) -> list[str]:
    """The numbers just beside a decimal one: in its own last place, and in finer ones."""
    value = Decimal(number)
    own = max(-int(value.normalize().as_tuple().exponent), 1)
    units = (Decimal(1).scaleb(-places) for places in range(own, max(own + 1, _FINEST) + 1))
    return [f"{value + sign * unit:f}" for unit in units for sign in (1, -1)]


def changes(node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.Compare():
            yield from _comparisons(node)
        case ast.BinOp(left, op, right):
            for other in _OPERATORS.get(type(op), ()):
                yield node, Topic.ARITHMETIC, code_with(node, op=other())
            yield from ((node, Topic.ARITHMETIC, ast.unparse(side)) for side in (left, right))
        case ast.BoolOp(op, values):
            flipped = ast.Or() if isinstance(op, ast.And) else ast.And()
            yield node, Topic.CONDITIONS, code_with(node, op=flipped)
            for rest in _without_one(values):
                yield node, Topic.CONDITIONS, code_with(node, values=rest)
        case ast.UnaryOp(_, value):
            yield node, Topic.SIGNS, ast.unparse(value)
        case ast.Constant():
            yield from _constants(node)
        case ast.List(items) | ast.Tuple(items) if len(items) > 1:
            yield from ((node, Topic.ENDS, code_with(node, elts=part)) for part in _cut(items))
        case ast.Subscript(_, ast.Slice(lower, upper)):
            yield from _off_by_one([bound for bound in (lower, upper) if bound])
        case ast.Subscript(_, index) if not isinstance(index, ast.Tuple):
            yield from _off_by_one([index])
        case ast.Call():
            yield from _calls(node)
        case ast.If(test) | ast.IfExp(test) | ast.comprehension(ifs=[test, *_]):
            yield from ((test, Topic.CONDITIONS, fixed) for fixed in ("True", "False"))
        case ast.stmt():
            yield from _statements(node)


def _without_one(items: list[Any]) -> Iterator[list[Any]]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))


def _cut(items: Any) -> tuple[Any, Any]:
    return items[1:], items[:-1]


def _comparisons(node: ast.Compare) -> Iterator[Change]:
    for index, op in enumerate(node.ops):
        for other in _COMPARISONS.get(type(op), ()):
            ops = [*node.ops[:index], other(), *node.ops[index + 1 :]]
            yield node, Topic.BOUNDARIES, code_with(node, ops=ops)


def _constants(node: ast.Constant) -> Iterator[Change]:
    match node.value:
        case bool(value):
            yield node, Topic.CONDITIONS, repr(not value)
        case None:
            yield node, Topic.ZERO, "0"
        case int(value):
            yield from ((node, Topic.BOUNDARIES, repr(value + step)) for step in (1, -1))
        case float(value) if abs(value) < 1e15:
            yield from ((node, Topic.BOUNDARIES, near) for near in neighbours(repr(value)))
        case str(value) if DECIMAL.search(value):
            for found in DECIMAL.finditer(value):
                for near in neighbours(found[0]):
                    changed = value[: found.start()] + near + value[found.end() :]
                    yield node, Topic.BOUNDARIES, repr(changed)
        case str(value) if value.isalpha() and len(set(value)) == len(value) > 1:
            # It may well be a set of letters.
            for rest in (*_without_one(list(value)), [value, chr(ord(value[-1]) + 1)]):
                yield node, Topic.TEXT, repr("".join(rest))
        case str(value) if value:
            yield node, Topic.TEXT, repr(value[1:])


def _off_by_one(bounds: list[ast.expr]) -> Iterator[Change]:
    for bound in bounds:
        if not isinstance(bound, ast.Constant | ast.Starred):
            yield from ((bound, Topic.ENDS, f"{operand(bound)} {sign} 1") for sign in "+-")


def _calls(node: ast.Call) -> Iterator[Change]:
    name = called_name(node)
    if name in _OPPOSITES:
        yield node.func, Topic.ORDER, ast.unparse(node.func).removesuffix(name) + _OPPOSITES[name]
    if name == "range":
        yield from _off_by_one(node.args[:2])
    elif name not in ("format", "print") and len(node.args) > 1:
        first, second, *rest = node.args
        yield node, Topic.ARITHMETIC, code_with(node, args=[second, first, *rest])
    for keywords in _without_one(node.keywords):
        yield node, Topic.STEPS, code_with(node, keywords=keywords)
    if isinstance(node.func, ast.Attribute) and name not in ("join", "split"):
        yield node, Topic.STEPS, ast.unparse(node.func.value)
    for argument in node.args[: 2 if name in ("min", "max") else 1]:
        if name not in ("format", "print", "range") and not isinstance(argument, ast.Starred):
            yield node, Topic.STEPS, ast.unparse(argument)


def _statements(node: ast.stmt) -> Iterator[Change]:
    if isinstance(
        node, ast.Expr | ast.Assign | ast.AugAssign | ast.Return | ast.Break | ast.Continue
    ):
        yield node, Topic.STEPS, "pass"
    if isinstance(node, ast.Break | ast.Continue):
        yield node, Topic.STEPS, "continue" if isinstance(node, ast.Break) else "break"
    if isinstance(node, ast.AugAssign):
        yield node, Topic.REPEATS, f"{ast.unparse(node.target)} = {ast.unparse(node.value)}"
        for other in _OPERATORS.get(type(node.op), ()):
            yield node, Topic.ARITHMETIC, code_with(node, op=other())
