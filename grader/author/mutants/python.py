"""Mutants of a Python program: applying the rules at each node of its syntax tree."""

import ast
import itertools
from collections.abc import Iterator, Sequence

from grader.author.mutants import classic, learners
from grader.author.mutants.edit import Edit, Topic

_PEERS = 3
_CONVERSIONS = {ord("s"): "str", ord("r"): "repr", ord("a"): "ascii"}


def python_edits(
    source: bytes, places: Sequence[int] = (), texts: Sequence[str] = ()
) -> list[Edit]:
    """`places` are the decimals that the program prints, and `texts` some inputs that it reads."""
    original = ast.fix_missing_locations(_Plain().visit(ast.parse(source)))
    text = ast.unparse(original).encode()
    tree = ast.parse(text)
    lines = {
        statement: twin.lineno
        for statement, twin in zip(_statements(tree), _statements(original), strict=True)
    }
    starts = [0, *itertools.accumulate(map(len, text.splitlines(keepends=True)))]
    edits: dict[bytes, Edit] = {}
    for statement, (node, topic, code) in _changes(tree, places, learners.InputSurvey.of(texts)):
        assert node.end_lineno and node.end_col_offset is not None
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[node.end_lineno - 1] + node.end_col_offset
        before = text[start:end].decode()
        spliced = f"({code})" if isinstance(node, ast.expr) else code
        changed = text[:start] + spliced.encode() + text[end:]
        if code != before:
            edits.setdefault(changed, Edit(topic, lines[statement], before, code, changed))
    return list(edits.values())


class _Plain(ast.NodeTransformer):
    """Drops what does not run, and spells out f-strings, whose parts have no sure position."""

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        parts: list[ast.expr] = [self.visit(part) for part in node.values]
        if len(parts) == 1:
            return ast.copy_location(parts[0], node)
        join = ast.Attribute(ast.Constant(""), "join", ast.Load())
        return ast.Call(join, [ast.List(parts, ast.Load())], [])

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        self.generic_visit(node)
        value = node.value
        if name := _CONVERSIONS.get(node.conversion):
            value = ast.Call(ast.Name(name, ast.Load()), [value], [])
        spec = [node.format_spec] if node.format_spec else []
        return ast.Call(ast.Name("format", ast.Load()), [value, *spec], [])

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _changes(
    tree: ast.Module, places: Sequence[int], survey: learners.InputSurvey
) -> Iterator[tuple[ast.stmt, classic.Change]]:
    for statement, node, variables in _nodes(tree, tree.body[0] if tree.body else ast.Pass(), []):
        found = (
            *learners.changes(node),
            *learners.early_roundings(node, places),
            *learners.misreadings(node, survey),
            *classic.changes(node),
            *_swaps(node, variables),
        )
        for change in found:
            yield statement, change


def _nodes(
    node: ast.AST, statement: ast.stmt, variables: list[str]
) -> Iterator[tuple[ast.stmt, ast.AST, list[str]]]:
    """Each node that may change, with its statement and the variables of its scope."""
    if isinstance(node, ast.pattern | ast.Import | ast.ImportFrom | ast.Assert):
        return
    if isinstance(node, ast.stmt):
        statement = node
    if isinstance(node, ast.Module | ast.FunctionDef):
        variables = list(dict.fromkeys(_bound_names(node)))
    if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        yield statement, node, variables
    for child in ast.iter_child_nodes(node):
        if child is not getattr(node, "annotation", None):
            yield from _nodes(child, statement, variables)


def _bound_names(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id != "_":
            yield node.id
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from _bound_names(node)


def _swaps(node: ast.AST, variables: list[str]) -> Iterator[classic.Change]:
    """A variable for one that is bound near it, as those are the ones that get mixed up."""
    if isinstance(node, ast.Name) and node.id in variables:
        place = variables.index(node.id)
        nearest = sorted(range(len(variables)), key=lambda other: abs(other - place))
        for other in nearest[1 : 1 + _PEERS]:
            yield node, Topic.ARITHMETIC, variables[other]
