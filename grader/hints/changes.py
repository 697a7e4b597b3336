"""Naming the kind of a change, which a hint gives in place of the change itself."""

import re

from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata.slots import Alternative
from grader.hints.python.mutants import INDENTED
from grader.languages.language import Language
from grader.languages.lexer import Token, code_tokens

# The likeliest to be the student's own slip come first. Each has its words under `change.KIND`.
KINDS = (
    *("comparison", "start", "bound", "index", "indentation", "missing_step", "text", "variable"),
    *("number", "sign", "calculation", "condition", "call", "extra_step"),
)
_COMPARISONS = {"<", "<=", ">", ">=", "==", "!=", "===", "!==", "in"}
_LOGIC = {"&&", "||", "!", "and", "or", "not", "True", "False", "true", "false"}
_OPEN_SUBSCRIPT = re.compile(r"[\w)\]]\[(?:[^][]|\[[^][]*\])*$")
_LOOP_HEAD = re.compile(r"\b(?:for|while)\b")


def kind_of(change: Alternative, line: str, language: Language) -> str:
    """`line` is the source line that it changes, without comments."""
    before, after = (_tokens(code, language) for code in (change.before, change.after))
    texts = [{token.text for token in side} for side in (before, after)]
    differing = [token for token in (*before, *after) if token.text in texts[0] ^ texts[1]]
    words, kinds = {token.text for token in differing}, {token.kind for token in differing}
    leading = line.partition(change.before)[0] if change.before else ""
    strings = [token for token in before if token.kind == "string"]
    tests = {
        "indentation": change.after == INDENTED,
        "extra_step": change.after in (";", "pass") or change.before in ("break", "break;"),
        "missing_step": not change.before or bool(texts[1] & words & {"return", "break"}),
        "text": "string" in kinds and any(not _is_constant(t, language) for t in strings),
        "sign": change.topic is Topic.SIGNS and not words & _LOGIC,
        "condition": change.topic is Topic.CONDITIONS or bool(words & _LOGIC),
        "comparison": bool(words & _COMPARISONS),
        "start": len(before) <= 2
        and re.search(rf"\w\s*=\s*{re.escape(change.before)}\s*(?:[;,]|$)", line),
        "index": _OPEN_SUBSCRIPT.search(leading),
        "bound": _LOOP_HEAD.search(leading) and "number" in kinds,
        "number": all(_is_constant(token, language) for token in before),
        "variable": kinds == {"name"} and len(before) == len(after) and "(" not in change.before,
        "call": "name" in kinds
        and "(" in change.before + change.after
        and not words & set("+-*/%"),
    }
    return next((kind for kind, holds in tests.items() if holds), "calculation")


def _is_constant(token: Token, language: Language) -> bool:
    """A number; or a character, in the languages that calculate with them."""
    return token.kind == "number" or (language.starts_at_main and token.text.startswith("'"))


def _tokens(code: str, language: Language) -> list[Token]:
    return [token for token in code_tokens(code, language) if token.text not in "()"]
