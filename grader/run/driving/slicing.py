"""The part of a Python file that some of its functions need.

The rest, such as the student's own tests, prints and `input()`, is blanked, so lines keep their
numbers. This file is sent to stock VPL too, so it imports only the standard library.
"""

import ast
import symtable
import warnings
from collections.abc import Collection, Iterable, Iterator

_INPUT = "input"  # Also stands for `sys.stdin`.
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
# The standard library's ways to change how later code runs.
_SETTINGS = frozenset(
    "getcontext path seed set_int_max_str_digits setcontext setlocale setrecursionlimit".split()
)


class _Statement:
    """One of the file's outermost statements."""

    def __init__(self, node: ast.stmt, scopes: Iterable[symtable.SymbolTable]) -> None:
        self.node = node
        first = min(one.lineno for one in [node, *getattr(node, "decorator_list", ())])
        self.lines = range(first, (node.end_lineno or first) + 1)
        inner = list(_run_at_once(node))
        self.binds = {name for one in inner for name in _bound_by(one)}
        self.uses = {one.id for one in inner if isinstance(one, ast.Name)} - (
            self.binds if isinstance(node, _ASSIGNMENTS) else set()
        )
        called = (one.func for one in inner if isinstance(one, ast.Call))
        self.calls = {one.id for one in called if isinstance(one, ast.Name)}
        self.uses |= self.calls
        attributes = {one.attr for one in inner if isinstance(one, ast.Attribute)}
        self.uses |= {_INPUT} if "stdin" in attributes else set()
        self.is_setting = not _SETTINGS.isdisjoint(attributes | self.calls)
        own = (scope for scope in scopes if scope.get_lineno() in self.lines)
        self.uses_later = {name for scope in own for name in _globals_in(scope)}


def needed_part(source: bytes, targets: Collection[str]) -> bytes:
    """Raises `SyntaxError`, `ValueError` or `RecursionError` for a file that cannot be parsed."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(source)
        scopes = symtable.symtable(source, "", "exec").get_children()  # type: ignore[arg-type]
    statements = [_Statement(node, scopes) for node in tree.body]
    kept = {line for one in _Slice(statements, set(targets)).kept() for line in one.lines}
    dropped = {line for one in statements for line in one.lines} - kept
    lines = enumerate(source.split(b"\n"), 1)
    return b"\n".join(b"" if number in dropped else line for number, line in lines)


class _Slice:
    def __init__(self, statements: list[_Statement], targets: set[str]) -> None:
        self._targets = targets
        self._bodies: dict[str, set[str]] = {}
        for one in statements:
            for name in one.binds:
                self._bodies.setdefault(name, set()).update(one.uses_later)
        self._statements = list(self._without_input(statements))
        plain = (one for one in self._statements if not isinstance(one.node, _DEFINITIONS))
        self._data = {name for one in plain for name in one.binds} - targets

    def kept(self) -> list[_Statement]:
        needed, count = set(self._targets), 0
        while True:
            kept = [one for one in self._statements if self._is_needed(one, needed)]
            if len(kept) == count:
                return kept
            needed, count = needed.union(*(one.uses | one.uses_later for one in kept)), len(kept)

    def _without_input(self, statements: list[_Statement]) -> Iterator[_Statement]:
        """Those that run on import, and need neither input nor what was read."""
        unknown = {_INPUT, "__name__"}
        for one in statements:
            is_definition = isinstance(one.node, _DEFINITIONS)
            reads = _INPUT in self._reach(one.calls) or not unknown.isdisjoint(one.uses)
            if is_definition or not reads:
                unknown -= one.binds
                yield one
            else:
                unknown |= one.binds - self._targets

    def _reach(self, names: set[str]) -> set[str]:
        """The names that these come to use, through the bodies of functions."""
        reached, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += self._bodies.get(name, ())
        return reached

    def _is_needed(self, one: _Statement, needed: set[str]) -> bool:
        node = one.node
        if isinstance(node, ast.ImportFrom) and (node.module == "__future__" or "*" in one.binds):
            return True
        if isinstance(node, _DEFINITIONS):
            return not needed.isdisjoint(one.binds)
        is_test = not self._targets.isdisjoint(self._reach(one.calls))
        if isinstance(node, ast.Assert) or (is_test and isinstance(node, ast.Expr)):
            return False
        if is_test:  # Unless it fills a table that is needed. `f = f(1)` is a slip in a test.
            changed = one.binds if isinstance(node, _ASSIGNMENTS) else one.binds | one.uses
            return not (needed & self._data).isdisjoint(changed) or _wraps(one, self._targets)
        if not needed.isdisjoint(one.binds) or one.is_setting:
            return True
        is_print = isinstance(node, ast.Expr) and "print" in one.calls
        touched = self._reach(one.calls) | one.uses
        return not (is_print or isinstance(node, _ASSIGNMENTS)) and bool(
            touched & needed & self._data
        )


def _wraps(one: _Statement, targets: set[str]) -> bool:
    """Whether it binds a target to what another function makes, as `f = cached(f)` does."""
    return not targets.isdisjoint(one.binds) and targets.isdisjoint(one.calls)


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run when the statement does: all but the bodies of functions and classes."""
    yield node
    has_body = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not (has_body and field == "body"):
                yield from _run_at_once(child)


def _bound_by(node: ast.AST) -> list[str]:
    """The names that the node binds, or of which it sets a part."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if not isinstance(getattr(node, "ctx", None), ast.Store):
        return []
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []


def _globals_in(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global())
    for child in scope.get_children():
        yield from _globals_in(child)
