"""What the syntax tree of a Python file shows beyond doubt."""

import ast
import warnings
from collections.abc import Collection, Iterator

from grader.languages.uses.code import cycle_in

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_SCOPES = (*_FUNCTIONS, ast.ClassDef, ast.Module)
_TYPE_TESTS = ("isinstance", "issubclass")


class PythonUses:
    """Each method gives the lines of a use. `own` holds the student's other modules and names."""

    def __init__(self, text: str, own: Collection[str] = ()) -> None:
        self._own = own
        self._parents: dict[ast.AST, ast.AST] = {}
        self._bindings: dict[tuple[ast.AST, str], list[ast.AST]] = {}  # By scope and name.
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                waiting: list[ast.AST] = [ast.parse(text)]
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            waiting = []  # The course's Python may be newer. Then nothing is certain.
        while waiting:
            node = waiting.pop()
            if name := _name_bound_by(node):
                self._bindings.setdefault((self._scope_of(node), name), []).append(node)
            children = list(_evaluated_children(node))
            self._parents |= dict.fromkeys(children, node)
            waiting += children

    def loops(self) -> Iterator[int]:
        """Comprehensions too."""
        for node in self._parents:
            if isinstance(node, ast.For | ast.AsyncFor | ast.While):
                yield node.lineno
            elif isinstance(node, ast.comprehension):
                yield node.target.lineno

    def conditionals(self) -> Iterator[int]:
        for node in self._parents:
            if isinstance(node, ast.comprehension):
                yield from (test.lineno for test in node.ifs)
            elif isinstance(node, ast.IfExp | ast.Match) or (
                isinstance(node, ast.If)
                and all(getattr(one, "id", "") != "__name__" for one in ast.walk(node.test))
            ):
                yield node.lineno

    def recursion(self) -> Iterator[int]:
        calls: dict[ast.AST, dict[ast.AST, int]] = {}
        for node in self._parents:
            if isinstance(node, ast.Call) and (callee := self._function_named(node.func)):
                calls.setdefault(self._scope_of(node), {})[callee] = node.lineno
        return (calls[caller][callee] for caller, callee in cycle_in(calls))

    def imports(self, module: str) -> Iterator[int]:
        for node in self._parents:
            if isinstance(node, ast.alias) and f"{self._imported(node)}.".startswith(f"{module}."):
                yield node.lineno

    def name(self, rule: str) -> Iterator[int]:
        """Of a library's function or type, such as `sorted`, `.sort` or `math.sqrt`."""
        ending = "." + ("numpy" + rule[2:] if rule.startswith("np.") else rule).removeprefix(".")
        is_own = self._is_own_member(ending[1:])
        names = {rule, *(one.asname or one.name for one in self._parents if type(one) is ast.alias)}
        for node in self._parents:
            if isinstance(node, ast.Name) and (rule.startswith(".") or node.id not in names):
                continue
            if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
                path = self._library_path(node)
                if not (path or is_own) and getattr(self._parents[node], "func", None) is node:
                    path = getattr(node, "attr", "")  # A method of some object.
                if f".{path}".endswith(ending):
                    yield node.lineno

    def _is_own_member(self, name: str) -> bool:
        stored = (one for one in self._parents if isinstance(getattr(one, "ctx", None), ast.Store))
        in_classes = (bound for scope, bound in self._bindings if isinstance(scope, ast.ClassDef))
        return name in (*self._own, *in_classes, *(getattr(one, "attr", "") for one in stored))

    def _scope_of(self, node: ast.AST) -> ast.AST:
        while not isinstance(node := self._parents[node], _SCOPES):
            pass
        return node

    def _bindings_of(self, node: ast.Name) -> list[ast.AST]:
        """What may have given the name its value. Empty for a built-in name."""
        scope = own = self._scope_of(node)
        while not isinstance(scope, ast.Module):
            found = self._bindings.get((scope, node.id))
            if found and (scope is own or not isinstance(scope, ast.ClassDef)):
                return found
            scope = self._scope_of(scope)
        found = self._bindings.get((scope, node.id), [])
        # In `sum = sum(values)`, the name is still the built-in one.
        is_first = scope is own and all(self._is_bound_after(one, node) for one in found)
        return [] if is_first else found

    def _is_bound_after(self, binding: ast.AST, use: ast.Name) -> bool:
        statement = self._parents[binding]
        is_outermost = isinstance(self._parents.get(statement), ast.Module)
        return (
            isinstance(statement, ast.Assign)
            and is_outermost
            and use.lineno <= (statement.end_lineno or 0)
        )

    def _imported(self, alias: ast.alias) -> str:
        """The dotted name of what it imports. Empty if that is the student's."""
        statement = self._parents[alias]
        path = f"{getattr(statement, 'module', '')}.{alias.name}".lstrip(".")
        return "" if getattr(statement, "level", 0) or path.split(".")[0] in self._own else path

    def _library_path(self, node: ast.expr) -> str:
        """Such as `numpy.dot` for `np.dot`. Empty unless it is built in or imported."""
        rest = ""
        while isinstance(node, ast.Attribute):
            rest, node = f".{node.attr}{rest}", node.value
        if not isinstance(node, ast.Name) or node.id in self._own:
            return ""
        match self._bindings_of(node):
            case []:
                return node.id + rest
            case [ast.alias() as alias, *others] if all(type(one) is ast.alias for one in others):
                path = self._imported(alias)
                is_package = isinstance(self._parents[alias], ast.Import) and not alias.asname
                return path and (path.split(".")[0] if is_package else path) + rest
        return ""

    def _function_named(self, callee: ast.expr) -> ast.AST | None:
        """The file's function that this surely is: `f`, `self.f` or `Class.f`."""
        found: list[ast.AST] = []
        if isinstance(callee, ast.Name):
            found = self._bindings_of(callee)
        elif isinstance(callee, ast.Attribute) and isinstance(callee.value, ast.Name):
            for owner in self._bindings_of(callee.value)[:1]:
                if isinstance(owner, ast.arg) and owner.arg in ("self", "cls"):
                    owner = self._scope_of(self._scope_of(owner))
                if isinstance(owner, ast.ClassDef):
                    found = self._bindings.get((owner, callee.attr), [])
        if len(found) != 1:
            return None
        is_assigned = isinstance(found[0], ast.Name)
        value = getattr(self._parents[found[0]], "value", None) if is_assigned else found[0]
        return value if isinstance(value, _FUNCTIONS) else None


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
        case ast.alias(name, other):
            return other or name.split(".")[0]
    return getattr(node, "name", None)  # Of a definition, a handler or a pattern.


def _evaluated_children(node: ast.AST) -> Iterator[ast.AST]:
    """Without annotations and the types in `isinstance`, which name a type and do not use it."""
    types = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _TYPE_TESTS:
        types = [*node.args[1:]]
    return (child for child in ast.iter_child_nodes(node) if child not in types)
