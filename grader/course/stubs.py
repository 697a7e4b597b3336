"""The file that students start from, where they write only functions or a class."""

import ast
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from grader.course.folder import REFERENCES, Course
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.languages.functions import Function, functions_in
from grader.languages.known import PYTHON
from grader.languages.language import Language
from grader.languages.lexer import Token, code_tokens, without_comments
from grader.languages.text import text_with_lf

STARTERS = "starter"  # Their folder in a handout or an export.
_FRAME = r"(?m)^[ \t]*(?:#[ \t]*include\b|package\b|using\b|import .*\*).*"
_EXPORTS = r"(?m)^(?:module\.exports\b|export +\{).*\}.*"
# Declarations that are kept only if a signature uses their name, so that they give nothing away.
_DECLARATIONS = (
    r"(?m)^(?:import|use) [^(\n]*\b(\w+);$",
    r"(?m)^#[ \t]*define +(\w+) .*",
    r"(?m)^typedef [^{};]*(?:\{[^{}]*\}[^;]*?)?\b(\w+) *;",
    r"(?m)^(?:(?:export|pub) +)?(?:struct|enum|union|interface|type) +(\w+)[^{}();]*\{[^{}]*\};?",
)
_CLASS = r"(?m)^[ \t]*((?:(?:public|export|final|abstract) +)*(?:class|impl) +(\w+)[^{\n:]*)"
_INDENT = "    "


def starter_files(course: Course, exercise: Exercise) -> dict[str, bytes]:
    """By name: the instructor's `reference/NAME/starter.*`, or else the reference's signatures."""
    own = sorted((course.root / REFERENCES / exercise.name).glob("starter.*"))
    if own:
        return {exercise.name + path.suffix: path.read_bytes() for path in own}
    path = course.reference_path(exercise.name)
    if path is None or not exercise.rules.targets:
        return {}
    reference = course.program(path)
    names = (*exercise.rules.targets, *exercise.rules.raises)
    try:
        text = stub_of(text_with_lf(reference.source), reference.language, names)
    except SyntaxError as error:
        raise GraderError(
            f"{path}:{error.lineno}: no starter file can be made from this. Mend the line, or "
            f"write {REFERENCES}/{exercise.name}/starter.py."
        ) from None
    return {exercise.name + Path(reference.entry).suffix: text.encode()}


def stub_of(text: str, language: Language, targets: Collection[str]) -> str:
    """The targets with empty bodies, and the imports and types that their signatures need."""
    if language == PYTHON:
        return _python_stub(text, targets)
    text = without_comments(text, language)
    stubs = list(_stubs_by_class(text, language, targets))
    used = set(re.findall(r"\w+", " ".join(stubs)))
    found = (one for pattern in _DECLARATIONS for one in re.finditer(pattern, text))
    declared = [one[0] for one in sorted(found, key=re.Match.start) if one[1] in used]
    blocks = ["\n".join(re.findall(_FRAME, text)), *declared, *stubs, *re.findall(_EXPORTS, text)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _python_stub(text: str, targets: Collection[str]) -> str:
    body = ast.parse(text).body
    definitions = [_emptied(node) for node in body if getattr(node, "name", "") in targets]
    used = {one.id for node in definitions for one in ast.walk(node) if isinstance(one, ast.Name)}
    imports = [node for node in body if isinstance(node, ast.Import | ast.ImportFrom)]
    for node in imports:
        is_future = getattr(node, "module", "") == "__future__"
        node.names = [one for one in node.names if is_future or (one.asname or one.name) in used]
    head = "\n".join(ast.unparse(node) for node in imports if node.names)
    return "\n\n\n".join(filter(None, [head, *map(ast.unparse, definitions)])) + "\n"


def _emptied(node: ast.stmt) -> ast.stmt:
    """A function without its body, or a class with only its public fields and methods."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.body = [ast.Pass()]
        node.decorator_list = [one for one in node.decorator_list if "cache" not in ast.dump(one)]
    elif isinstance(node, ast.ClassDef):
        members = [one for one in node.body if isinstance(one, ast.FunctionDef | ast.AnnAssign)]
        names = [
            ast.unparse(one.target) if isinstance(one, ast.AnnAssign) else one.name
            for one in members
        ]
        public = (
            one for one, name in zip(members, names, strict=True) if not re.match("_[^_]", name)
        )
        node.body = list(map(_emptied, public)) or [ast.Pass()]
    return node


def _stubs_by_class(text: str, language: Language, targets: Collection[str]) -> Iterator[str]:
    tokens = code_tokens(text, language)
    functions = list(functions_in(tokens, text, language))
    classes = list(re.finditer(_CLASS, text))
    owners: dict[re.Match[str] | None, list[str]] = {}
    for function in functions:
        start = tokens[function.place].start
        is_inner = any(function.place in other.body for other in functions)
        is_indented = text[text.rfind("\n", 0, start) + 1] in " \t"
        owner = next((one for one in classes[::-1] if one.start() < start and is_indented), None)
        if not is_inner and function.name in (*targets, "constructor"):
            owners.setdefault(owner, []).append(_stub(function, tokens, text, language))
    opening, closing = (" {\npublic:", "};") if language.headers else (" {", "}")
    for owner, stubs in owners.items():
        members = "\n\n".join(stubs)
        yield f"{owner[1].strip()}{opening}\n{members}\n{closing}" if owner else members


def _stub(function: Function, tokens: list[Token], text: str, language: Language) -> str:
    first = function.place
    while first and _is_in_head(tokens[first - 1], tokens[first], text, language):
        first -= 1
    start = text.rfind("\n", 0, tokens[first].start) + 1
    margin = re.sub(r"\S.*", "", text[start : tokens[first].end])
    opening = tokens[function.body[0]]
    head = text[tokens[first].start : opening.end if opening.text == "=>" else opening.start]
    if language.headers:  # Without a constructor's initialisers.
        head = re.sub(r"(?s)\)\s*:.*", ")", head)
    body = f"{margin}{_INDENT}{language.stub}".rstrip()
    return f"{margin}{head.rstrip()} {{\n{body}\n{margin}}}"


def _is_in_head(token: Token, following: Token, text: str, language: Language) -> bool:
    """Whether it belongs to the head that follows, as a type on a line of its own does."""
    if token.text in (";", "{", "}") or (token.text == ":" and language.headers):
        return False
    is_directive = text[text.rfind("\n", 0, token.start) + 1 :].startswith("#")
    return token.line == following.line or (bool(language.headers) and not is_directive)
