"""How far an input is from meeting a condition, so that a search can tell better from worse.

Each comparison that fails counts between 0 and 1, more as its two sides are further apart.
`and` and `all` add up their parts, while `or` and `any` take the nearest.
"""

import ast
import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from grader.spec.expressions.expression import Expression, Scope, Undefined

Distance = Callable[[Scope], float]


def distance_to(condition: Expression) -> Distance:
    return _distance(condition, condition.parse().body)


def _distance(whole: Expression, node: ast.expr) -> Distance:
    if isinstance(node, ast.BoolOp):
        parts = [_distance(whole, value) for value in node.values]
        combine = math.fsum if isinstance(node.op, ast.And) else min
        return lambda scope: combine([part(scope) for part in parts])
    if isinstance(node, ast.Compare) and len(node.ops) > 1:
        links = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
        pairs: list[ast.expr] = [ast.Compare(left, [op], [right]) for left, op, right in links]
        return _distance(whole, ast.BoolOp(ast.And(), pairs))
    match node:
        case ast.Call(ast.Name("all" | "any" as name), [ast.GeneratorExp(test, loops)]):
            return _measured(whole, ast.ListComp(_with_sides(test), loops), every=name == "all")
    return _measured(whole, ast.List([_with_sides(node)]), every=True)


def _with_sides(test: ast.expr) -> ast.expr:
    """`(test, left, right)` for a comparison, and `(test, 0, 1)` for anything else."""
    sides: list[ast.expr] = [ast.Constant(0), ast.Constant(1)]
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        sides = [test.left, test.comparators[0]]
    return ast.Tuple([test, *sides])


def _measured(whole: Expression, tests: ast.expr, every: bool) -> Distance:
    expression = whole.sibling(ast.unparse(tests))

    def distance(scope: Scope) -> float:
        try:
            gaps = [0.0 if holds else _gap(left, right) for holds, left, right in expression(scope)]
        except Undefined:
            return 2.0
        total = math.fsum(gaps) if every else min(gaps, default=1.0)
        return 2 * total / (1 + total)

    return distance


def _gap(left: Any, right: Any) -> float:
    numbers = int | Decimal | Fraction
    if isinstance(left, numbers) and isinstance(right, numbers):
        apart = math.log(2 + int(1000 * abs(Fraction(left) - Fraction(right))))
    elif isinstance(left, set) and isinstance(right, set):
        apart = 1 + len(left ^ right)
    elif isinstance(left, str | list) and type(left) is type(right):
        apart = 1 + abs(len(left) - len(right)) + sum(map(lambda a, b: a != b, left, right))
    else:
        return 1.0
    return apart / (apart + 20)
