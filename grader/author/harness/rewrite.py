"""Rewriting a program so that it calls the harness: to count steps, to round, to add noise."""

import ast
import itertools
from types import CodeType

_ROUNDING_NAMES = {
    *("round", "format", "quantize", "around", "rint", "to_integral", "to_integral_value")
}
_FLOORS = {"int", "floor", "trunc"}
_HALVES = {"0.5", "1 / 2", "Fraction(1, 2)", "Fraction('0.5')", "Decimal('0.5')", "Decimal(0.5)"}
_INEXACT_FUNCTIONS = {
    *("sqrt", "cbrt", "pow", "exp", "log", "log2", "log10", "hypot", "dist", "norm", "dot"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "degrees", "radians"),
    *("fsum", "prod", "mean", "fmean", "average", "std", "var", "stdev", "pstdev", "variance"),
}
_OPERATORS: dict[type[ast.operator], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
}
_COMPARISONS: dict[type[ast.cmpop], str] = {
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
}


def compile_counting_steps(tree: ast.Module, file_name: str) -> CodeType:
    """A step is one turn of a loop, or one call of the program's own functions."""
    nodes = _nodes_of(tree)
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        if isinstance(node, ast.For | ast.comprehension):
            node.iter = _call("_steps", node.iter, node.iter)
        elif isinstance(node, ast.While):
            node.test = _after_step(node.test)
        elif isinstance(node, ast.Call) and called_name(node) in own:
            node.func = _after_step(node.func)
    return compile(tree, file_name, "exec")


def _nodes_of(tree: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, which would take longer than compiling the program."""
    nodes = [tree]
    for node in nodes:
        for value in vars(node).values():
            if type(value) is list:
                nodes += [item for item in value if isinstance(item, ast.AST)]
            elif isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def called_name(node: ast.Call) -> str:
    """`floor`, for both `floor(x)` and `math.floor(x)`."""
    return str(getattr(node.func, "id", None) or getattr(node.func, "attr", ""))


def _call(hook: str, place: ast.AST, *arguments: ast.expr | str | int) -> ast.Call:
    owner, _, attribute = hook.partition(".")
    function: ast.expr = ast.copy_location(ast.Name(owner, ast.Load()), place)
    if attribute:
        function = ast.copy_location(ast.Attribute(function, attribute, ast.Load()), place)
    values = [
        item if isinstance(item, ast.expr) else ast.copy_location(ast.Constant(item), place)
        for item in arguments
    ]
    return ast.copy_location(ast.Call(function, values, []), place)


def _after_step(node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.And(), [_call("_step", node), node]), node)


def hook_branches(tree: ast.Module) -> list[tuple[int, str]]:
    """Report each decision as `_branch(position, outcome)`; return their lines and conditions."""
    decisions: list[tuple[int, str]] = []

    def hooked(test: ast.expr) -> ast.expr:
        condition = ast.unparse(test)
        if isinstance(test, ast.Constant) or "__name__" in condition:
            return test
        decisions.append((test.lineno, condition))
        return _call("_branch", test, len(decisions) - 1, test)

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            node.test = hooked(node.test)
        elif isinstance(node, ast.comprehension):
            node.ifs = [hooked(test) for test in node.ifs]
    return decisions


class HookComparisons(ast.NodeTransformer):
    """Reports each comparison of two values as `_compare(position, name, left, right)`."""

    def __init__(self) -> None:
        self._positions = itertools.count()

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        sides = [node.left, *node.comparators]
        names = [_COMPARISONS.get(type(op), "") for op in node.ops]
        if not (all(names) and all(isinstance(side, ast.Name) for side in sides[1:-1])):
            return node
        links: list[ast.expr] = [
            _call("_compare", node, next(self._positions), name, *pair)
            for name, pair in zip(names, itertools.pairwise(sides), strict=True)
        ]
        return ast.copy_location(ast.BoolOp(ast.And(), links), node) if links[1:] else links[0]


class HookRounding(ast.NodeTransformer):
    """Finds library roundings, and those written by hand with a half, a floor or a remainder."""

    def __init__(self, tree: ast.Module) -> None:
        self._remainders = _remainder_names(tree)
        self._floors = 0

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        self.generic_visit(node)
        if node.format_spec and node.conversion == -1:
            node.value = _call("_rounding.format", node, node.value, node.format_spec)
            node.format_spec = None
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._wrapped(node, node.id)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        return self._wrapped(node, node.attr)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_floor = called_name(node) in _FLOORS
        self._floors += is_floor
        self.generic_visit(node)
        self._floors -= is_floor
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        is_quotient = _is_half_up_quotient(node)
        side = self._side_rounded_by_half(node)
        self.generic_visit(node)
        if is_quotient:
            return _call("_rounding.half_up_quotient", node, node.left, node.right)
        if side:
            setattr(node, side, _call("_rounding.adjust", node, getattr(node, side)))
        if isinstance(node.op, ast.Mod) and not _is_number(node.right):
            return _call("_rounding.percent", node, node.left, node.right)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        half = _half_of(node.left)
        is_rest = half is not None and (half in self._remainders or " % " in half)
        self.generic_visit(node)
        if is_rest and isinstance(node.comparators[0], ast.Name | ast.Attribute):
            node.left = _call("_rounding.doubled_rest", node, node.left, node.comparators[0])
        return node

    def _wrapped(self, node: ast.Name | ast.Attribute, name: str) -> ast.AST:
        is_used = name in _ROUNDING_NAMES and isinstance(node.ctx, ast.Load)
        return _call("_rounding.wrap", node, node) if is_used else node

    def _side_rounded_by_half(self, node: ast.BinOp) -> str | None:
        if isinstance(node.op, ast.Add):
            for side, value, half in (
                ("left", node.left, node.right),
                ("right", node.right, node.left),
            ):
                is_scaled = isinstance(value, ast.BinOp) and not isinstance(value.op, ast.Add)
                is_half = ast.unparse(half) in _HALVES or "half" in getattr(half, "id", "").lower()
                if is_half and (self._floors or is_scaled):
                    return side
        return None


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float)


def _half_of(node: ast.expr) -> str | None:
    """`x`, of `2 * x` or `x * 2`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        factors = [ast.unparse(node.left), ast.unparse(node.right)]
        if "2" in factors:
            return factors[1 - factors.index("2")]
    return None


def _is_half_up_quotient(node: ast.BinOp) -> bool:
    """`(a + b) // (2 * b)`, `(a + b // 2) // b` or `(a + 50) // 100`."""
    top = node.left
    if not (isinstance(node.op, ast.FloorDiv) and isinstance(top, ast.BinOp)):
        return False
    bottom = ast.unparse(node.right)
    halves = {_half_of(node.right), f"{bottom} // 2", f"({bottom}) // 2"}
    if bottom.isdecimal() and int(bottom) % 10 == 0:
        halves.add(str(int(bottom) // 2))
    return isinstance(top.op, ast.Add) and any(
        ast.unparse(term) in halves for term in (top.left, top.right)
    )


def _remainder_names(tree: ast.Module) -> set[str]:
    assignments = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
    return {
        ast.unparse(node.targets[0]).strip("()").rpartition(", ")[2]
        for node in assignments
        if any(sign in ast.unparse(node.value) for sign in ("divmod(", " % "))
    }


class HookNoise(ast.NodeTransformer):
    def __init__(self) -> None:
        self._places = itertools.count(1)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        name = _OPERATORS.get(type(node.op))
        if not name:
            return node
        return _call("_noise.operate", node, name, node.left, node.right, next(self._places))

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        name = _OPERATORS.get(type(node.op))
        target = ast.unparse(node.target)
        node.value = self.visit(node.value)
        if not name or "(" in target:  # A call in the target must not run twice.
            return node
        old = ast.parse(target, mode="eval").body
        value = _call("_noise.operate", node, f"i{name}", old, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = called_name(node)
        if name == "float":
            return _call("_noise.read", node, *node.args)
        if name == "map" and node.args and getattr(node.args[0], "id", "") == "float":
            node.args[0] = _call("_noise.read", node).func
        if name == "Fraction" and not node.keywords:
            return _call("_noise.fraction", node, *node.args)
        return _call("_noise.computed", node, node) if name in _INEXACT_FUNCTIONS else node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        return node  # A pattern may hold no call.
