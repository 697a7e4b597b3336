"""A student's Python program with its mutants, behind the interface of the other languages'."""

import ast
import itertools
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import resources
from typing import NamedTuple

from grader.author.harness.execute import WRITTEN
from grader.author.mutants import classic, learners
from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata.schemata import LONGEST_SOURCE, Invoke, Schemata
from grader.author.mutants.schemata.slots import Alternative
from grader.hints.python import repairs
from grader.languages.text import text_with_lf
from grader.run.driving.start import as_one_script, is_added_line
from grader.run.limits import Limits
from grader.run.program import Program, as_uploaded
from grader.run.sections import heading

INDENTED = "indented otherwise"  # What a statement that is moved becomes.
_ENTRY = "grader_mutants.py"
_MOST_VARIABLES = 8
_PARTS = (
    ("grader.run", "sections.py"),
    ("grader.author.harness", "execute.py"),
    ("grader.hints.python", "server.py"),
)


class _Edit(NamedTuple):
    statement: int  # The line that must run for it to matter.
    start: int  # In characters.
    end: int
    change: Alternative


def python_schemata(
    program: Program, invoke: Invoke, limits: Limits, *, written: Sequence[str] = ()
) -> Schemata | None:
    """The program's mutants. `written` names the files that are part of its answer.

    Edits are made to the student's own text, so that two can be on at once.
    """
    program = as_one_script(as_uploaded(program))
    source = text_with_lf(program.source)
    if len(source) > LONGEST_SOURCE:
        return None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
            edits = list(
                {(e.start, e.end, e.change.code): e for e in _edits(tree, source)}.values()
            )
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # For this Python, at least.
        return None
    is_added = cache(partial(is_added_line, program.source))
    by_line: dict[int, list[_Edit]] = {
        node.lineno: [] for node in ast.walk(tree) if isinstance(node, ast.stmt)
    }
    for edit in edits:
        if not is_added(edit.change.line):
            by_line[edit.statement].append(edit)
    job = {
        "file": program.entry,
        "source": source,
        "written": "".join(heading(WRITTEN + name) for name in written),
        "lines": list(by_line),
        "edits": [[(e.start, e.end, e.change.code) for e in each] for each in by_line.values()],
    }
    files = {_ENTRY: _server(tree).encode(), "grader_edits": json.dumps(job).encode()}
    changes = {
        (slot, choice): edit.change
        for slot, each in enumerate(by_line.values())
        for choice, edit in enumerate(each, 1)
    }
    served = replace(program, entry=_ENTRY, files={**program.files, **files})
    return Schemata(served, changes, list(by_line), invoke, limits)


def _server(tree: ast.Module) -> str:
    """The runner sees the program's imports there, and has its libraries loaded beforehand."""
    joined = "".join((resources.files(home) / name).read_text("utf-8") for home, name in _PARTS)
    imports = (node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    unrun = "".join(
        f"    {ast.unparse(node)}\n" for node in imports if "__future__" not in ast.unparse(node)
    )
    code = re.sub(r"(?m)^from grader\..*$", "", joined)
    return f"{code}if False:\n{unrun}    pass\nmain()\n"


def _edits(tree: ast.Module, source: str) -> Iterator[_Edit]:
    lines = source.split("\n")
    starts = [0, *itertools.accumulate(len(line) + 1 for line in lines)]

    def offset(line: int | None, column: int | None) -> int:
        assert line is not None
        return starts[line - 1] + len(lines[line - 1].encode()[:column].decode(errors="ignore"))

    for statement, node, variables, in_text in _nodes(tree, None, _variables(tree), in_text=False):
        rules = (
            classic.changes(node),
            learners.changes(node),
            repairs.changes(node, variables),
        )
        for target, topic, code in itertools.chain(*rules):
            start = offset(target.lineno, target.col_offset)
            end = offset(target.end_lineno, target.end_col_offset)
            before = source[start:end]
            # Before Python 3.12, the parts of an f-string may not be where they say.
            if (
                statement
                and topic is not Topic.SIZE
                and (not in_text or _is_code_of(target, before))
            ):
                spliced = f"({code})" if isinstance(target, ast.expr) else code
                change = Alternative(topic, target.lineno, before, code, spliced)
                yield from [_Edit(statement.lineno, start, end, change)] * (
                    code != ast.unparse(target)
                )
        if isinstance(node, ast.stmt | ast.Module):
            for moved, column in repairs.indentations(node):
                line, end = moved.lineno, offset(moved.lineno, moved.col_offset)
                if line == moved.end_lineno and not source[starts[line - 1] : end].strip():
                    blanks = ("\t" if "\t" in source else " ") * column
                    change = Alternative(Topic.STEPS, line, "", INDENTED, blanks)
                    yield _Edit(line, starts[line - 1], end, change)


def _is_code_of(node: ast.AST, text: str) -> bool:
    try:
        return ast.unparse(ast.parse(text.strip(), mode="eval")) == ast.unparse(node)
    except SyntaxError:
        return False


def _nodes(
    node: ast.AST, statement: ast.stmt | None, variables: list[str], *, in_text: bool
) -> Iterator[tuple[ast.stmt | None, ast.AST, list[str], bool]]:
    """Each node that may change, with its statement, its variables and whether it is in a text."""
    if isinstance(node, ast.pattern | ast.Import | ast.ImportFrom | ast.Assert | ast.arguments):
        return
    statement = node if isinstance(node, ast.stmt) else statement
    variables = _variables(node) if isinstance(node, ast.FunctionDef) else variables
    if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        yield statement, node, variables, in_text
    for child in ast.iter_child_nodes(node):
        yield from _nodes(
            child, statement, variables, in_text=in_text or isinstance(node, ast.JoinedStr)
        )


def _variables(scope: ast.AST) -> list[str]:
    names = (
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(scope)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    )
    return [name for name in dict.fromkeys(names) if name != "_"][:_MOST_VARIABLES]
