"""Changes that mend a slip in Python more often than they make a likely one."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise

from grader.author.mutants.classic import Change, code_with, operand
from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata.repairs import MARKS

NUDGE = "1.000000000001"  # Lifts an exact half that floating point stored a little too low.
_COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)
_STARTING_VALUES = ("0", "1", "float('inf')", "float('-inf')")
_TOTALS = ("len", "sum", "min", "max")
_ROUNDING = ("round", "floor", "int", "Decimal", "str", "format")


def changes(node: ast.AST, variables: Sequence[str]) -> Iterator[Change]:
    """`variables` are those of the node's scope."""
    match node:
        case ast.Compare(_, [op], [right]) if isinstance(op, _COMPARISONS):
            yield from ((node, Topic.BOUNDARIES, code_with(node, ops=[o()])) for o in _COMPARISONS)
            yield from _off_by_one(right)
        case ast.BinOp(left, op, right):
            yield from ((node, Topic.ARITHMETIC, code_with(node, op=o())) for o in _OPERATORS)
            yield node, Topic.ARITHMETIC, code_with(node, left=right, right=left)
            yield node, Topic.SIGNS, f"abs({ast.unparse(node)})"
            yield from _off_by_one(node)
            yield from _regroupings(node, left, op, right)
        case ast.Assign([ast.Name(name)], value):
            if isinstance(value, ast.Constant | ast.UnaryOp):
                yield from ((value, Topic.BOUNDARIES, each) for each in _STARTING_VALUES)
            yield node, Topic.ARITHMETIC, f"{name} += {ast.unparse(value)}"
        case ast.Constant(int(number)):
            yield from ((node, Topic.BOUNDARIES, str(number * times)) for times in (10, 100))
            yield from ((node, Topic.BOUNDARIES, name) for name in variables)
        case ast.Constant(str(text)):
            yield node, Topic.TEXT, f"'{MARKS[0]}' + {text!r} + '{MARKS[1]}'"
        case ast.JoinedStr():
            yield node, Topic.TEXT, f"'{MARKS[0]}' + {ast.unparse(node)} + '{MARKS[1]}'"
        case ast.Name(name) if name in variables:
            yield from ((node, Topic.ARITHMETIC, other) for other in variables)
        case ast.FormattedValue(value, format_spec=ast.JoinedStr()):
            yield value, Topic.ROUNDING, f"{operand(value)} * {NUDGE}"
        case ast.Expr(ast.Call(ast.Name("print"))):
            opening, closing = (f"print(end='{mark}')" for mark in MARKS)
            yield node, Topic.TEXT, f"{opening}; {ast.unparse(node)}; {closing}"
            yield node, Topic.STEPS, f"return {ast.unparse(node)[len('print') :]}"
        case ast.Expr(ast.Call() as call):
            yield node, Topic.STEPS, f"return {ast.unparse(call)}"
        case ast.Call():
            yield from _calls(node)
    if isinstance(node, ast.Expr | ast.Assign):
        yield node, Topic.STEPS, f"{ast.unparse(node)}; break"


def _off_by_one(node: ast.expr) -> Iterator[Change]:
    yield from ((node, Topic.ENDS, f"{operand(node)} {sign} 1") for sign in "+-")


def _regroupings(
    node: ast.BinOp, left: ast.expr, op: ast.operator, right: ast.expr
) -> Iterator[Change]:
    """Brackets that were forgotten, as in `a + b / 2` and `a / 2 * b`."""
    if isinstance(right, ast.BinOp):
        yield node, Topic.ARITHMETIC, code_with(right, left=ast.BinOp(left, op, right.left))
    if isinstance(left, ast.BinOp):
        yield node, Topic.ARITHMETIC, code_with(left, right=ast.BinOp(left.right, op, right))


def _calls(node: ast.Call) -> Iterator[Change]:
    code, name = ast.unparse(node), ast.unparse(node.func).rpartition(".")[2]
    if name in ("int", "float"):
        yield node.func, Topic.STEPS, "float" if name == "int" else "int"
    if name in _TOTALS:
        yield from ((node.func, Topic.ARITHMETIC, other) for other in _TOTALS)
    if name != "print" and len(node.args) > 1:
        for dropped in node.args:
            yield (
                node,
                Topic.STEPS,
                code_with(node, args=[a for a in node.args if a is not dropped]),
            )
    if name == "input":
        yield from ((node, Topic.TEXT, f"{each}({code})") for each in ("int", "float"))
        yield from ((node, Topic.TEXT, f"{code}.{each}()") for each in ("lower", "strip"))
    if name == "split":
        yield node, Topic.TEXT, f"list(map(int, {code}))"
        yield node, Topic.TEXT, code_with(node, args=[])
    if name in _ROUNDING and node.args and not isinstance(node.args[0], ast.Starred):
        yield node.args[0], Topic.ROUNDING, f"{operand(node.args[0])} * {NUDGE}"


def indentations(block: ast.stmt | ast.Module) -> Iterator[tuple[ast.stmt, int]]:
    """Statements of one line that could move to another depth, each with its new column."""
    for name in ("body", "orelse"):
        body: list[ast.stmt] = getattr(block, name, [])
        if len(body) > 1 and not isinstance(block, ast.FunctionDef | ast.ClassDef | ast.Module):
            yield body[-1], block.col_offset
        for before, statement in pairwise(body):
            if isinstance(before, ast.For | ast.While | ast.If):
                yield statement, (before.orelse or before.body)[-1].col_offset
