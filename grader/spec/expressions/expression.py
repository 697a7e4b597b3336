"""Conditions and bounds: a small part of Python's expression syntax, over the input's names.

The syntax tree is checked and rewritten before it is compiled. What is left has no attribute
access and no built-ins, so an expression reaches only the input's values and `functions.py`.
"""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from decimal import Decimal
from typing import Any

from grader.errors import GraderError
from grader.spec.expressions import functions
from grader.spec.expressions.functions import ABSENT, FUNCTIONS, METHODS, OPERATORS
from grader.spec.file.section import suggestion

Scope = dict[str, Any]
Constant = int | float | str

MAX_STEPS = 20_000_000  # Items that the loops of one evaluation may visit.
NUMERAL = re.compile(r"[+-]?\d+(\.\d+)?")
WORDS = {"true": True, "false": False}
PLAIN_NODES = (
    *(ast.Expression, ast.BoolOp, ast.boolop, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd, ast.IfExp),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
    *(ast.List, ast.Tuple, ast.Set, ast.Subscript, ast.Slice, ast.expr_context),
    *(ast.GeneratorExp, ast.ListComp, ast.SetComp),
)


class Undefined(Exception):
    """A division by zero, an index past the end, the maximum of nothing, and the like."""


class Expression:
    def __init__(self, source: str, place: str, names: Collection[str], fields: Collection[str]):
        """`names` are the values in reach; `fields` may follow a dot."""
        self.source = " ".join(source.split("\n")).strip()
        self.place = place
        self._known = (tuple(names), fields)
        rewriter = _Rewriter(self._error, names, fields)
        try:
            tree = rewriter.rewrite(self.parse())
            self._function = eval(compile(tree, place, "eval"), rewriter.helpers)
        except (RecursionError, MemoryError):
            raise self._error("it is nested too deeply. Split it up.") from None
        self.names = frozenset(rewriter.used)
        self.constants = tuple(rewriter.constants)
        self._loops = rewriter.loops

    def __call__(self, scope: Scope) -> Any:
        try:
            return self._function(scope.get, _step_counter() if self._loops else None)
        except (functions.TooLarge, OverflowError):
            raise self._error("it needs too large a number, or too many steps.") from None
        except (ArithmeticError, LookupError, ValueError):
            raise Undefined from None
        except TypeError as error:
            if "Absent" in str(error):  # A built-in was given a part that this input lacks.
                raise Undefined from None
            raise self._error(f"{error}. Check which names are numbers, text and lists.") from None

    def holds(self, scope: Scope) -> bool:
        """A condition that is undefined does not hold."""
        try:
            return bool(self(scope))
        except Undefined:
            return False

    def sibling(self, source: str) -> "Expression":
        """Another expression over the same names."""
        return Expression(source, self.place, *self._known)

    def parse(self) -> ast.Expression:
        try:
            return ast.parse(_as_python(self.source), mode="eval")
        except (SyntaxError, ValueError):
            raise self._error(
                "this is not an expression. Write it as in Python, with ==, and, or, not, "
                "and 2 * n for a product; quote it if it holds a comma or a bracket."
            ) from None

    def _error(self, message: str) -> GraderError:
        shown = self.source if len(self.source) < 100 else self.source[:100] + "…"
        return GraderError(f"{self.place}: in {shown!r}: {message}")


def _as_python(source: str) -> str:
    """Outside quotes, a statement's `10^9` is a power and its `010` is ten."""
    pattern = r"""("[^"]*"|'[^']*')|(\^)|(?<![\w.])0+(?=\d)"""
    return re.sub(pattern, lambda found: found[1] or ("**" if found[2] else ""), source)


def _step_counter() -> Callable[[Iterable[Any]], Iterator[Any]]:
    left = MAX_STEPS

    def counted(items: Iterable[Any]) -> Iterator[Any]:
        nonlocal left
        items = items if isinstance(items, Collection) else list(items)
        left -= len(items)
        if left < 0:
            raise functions.TooLarge
        return iter(items)

    return counted


class _Rewriter(ast.NodeTransformer):
    def __init__(
        self, error: Callable[[str], GraderError], names: Collection[str], fields: Collection[str]
    ) -> None:
        self.error, self.names, self.fields = error, names, fields
        self.helpers: dict[str, Any] = {"__builtins__": {}}
        self.used: set[str] = set()
        self.constants: list[Constant] = []
        self.loop_names: list[str] = []
        self.loops = False

    def rewrite(self, tree: ast.Expression) -> ast.Expression:
        function = ast.parse("lambda _get, _counted: 0", mode="eval")
        assert isinstance(function.body, ast.Lambda)
        function.body.body = self.visit(tree.body)
        return ast.fix_missing_locations(function)

    def helper(self, value: object) -> ast.expr:
        name = f"_{len(self.helpers)}"
        self.helpers[name] = value
        return ast.Name(name, ast.Load())

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, PLAIN_NODES):
            hint = "Use == or != to compare." if isinstance(node, ast.cmpop) else "Leave it out."
            raise self.error(f"{ast.unparse(node) or 'is'!r} is not allowed here. {hint}")
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        value = node.value
        if not isinstance(value, int | float | str) or value == float("inf"):
            return self.generic_visit(node)
        if not isinstance(value, bool):
            self.constants.append(value)
        if isinstance(value, float):
            number = Decimal(repr(value))
            return self.helper(int(number) if value.is_integer() else number)
        return self.helper(value)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.loop_names:
            return ast.Name(f"each_{node.id}", node.ctx)
        if node.id in self.names:
            self.used.add(node.id)
            return _call(ast.Name("_get", ast.Load()), ast.Constant(node.id), self.helper(ABSENT))
        if node.id in WORDS:
            return self.helper(WORDS[node.id])
        advice = suggestion(node.id, [*self.names, *self.loop_names])
        if node.id in self.fields:
            advice = f"It comes later, or belongs to a row: write ROW.{node.id}."
        raise self.error(f"unknown name {node.id!r}. {advice} Text needs quotes.")

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if node.attr not in self.fields:
            raise self.error(
                f"no field is called {node.attr!r}. {suggestion(node.attr, self.fields)}"
            )
        return _call(self.helper(functions.field), self.visit(node.value), ast.Constant(node.attr))

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        operation = OPERATORS.get(type(node.op).__name__)
        if operation is None:
            return self.generic_visit(node)
        return _call(self.helper(operation), self.visit(node.left), self.visit(node.right))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        callee = node.func
        if node.keywords:
            raise self.error("functions take no NAME=VALUE arguments here.")
        if isinstance(callee, ast.Name) and callee.id in FUNCTIONS:
            function = self.helper(FUNCTIONS[callee.id])
        elif isinstance(callee, ast.Attribute) and callee.attr in METHODS:
            owner = self.visit(callee.value)
            function = _call(self.helper(functions.method), owner, ast.Constant(callee.attr))
        else:
            name = ast.unparse(callee).rpartition(".")[2]
            known = sorted(METHODS if isinstance(callee, ast.Attribute) else FUNCTIONS)
            raise self.error(f"unknown function {name!r}. {suggestion(name, known)}")
        return _call(function, *map(self.visit, node.args))

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.expr:
        outer = len(self.loop_names)
        self.loops = True
        for loop in node.generators:
            loop.iter = _call(ast.Name("_counted", ast.Load()), self.visit(loop.iter))
            targets = list(ast.walk(loop.target))
            if loop.is_async or any(isinstance(t, ast.Attribute | ast.Subscript) for t in targets):
                raise self.error("write a loop as 'for NAME in LIST'.")
            self.loop_names += [target.id for target in targets if isinstance(target, ast.Name)]
            loop.target = self.visit(loop.target)
            loop.ifs = [self.visit(test) for test in loop.ifs]
        node.elt = self.visit(node.elt)
        del self.loop_names[outer:]
        return node

    visit_SetComp = visit_GeneratorExp = visit_ListComp


def _call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])
