"""The slots of a program: the statements, conditions and values that have alternatives.

An alternative is the whole slot, changed. Choosing between whole statements, and not between the
changed expressions, leaves the type of every expression in the original as it was.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from tree_sitter import Node

from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata import repairs, rules, syntax
from grader.author.mutants.schemata.dialects import Dialect
from grader.author.mutants.schemata.rules import Change, Site
from grader.author.mutants.schemata.scope import NUMERIC, Scope, Variable, declared_in
from grader.author.mutants.schemata.syntax import descendants, form, part, parts, text

VISITS = "GRADER_VISITS"  # In an alternative, how often its slot has been reached in this run.
_CAPACITIES = (100, 256, 990)  # Of arrays of a fixed size.
_PLACES = re.compile(rb"%[-+ 0]*\d*\.(\d)l?f|(?:toFixed|setprecision)\((\d)\)")
_SIMPLE = ("expression_statement", "return_statement", "jump")
_LITERALS = ("number", "character", "string", "boolean", "binary", "unary", "brackets")
_NOT_CODE = ("sizeof_expression", "import_statement", "type_descriptor", "template_argument_list")
_BARE_PARENTS = ("expression_statement", "loop", "brackets", "arguments", "return_statement")


class Role(Enum):
    STATEMENT = auto()
    CONDITION = auto()
    EFFECT = auto()  # An expression that is there for what it does, as in the head of a `for`.
    VALUE = auto()


class Alternative(NamedTuple):
    topic: Topic
    line: int
    before: str  # The part that changes. Empty where a statement is added.
    after: str
    code: str  # The whole slot.


@dataclass
class Slot:
    role: Role
    start: int  # In bytes. A place where a statement may be added ends where it starts.
    end: int
    line: int
    cast: str = ""  # The type of a value that is a number.
    alternatives: list[Alternative] = field(default_factory=list)


class SlotFinder:
    """Walks a program. `braces` are those that it needs around loops' bodies, by their places."""

    def __init__(self, root: Node, dialect: Dialect, *, repairing: bool) -> None:
        self.slots: list[Slot] = []
        self.braces: list[tuple[int, str]] = []
        self._dialect, self._repairing = dialect, repairing
        places = {int(a or b) for a, b in _PLACES.findall(root.text or b"")}
        scope = Scope(dict(_members(root)))
        self._visit(root, Site(dialect, scope, sorted(places)[:2]), runs=dialect.is_untyped)

    def _visit(self, node: Node, site: Site, *, runs: bool) -> None:
        """`runs` says whether statements may stand here."""
        kind = form(node)
        if kind in ("block", "function", "loop", "each", "class_body", "field_declaration_list"):
            site = replace(site, scope=site.scope.inner())
        if node.type == "lambda_expression":  # It cannot use every variable that it sees.
            constants = {n: each for n, each in site.scope.variables.items() if each.is_constant}
            site = replace(site, scope=Scope(site.scope.members, constants))
        if kind in _SIMPLE and runs and _is_plain(node) and form(node.parent) != "switch_rule":
            self._statement(node, site)
        elif kind == "declaration":
            self._declaration(node, site, runs=runs)
        elif kind in ("loop", "if_statement") and runs:
            self._control(node, site)
        elif "constexpr" not in map(text, node.children[:2]):
            self._declare(node, site)
            for child in parts(node):
                if kind == "each" and child == part(node, "body"):
                    self._loop_body(child, site)
                self._visit(child, site, runs=runs or form(child) == "block")

    def _declare(self, node: Node, site: Site) -> None:
        found: Iterable[Variable] = ()
        if form(node) in ("parameter", "each"):
            found = declared_in(node)
        elif node.type == "formal_parameters":
            found = (Variable(text(each)) for each in parts(node) if each.type == "identifier")
        elif node.type == "preproc_def" and (value := part(node, "value")):
            found = _macro(text(part(node, "name")), text(value), self._dialect)
        site.scope.variables.update((variable.name, variable) for variable in found)

    def _control(self, node: Node, site: Site) -> None:
        is_loop = form(node) == "loop"
        for child in parts(node):
            if child == part(node, "condition"):
                self._condition(child, site, is_loop=is_loop)
            elif child == part(node, "body") or not is_loop or form(child) == "declaration":
                if child == part(node, "body"):
                    self._loop_body(child, site)
                self._visit(child, site, runs=True)
            elif _is_plain(child) and not child.type.endswith("statement"):
                self._add(Role.EFFECT, child, self._changes(child, site))

    def _condition(self, node: Node, site: Site, *, is_loop: bool) -> None:
        inner = parts(node) if form(node) == "brackets" else [node]
        test = inner[0] if len(inner) == 1 else None
        if not test or form(test) in ("declaration", "boolean") or test.type.endswith("statement"):
            return
        if _is_plain(test) and " instanceof " not in text(test):
            fixed = () if is_loop else rules.fixed_outcomes(test, site)
            negated = [(test, Topic.CONDITIONS, f"!({text(test)})")] * self._repairing
            self._add(Role.CONDITION, test, [*self._changes(test, site), *fixed, *negated])

    def _loop_body(self, body: Node, site: Site) -> None:
        """At its top an item can be skipped, the loop left, or a total started again."""
        if body.has_error or body.parent is None:
            return
        is_block = form(body) == "block"
        if not is_block:
            self.braces += [(body.start_byte, "{"), (body.end_byte, "}")]
        added: list[tuple[Topic, str, str]] = []
        if self._repairing:
            names = (name for name in repairs.integers_in_sight(site) if _sets(body, name))
            added = [(Topic.STEPS, f"{n} = {v};", f"{n} = {v};") for n in names for v in (0, 1)]
        elif form(body.parent) == "each" or part(body.parent, "update", "increment"):
            added = [
                (Topic.ENDS, "skip the first item", f"if ({VISITS} == 1) continue;"),
                *(
                    (Topic.SIZE, f"stop after {n} items", f"if ({VISITS} > {n}) break;")
                    for n in _CAPACITIES
                ),
            ]
        self._add_place(body.start_byte + is_block, body.parent, added)

    def _statement(self, node: Node, site: Site) -> None:
        code, found = text(node), list(self._changes(node, site))
        if self._may_be_left_out(node, site):
            found.append((node, Topic.STEPS, ";"))
        if self._may_leave_loop(node):
            if code in ("break;", "continue;"):
                found.append((node, Topic.STEPS, "break;" if code == "continue;" else "continue;"))
            elif self._repairing and node.type == "expression_statement":
                found.append((node, Topic.STEPS, f"{code.rstrip(';')}; break;"))
        if self._repairing and node.type == "expression_statement":
            found += [(node, Topic.STEPS, each) for each in self._with_return(node, site)]
        self._add(Role.STATEMENT, node, found)

    def _may_leave_loop(self, node: Node) -> bool:
        """Java's compiler minds a new way out of a loop that had none."""
        while node.parent and form(node) not in ("loop", "each", "function"):
            node = node.parent
        is_endless = form(node) == "loop" and text(part(node, "condition")) in ("", "(true)")
        return form(node) in ("loop", "each") and not (is_endless and self._dialect.has_booleans)

    def _with_return(self, node: Node, site: Site) -> Iterator[str]:
        """A call whose result was meant to be returned, or a way out after an answer is printed."""
        call = next(iter(parts(node)), None)
        if call and form(call) == "call" and not self._dialect.has_booleans:
            result = site.scope.variable_of(call)
            if result and result.type != "void":
                yield f"return {text(node)}"
            elif not result:
                yield f"{text(node).rstrip(';')}; return 0;"

    def _may_be_left_out(self, node: Node, site: Site) -> bool:
        if node.type == "return_statement":
            return not parts(node) or self._dialect.is_untyped or self._repairing_c
        first = next(iter(parts(node)), None)
        return not (self._dialect.has_booleans and first and _first_sets(first, site.scope))

    @property
    def _repairing_c(self) -> bool:
        return self._repairing and not self._dialect.has_booleans

    def _declaration(self, node: Node, site: Site, *, runs: bool) -> None:
        is_static = "static" in text(node).partition("=")[0].split()
        is_local = runs and not is_static and node.type != "field_declaration"
        in_head = form(node.parent) == "loop"
        unset = []
        for variable in declared_in(node):
            value = variable.value
            is_literal = value and all(form(each) in _LITERALS for each in descendants(value))
            variable = variable._replace(
                is_constant=bool(is_literal and not variable.depth)
                and (variable.is_final or not is_local),
                is_counter=in_head,
            )
            if value and not _is_plain(value):
                site.scope.variables[variable.name] = variable
                self._visit(value, site, runs=runs)
            elif value and is_local and not variable.is_constant:
                self._value(variable, value, site)
            elif not value and variable.kind in NUMERIC:
                unset.append(variable)
            site.scope.variables[variable.name] = variable
        for child in parts(node):  # A type that is defined here, with its methods.
            if part(child, "body") or form(child) == "declaration":
                self._visit(child, site, runs=False)
        if self._repairing_c and unset and is_local and _stands_alone(node):
            self._add_place(
                node.end_byte, node, [each for v in unset for each in repairs.first_values(v)]
            )

    def _value(self, variable: Variable, value: Node, site: Site) -> None:
        if self._dialect.is_untyped:
            self._add(Role.VALUE, value, self._changes(value, site))
        elif not variable.depth and variable.kind and form(value) not in ("list", "arguments"):
            self._add(Role.VALUE, value, self._changes(value, site), cast=variable.type)

    def _changes(self, whole: Node, site: Site) -> Iterator[Change]:
        skipped: set[Node] = set()
        for node in descendants(whole):
            if node.type in _NOT_CODE or (form(node) == "function" and self._dialect.has_booleans):
                skipped.update(descendants(node))
            if node in skipped:
                continue
            found = [
                *rules.changes(node, site),
                *(repairs.changes(node, site) if self._repairing else ()),
            ]
            for change in found:
                if not (self._dialect.has_booleans and _drops_first_setting(change, site.scope)):
                    yield change

    def _add(self, role: Role, whole: Node, changes: Iterable[Change], cast: str = "") -> None:
        alternatives: dict[str, Alternative] = {}
        for node, topic, after in changes:
            is_bare = node == whole or form(node.parent) in _BARE_PARENTS or after.isidentifier()
            code = syntax.spliced(
                whole, node, after if is_bare or after[0] in "\"'" else f"({after})"
            )
            if "".join(after.split()) != "".join(text(node).split()) or form(node) == "string":
                line = node.start_point.row + 1
                alternatives.setdefault(code, Alternative(topic, line, text(node), after, code))
        alternatives.pop(text(whole), None)
        line = whole.start_point.row + 1
        self.slots.append(
            Slot(role, whole.start_byte, whole.end_byte, line, cast, list(alternatives.values()))
        )

    def _add_place(self, at: int, owner: Node, added: list[tuple[Topic, str, str]]) -> None:
        line = owner.start_point.row + 1
        alternatives = [Alternative(topic, line, "", shown, code) for topic, shown, code in added]
        self.slots.append(Slot(Role.STATEMENT, at, at, line, alternatives=alternatives))


def _members(root: Node) -> Iterator[tuple[str, Variable]]:
    for node in descendants(root):
        if node.type in ("function_definition", "method_declaration"):
            yield from ((f"{each.name}()", each) for each in declared_in(node))
        elif node.type == "field_declaration":
            yield from ((each.name, each) for each in declared_in(node))


def _macro(name: str, value: str, dialect: Dialect) -> Iterator[Variable]:
    """A macro that stands for one literal."""
    root = syntax.parse(f"int x = {value}\n;".encode(), dialect.language)
    for each in declared_in(root.children[0]):
        if form(each.value) in ("number", "character"):
            kind = "double" if "." in text(each.value) else "int"
            yield Variable(name, f"constant {kind}", 0, each.value, is_final=True, is_constant=True)


def _is_plain(node: Node) -> bool:
    """Whether it was understood, and has no statements inside it."""
    return not node.has_error and all(
        form(each) not in ("block", "class_body", "switch_block") for each in descendants(node)
    )


def _stands_alone(node: Node) -> bool:
    return form(node.parent) == "block" and not node.has_error


def _sets(body: Node, name: str) -> bool:
    changed = (each for each in descendants(body) if form(each) in ("assignment", "update"))
    return any(text(parts(each)[0]) == name for each in changed)


def _first_sets(node: Node, scope: Scope) -> bool:
    """Whether it may give a variable its first value, which Java's compiler insists on."""
    assignments = (each for each in descendants(node) if form(each) == "assignment")
    targets = (part(each, "left") for each in assignments if syntax.operator(each) == "=")
    variables = (scope.variable_of(each) for each in targets if form(each) == "identifier")
    return any(variable and variable.value is None for variable in variables)


def _drops_first_setting(change: Change, scope: Scope) -> bool:
    node, topic, _ = change
    return (topic is Topic.CONDITIONS or form(node) == "assignment") and _first_sets(node, scope)
