"""What a program needs so that its server can run it again and again in one process."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import resources
from typing import NamedTuple

from tree_sitter import Node

from grader.author.mutants.schemata.dialects import Dialect
from grader.author.mutants.schemata.syntax import descendants, form, parse, part, parts, text
from grader.languages.known import C
from grader.run.program import Program


class Patch(NamedTuple):
    start: int  # In bytes.
    end: int
    text: str


class Host(NamedTuple):
    program: Program  # With any file and flags that the server needs.
    patches: list[Patch]  # To its entry.
    rewrite: Callable[[str], str] = str  # Of the patched entry. It keeps the lines as they are.


# With the pattern, and an index out of bounds as a crash, no mutant's output is left to chance.
_C_PRELUDE = """#pragma GCC optimize ("trivial-auto-var-init=pattern")
#ifdef __cplusplus
extern "C" {
#endif
int grader_on(int), grader_is(int, int), grader_visits(int);
#ifdef __cplusplus
}
#endif
"""
_C_FLAGS = """-w -fmax-errors=0 -fno-diagnostics-show-caret -fsanitize=bounds
    -fsanitize-undefined-trap-on-error""".split()
_JAVASCRIPT_OPENING = "async function grader_program(require, process, console, module, exports) {{"
_JAVASCRIPT_DRIVING = """;Function("require", "process", "console", {driver})(
  (name) => (name.startsWith(".") ? module.exports : require(name)), process, console);"""
_CLASSES = ("class_declaration", "enum_declaration", "record_declaration")


def host_for(program: Program, root: Node, dialect: Dialect, slots: int) -> Host:
    folder = resources.files("grader.author.mutants.schemata") / "servers"
    server = (folder / dialect.server).read_text("utf-8").replace("GRADER_SLOTS", str(slots))
    hosts = {"serve.c": _c_host, "serve.java": _java_host, "serve.js": _javascript_host}
    return hosts[dialect.server](program, root, server)


def _c_host(program: Program, root: Node, server: str) -> Host:
    """The server is a file of its own, away from the program's macros, and last in the link.

    C++ gets no flags, since with any it would lose its precompiled headers.
    """
    code = (each for each in parts(root) if each.type != "preproc_include")
    start = next(code, root).start_byte
    files = {**program.files, f"~grader{program.language.extensions[0]}": server.encode()}
    flags = (*program.flags, *_C_FLAGS) if program.language == C else program.flags
    return Host(
        replace(program, files=files, flags=flags), [Patch(start, start, f"\n{_C_PRELUDE}")]
    )


def _javascript_host(program: Program, root: Node, server: str) -> Host:
    """The program becomes a function of a CommonJS module."""
    patches = [Patch(0, 0, _JAVASCRIPT_OPENING)]
    for node in root.children:
        if node.type == "hash_bang_line":
            patches.append(Patch(node.start_byte, node.end_byte, ""))
        elif node.type == "import_statement":
            patches.append(Patch(node.start_byte, node.end_byte, "".join(_requires(node))))
        elif node.type == "export_statement" and (declared := part(node, "declaration")):
            patches.append(Patch(node.start_byte, declared.start_byte, ""))
    driving = ""
    if program.driving:
        driver = json.dumps(program.files[program.driving.driver].decode(errors="replace"))
        driving = _JAVASCRIPT_DRIVING.format(driver=driver)
    patches.append(Patch(root.end_byte, root.end_byte, f"\n{driving}}}}}\n{server}"))
    entry = "grader_mutants.cjs"
    files = {**program.files, entry: b""}
    return Host(replace(program, entry=entry, files=files, driving=None), patches)


def _requires(statement: Node) -> Iterator[str]:
    module = f"require({text(part(statement, 'source'))})"
    for clause in parts(parts(statement)[0]) if len(parts(statement)) > 1 else ():
        names = text(clause).removeprefix("*").strip().removeprefix("as ").replace(" as ", ": ")
        yield f"const {names} = {module};"


def _java_host(program: Program, root: Node, server: str) -> Host:
    """Each class with static state gets a method that sets it anew, and `main` calls the server."""
    patches, stateful = _java_patches(root, [])
    if program.driving:
        name = program.driving.driver
        source = program.files[name]
        own, _ = _java_patches(parse(source, program.language), stateful)
        for start, end, new in sorted(own, reverse=True):
            source = source[:start] + new.encode() + source[end:]
        program = replace(program, files={**program.files, name: source})
    patches.append(Patch(root.end_byte, root.end_byte, server))
    return Host(program, patches, lambda code: code.replace("System.exit(", "GraderMutants.exit("))


def _java_patches(root: Node, others: list[str]) -> tuple[list[Patch], list[str]]:
    """One file's patches, and the classes with static state: its own, after the `others`."""
    patches: list[Patch] = []
    stateful, mains = [*others], []
    for node in descendants(root):
        if node.type == "class_declaration" and (body := part(node, "body")):
            statements = [each for member in parts(body) for each in _resets(member, patches)]
            if statements:
                stateful.append(_binary_name(node))
                method = f" static void graderReset() throws Exception {{ {' '.join(statements)} }}"
                patches.append(Patch(body.end_byte - 1, body.end_byte - 1, method))
        elif node.type == "method_declaration" and text(part(node, "name")) == "main":
            mains.append(node)
    for main in mains:
        if body := part(main, "body"):
            names = ", ".join(f'"{name}"' for name in (_binary_name(main), *stateful))
            patches.append(
                Patch(body.start_byte, body.start_byte + 1, f"{{ GraderMutants.serve({names});")
            )
    return patches, stateful


def _resets(member: Node, patches: list[Patch]) -> Iterator[str]:
    """Statements that do again what this member did when its class was loaded."""
    if member.type == "static_initializer":
        yield text(parts(member)[-1])
    modifiers = {each.type: each for each in member.children[0].children} if member.children else {}
    if member.type != "field_declaration" or "static" not in modifiers:
        return
    kind = text(part(member, "type"))
    is_simple = re.fullmatch("[a-z]+|String", kind) and not re.search(r"[(\[]", text(member))
    if final := modifiers.get("final"):
        if is_simple and "=" in text(member):
            return
        patches.append(Patch(final.start_byte, final.end_byte, ""))
    for declarator in member.children_by_field_name("declarator"):
        value, whole = part(declarator, "value"), kind + text(part(declarator, "dimensions"))
        default = (
            "false" if whole == "boolean" else "0" if re.fullmatch("[a-z]+", whole) else "null"
        )
        new = f"new {whole}" if form(value) == "list" else ""
        yield f"{text(part(declarator, 'name'))} = {new}{text(value) or default};"


def _binary_name(node: Node | None) -> str:
    """That of the class which the node is, or is in."""
    names = []
    while node:
        names += [text(part(node, "name"))] * (node.type in _CLASSES)
        node = node.parent
    return "$".join(reversed(names))
