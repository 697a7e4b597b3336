"""The file that students start from, where they write only functions or a class."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from grader.course.folder import REFERENCES, Course
from grader.judge.exercise import Exercise
from grader.languages.functions import Function, functions_in
from grader.languages.language import Language
from grader.languages.lexer import Token, code_tokens, without_comments
from grader.languages.text import text_with_lf

STARTERS = "starter"  # Their folder in a handout or an export.
# The lines of a reference that give nothing of its method away.
_FRAME = (
    r"[ \t]*(?:#[ \t]*include|import\b|from \S+ import|package\b|use\b|using\b|module\.exports\b)"
)
_CLASS = r"(?m)^[ \t]*((?:(?:public|export|final|abstract) +)*class +(\w+)[^{\n:]*)"
_TYPE = r"(?ms)^(?:typedef +)?(?:struct|enum|union) +\w* *\{[^{}]*\}[^;]*;"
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
    text = stub_of(text_with_lf(reference.source), reference.language, exercise.rules.targets)
    return {exercise.name + Path(reference.entry).suffix: text.encode()}


def stub_of(text: str, language: Language, targets: Collection[str]) -> str:
    """The source with only its imports, its types, and the targets with empty bodies."""
    text = without_comments(text, language)
    tokens = code_tokens(text, language)
    functions = list(functions_in(tokens, text, language))
    frame = [line.rstrip() for line in text.split("\n") if re.match(_FRAME, line)]
    frame = [line for line in frame if not language.indents_blocks or "typing" in line]
    ending = [line for line in frame if "exports" in line]
    blocks = ["\n".join(line for line in frame if line not in ending), *re.findall(_TYPE, text)]
    classes = list(re.finditer(_CLASS, text))
    owners: dict[re.Match[str] | None, list[str]] = {}
    for function in functions:
        start = tokens[function.place].start
        is_inner = any(function.place in other.body for other in functions)
        is_indented = text[text.rfind("\n", 0, start) + 1] in " \t"
        owner = next(
            (one for one in reversed(classes) if one.start() < start and is_indented), None
        )
        is_method = owner and owner[2] in targets and language.indents_blocks
        is_public = is_method and not re.fullmatch(r"_[^_]\w*", function.name)
        if not is_inner and (function.name in targets or is_public):
            owners.setdefault(owner, []).append("\n".join(_stub(function, tokens, text, language)))
    for owner, stubs in owners.items():
        opening, closing = (
            (":", "") if language.indents_blocks else (" {", "\n}" + ";" * bool(language.headers))
        )
        members = "\n\n".join(stubs)
        blocks.append(f"{owner[1].strip()}{opening}\n{members}{closing}" if owner else members)
    return "\n\n".join(filter(None, [*blocks, *ending])) + "\n"


def _stub(function: Function, tokens: list[Token], text: str, language: Language) -> Iterator[str]:
    name = tokens[function.place]
    start = text.rfind("\n", 0, name.start) + 1
    margin = re.match(r"[ \t]*", text[start:])[0]  # type: ignore[index]
    body = [tokens[at] for at in function.body]
    if language.indents_blocks:
        end = next(token.end for token in body if token.text == ":")
        yield from (text[start:end], f"{margin}{_INDENT}{language.stub}")
        return
    opening = next((token for token in body if token.text in ("{", "=>")), body[0])
    yield text[start : opening.end if opening.text == "=>" else opening.start].rstrip() + " {"
    yield f"{margin}{_INDENT}{language.stub}".rstrip()
    yield f"{margin}}}"
