"""The ways in which learners really go wrong, as changes to a syntax tree."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.author.harness.rewrite import called_name
from grader.author.mutants.classic import Change, code_with, operand
from grader.author.mutants.edit import Topic

# Arrays of a fixed size, and lastly the depth that Python's recursion can reach.
_CAPACITIES = (100, 256, 990)
_LINE_CAPACITIES = (10, 100, 256)
_MOST_CHARACTERS = 100
_NO_FRACTION = ("int", "len", "input", "list", "set", "sorted", "str")
_ON_ITEMS = (
    (Topic.ENDS, "list({})[1:]"),
    (Topic.ENDS, "list({})[:-1]"),
    (Topic.REPEATS, "{{repr(item): item for item in {}}}.values()"),
    (Topic.ORDER, "list({})[::-1]"),
)
_ON_TEXT = ("{}.lower()", "{}.upper()", "{}[:1]")
_ON_TOKENS = (
    *(f"[{change.format('token')} for token in {{}}]" for change in _ON_TEXT[:2]),
    "[token if token[-1:].isdigit() else token[:1] for token in {}]",
    "[token if token[-1:].isdigit() else token[:4] for token in {}]",
    "[token if token[-1:].isalnum() else token[:-1] or token for token in {}]",
    # Takes a word for the one that leads its line, if the two are alike.
    *(
        f"[row[0] if word[:1].isalpha() and {alike} else word for row in [{{}}] for word in row]"
        for alike in ("word.lower() == row[0].lower()", "word.startswith(row[0])")
    ),
)
_ON_LINE = (
    *_ON_TEXT[:2],
    "{}.strip()",
    "' '.join({}.split())",
    "' '.join({}.split()[:1])",
    "{}.encode().decode('latin-1')",
)
_ON_NUMBER = {
    "int": ((Topic.SIGNS, "abs({})"),),
    "float": (
        (Topic.SIGNS, "abs({})"),
        (Topic.ROUNDING, "{} // 1"),
        (Topic.ROUNDING, "round({}, 1)"),
        (Topic.ROUNDING, "round({}, 2)"),
    ),
}


def changes(node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.For(iter=items) | ast.comprehension(iter=items):
            yield from _on_items(items)
            for capacity in () if _is_fixed(items) else _CAPACITIES:
                yield items, Topic.SIZE, f"list({operand(items)})[:{capacity}]"
        case ast.BinOp(top, ast.Div(), bottom):
            yield from _divisions(node, top, bottom)
        case ast.BinOp(top, ast.FloorDiv(), bottom):
            yield node, Topic.SIGNS, f"int({operand(top)} / {operand(bottom)})"
        case ast.BinOp(top, ast.Mod(), bottom):
            remainder = f"abs({ast.unparse(top)}) % {operand(bottom)}"
            yield node, Topic.SIGNS, f"{remainder} * (-1 if {operand(top)} < 0 else 1)"
        case ast.Compare(value, [ast.Is() | ast.IsNot() as op], [ast.Constant(None)]):
            truth = "not {}" if isinstance(op, ast.Is) else "bool({})"
            yield node, Topic.ZERO, truth.format(operand(value))
        case ast.Compare(value, [ast.Eq() | ast.NotEq() as op], [ast.Constant(0)]):
            yield node, Topic.ZERO, f"{operand(value)} {'<=' if isinstance(op, ast.Eq) else '>'} 1"
        case ast.If(test=ast.Name() as guard) | ast.IfExp(test=ast.Name() as guard):
            yield guard, Topic.ZERO, f"{guard.id} > 1"
        case ast.Compare(_, [_], [_]):
            yield from _comparisons(node)
        case ast.Call():
            yield from _calls(node)


class InputSurvey(NamedTuple):
    """What the inputs are like, as far as reading a line can go wrong."""

    longest_line: int = 0
    characters: str = ""  # That a student's own table of letters or marks may lack.

    @classmethod
    def of(cls, texts: Sequence[str]) -> "InputSurvey":
        whole = "".join(texts)
        lettered = "".join(word for word in set(whole.split()) if any(map(str.isalpha, word)))
        odd = set(re.findall(r"[^b-yB-Y1-8]", lettered))  # The ends of a range get left out too.
        return cls(max(map(len, whole.split("\n"))), "".join(sorted(odd)[:_MOST_CHARACTERS]))


def misreadings(node: ast.AST, survey: InputSurvey) -> Iterator[Change]:
    """A line or its values read into too little room, or a character taken for an unknown one."""
    if isinstance(node, ast.Call) and called_name(node) in ("input", "readline"):
        code = ast.unparse(node)
        for size in (*_LINE_CAPACITIES, survey.longest_line - 1):
            if 0 < size < survey.longest_line:
                yield node, Topic.SIZE, f"{code}[:{size}]"
        for char in survey.characters:
            yield node, Topic.TEXT, f"{code}.replace({char!r}, 'ж')"
    elif isinstance(node, ast.Call) and called_name(node) == "split":
        for capacity in _CAPACITIES:
            if 2 * capacity < survey.longest_line:
                yield node, Topic.SIZE, f"{ast.unparse(node)}[:{capacity}]"


def early_roundings(node: ast.AST, places: Sequence[int]) -> Iterator[Change]:
    """A quotient, or a value that is put by, rounded as if it were about to be printed."""
    match node:
        case ast.BinOp(op=ast.Div()) | ast.Call(ast.Name("Fraction"), [_, _]):
            value: ast.expr = node
        case ast.Call(ast.Attribute(attr="append"), [stored]) if not isinstance(stored, ast.Tuple):
            value = stored
        case ast.Assign([ast.Name()], ast.Call(ast.Name(name)) as call) if name not in _NO_FRACTION:
            value = call
        case _:
            return
    for each in places:
        yield value, Topic.ROUNDING, f"round({ast.unparse(value)}, {each})"


def _is_fixed(items: ast.expr) -> bool:
    return isinstance(items, ast.Constant | ast.Tuple | ast.List) or ast.unparse(items).isupper()


def _on_items(items: ast.expr) -> Iterator[Change]:
    for topic, change in _ON_ITEMS:
        if not _is_fixed(items) or topic in (Topic.ENDS, Topic.ORDER):
            yield items, topic, change.format(operand(items))


def _divisions(node: ast.expr, top: ast.expr, bottom: ast.expr) -> Iterator[Change]:
    for guarded in ("({} + 1e-9)", "({} + 1e-5)", "({} + 1e-4)", "({} + 1)", "max({}, 1)"):
        yield node, Topic.ZERO, f"{operand(top)} / {guarded.format(operand(bottom))}"


def _comparisons(node: ast.Compare) -> Iterator[Change]:
    left, right = node.left, node.comparators[0]

    def both(change: str) -> str:
        new_left, new_right = (ast.Name(change.format(operand(side))) for side in (left, right))
        return code_with(node, left=new_left, comparators=[new_right])

    if isinstance(node.ops[0], ast.In | ast.NotIn):
        for change in _ON_TEXT:
            yield left, Topic.TEXT, change.format(operand(left))
        yield right, Topic.TEXT, f"''.join({operand(right)})"
    elif isinstance(node.ops[0], ast.Eq | ast.NotEq):
        yield from ((node, Topic.TEXT, both(change)) for change in _ON_TEXT[1:])
        if isinstance(node.ops[0], ast.Eq) and not isinstance(right, ast.Constant):
            yield node, Topic.ZERO, f"bool({ast.unparse(left)}) and {ast.unparse(node)}"
    else:
        yield node, Topic.ORDER, both("str({})")
        yield node, Topic.SIGNS, both("abs({})")
        if isinstance(right, ast.Name | ast.Subscript):  # Takes a zero for "none so far".
            yield node, Topic.ZERO, f"{ast.unparse(right)} != 0 and {ast.unparse(node)}"


def _calls(node: ast.Call) -> Iterator[Change]:
    name, code = called_name(node), ast.unparse(node)
    if name == "Fraction" and len(node.args) == 2:
        yield from _divisions(node, *node.args)
    elif name in ("int", "float", "Decimal", "Fraction"):
        for topic, change in _ON_NUMBER.get(name, _ON_NUMBER["float"]):
            if not all(isinstance(argument, ast.Constant) for argument in node.args):
                yield node, topic, change.format(code)
    elif name in ("input", "readline"):
        yield from ((node, Topic.TEXT, change.format(code)) for change in _ON_LINE)
    elif name == "split":
        yield from ((node, Topic.TEXT, change.format(code)) for change in _ON_TOKENS)
        if not node.args:
            yield node, Topic.TEXT, code_with(node, args=[ast.Constant(" ")])
    elif name in ("min", "max", "sorted", "sort", "sum", "len"):
        yield from _aggregates(node, name)
    elif node.args[1:] and isinstance(total := node.args[1], ast.BinOp) and name != "range":
        # It may be the denominator of a helper that divides.
        yield total, Topic.ROUNDING, f"{operand(total)} + 1e-5"


def _aggregates(node: ast.Call, name: str) -> Iterator[Change]:
    if len(node.args) == 1 and not isinstance(node.args[0], ast.GeneratorExp | ast.Starred):
        yield from _on_items(node.args[0])
    if name in ("min", "max"):
        yield node, Topic.SIGNS, f"{name}(0, {ast.unparse(node)})"
    if name not in ("sum", "len") and not node.keywords:
        for topic, key in (Topic.ORDER, "str"), (Topic.SIGNS, "abs"), (Topic.TEXT, "str.lower"):
            yield node, topic, code_with(node, keywords=[ast.keyword("key", ast.Name(key))])
