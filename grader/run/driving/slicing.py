"""The part of a Python file that some of its functions need.

The rest, such as the student's own tests, prints and `input()`, is blanked, so lines keep their
numbers. This file is sent to stock VPL too, so it imports only the standard library.
"""

import ast
import builtins
import symtable
import warnings
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Iterator, Mapping

_INPUT = "input"  # Also stands for `sys.stdin` and `sys.argv`.
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_BUILT_IN = frozenset(dir(builtins))
_BY_TEXT = ("eval", "exec", "globals")  # These may reach any name.
# The standard library's ways to change how later code runs.
_SETTINGS = frozenset(
    "getcontext seed set_int_max_str_digits setcontext setlocale setrecursionlimit sys.path".split()
)


class _Statement:
    """One of the file's outermost statements."""

    def __init__(self, node: ast.stmt, scopes: Mapping[int, set[str]]) -> None:
        self.node = node
        first = min(one.lineno for one in [node, *getattr(node, "decorator_list", ())])
        self.lines = range(first, (node.end_lineno or first) + 1)
        inner = list(_run_at_once(node))
        self.binds = {name for one in inner for name in _bound_by(one)}
        self.calls = _names(one.func for one in inner if isinstance(one, ast.Call))
        own = self.binds if isinstance(node, _ASSIGNMENTS) else set()
        self.uses = (_names(inner) - own) | self.calls
        self.uses_later = {name for line in self.lines for name in scopes.get(line, ())}
        self.changes = self.binds | _handed_over(inner)
        attributes = [one for one in inner if isinstance(one, ast.Attribute)]
        words = {one.attr for one in attributes}
        words |= {f"{getattr(one.value, 'id', '')}.{one.attr}" for one in attributes}
        self.uses |= {_INPUT} if words & {"stdin", "sys.argv"} else set()
        self.is_setting = not _SETTINGS.isdisjoint(words | self.calls)


def needed_part(source: bytes, targets: Collection[str]) -> bytes:
    """Raises `SyntaxError`, `ValueError` or `RecursionError` for a file that cannot be parsed."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(source)
        table = symtable.symtable(source, "", "exec")  # type: ignore[arg-type]
    scopes: dict[int, set[str]] = {}  # The global names that are used inside, by first line.
    for scope in table.get_children():
        scopes.setdefault(scope.get_lineno(), set()).update(_globals_in(scope))
    statements = [_Statement(node, scopes) for node in tree.body]
    kept = set(_Slice(statements, set(targets)).kept())
    kept_lines = {line for one in kept for line in one.lines}
    lines = [b"", *source.removeprefix(BOM_UTF8).splitlines(), b""]
    for one in reversed([one for one in statements if one not in kept]):
        first, last = one.lines[0], one.lines[-1]
        before, after = lines[first][: one.node.col_offset], lines[last][one.node.end_col_offset :]
        lines[first : last + 1] = [b""] * len(one.lines)
        if first in kept_lines or last in kept_lines:  # Between semicolons, `()` takes its place.
            lines[first] = before + b"("
            lines[last] += b")" + after
    return b"\n".join(lines[1:])


class _Slice:
    def __init__(self, statements: list[_Statement], targets: set[str]) -> None:
        self._targets = targets
        self._bodies: dict[str, set[str]] = {}
        self._reached: dict[frozenset[str], set[str]] = {}
        for one in statements:
            for name in one.binds:
                self._bodies.setdefault(name, set()).update(one.uses_later)
        definitions = (one for one in statements if isinstance(one.node, _DEFINITIONS))
        self._defined = {name for one in definitions for name in one.binds}
        self._statements = list(self._before_tests(self._without_input(statements)))
        plain = (one for one in self._statements if not isinstance(one.node, _DEFINITIONS))
        self._data = {name for one in plain for name in one.binds} - targets

    def kept(self) -> list[_Statement]:
        needed, count = self._reach(self._targets), 0
        while True:
            if not needed.isdisjoint(_BY_TEXT):
                needed = needed | self._defined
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
                unknown |= one.binds - self._targets - self._defined

    def _before_tests(self, statements: Iterable[_Statement]) -> Iterator[_Statement]:
        """Without those that rebind what a target has already been run with, as in `max = f(1)`."""
        bound, settled = set(_BUILT_IN), set[str]()
        for one in statements:
            if self._is_test(one):
                settled |= self._reach(one.calls) & bound
            is_kept = isinstance(one.node, _DEFINITIONS) or _wraps(one, self._targets)
            if is_kept or settled.isdisjoint(one.binds):
                bound |= one.binds
                yield one

    def _reach(self, names: set[str]) -> set[str]:
        """The names that these come to use, through the bodies of functions."""
        if (key := frozenset(names)) in self._reached:
            return self._reached[key]
        reached, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += self._bodies.get(name, ())
        return self._reached.setdefault(key, reached)

    def _is_test(self, one: _Statement) -> bool:
        return not self._targets.isdisjoint(self._reach(one.calls))

    def _is_needed(self, one: _Statement, needed: set[str]) -> bool:
        node = one.node
        if isinstance(node, ast.ImportFrom) and (node.module == "__future__" or "*" in one.binds):
            return True
        if isinstance(node, _DEFINITIONS):  # A decorator may enter it in a table.
            decorators = self._reach(_names(getattr(node, "decorator_list", ())) | one.calls)
            return not needed.isdisjoint(one.binds | (decorators & self._data))
        if self._is_test(one):  # Unless it fills a table that is needed.
            fills = not isinstance(node, ast.Expr) and bool(one.changes & needed & self._data)
            return fills or _wraps(one, self._targets)
        if not needed.isdisjoint(one.binds) or one.is_setting:
            return True
        called = set() if _only_shows(node) else self._reach(one.calls)
        changed = called | one.changes
        return not isinstance(node, _ASSIGNMENTS) and bool(changed & needed & self._data)


def _names(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _only_shows(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    is_print = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "print"
    return is_print or isinstance(node, ast.Assert)


def _handed_over(nodes: list[ast.AST]) -> set[str]:
    """The names that may be changed in place: all but those that are only printed or asserted."""
    shown = {inner for node in nodes if _only_shows(node) for inner in ast.walk(node)}
    return _names(node for node in nodes if node not in shown)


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
    if not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return []
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []


def _globals_in(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global())
    for child in scope.get_children():
        yield from _globals_in(child)
