"""A statement's Markdown as HTML that needs no script, font or remote file."""

import base64
import mimetypes
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.languages.text import text_with_lf

# The converter would put these on one line, so each is read as one that it knows.
_ENVIRONMENTS = {
    **dict.fromkeys(("aligned", "alignedat", "alignat", "flalign", "eqnarray"), "align*"),
    **dict.fromkeys(("gathered", "gather", "multline"), "matrix"),
    "dcases": "cases",
}
_MOST_FORMULA_LINES = 100


@dataclass(frozen=True)
class Statement:
    title: str = ""
    markdown: str = ""
    html: str = ""  # Without the title.


def read_statement(path: Path) -> Statement:
    if not path.is_file():
        return Statement()
    return render_statement(text_with_lf(path.read_bytes()), path.parent)


def render_statement(markdown: str, folder: Path) -> Statement:
    """Its pictures are looked for in `folder`."""
    parser = MarkdownIt("js-default")  # CommonMark with tables; raw HTML stays text.
    # Without spaces or digits beside the dollars, "R$ 5 and R$ 6" is no formula.
    parser.use(
        dollarmath_plugin,
        renderer=_formula,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    parser.block.ruler.before("paragraph", "environment", _environment, {"alt": ["paragraph"]})
    tokens, title = parser.parse(markdown), ""
    if tokens and tokens[0].tag == "h1":
        title = "".join(part.content for part in tokens[1].children or ())
        tokens = tokens[3:]
    for token in tokens:
        _align_by_class(token)
        for part in token.children or ():
            if part.type == "image":
                _embed(part, folder)
    return Statement(title, markdown, parser.renderer.render(tokens, parser.options, {}))


def _environment(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """Lines from `\\begin{NAME}` to `\\end{NAME}` are a formula even without dollars."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]

    opening = re.match(r"\\begin(\{[A-Za-z]+\*?\})", line(first))
    for number in range(first, min(last, first + _MOST_FORMULA_LINES)) if opening else ():
        if opening and line(number).rstrip().endswith(f"\\end{opening[1]}"):
            if not silent:
                token = state.push("math_block", "math", 0)
                token.content = "\n".join(map(line, range(first, number + 1)))
                state.line = number + 1
            return True
    return False


def _as_known(environment: re.Match[str]) -> str:
    known = _ENVIRONMENTS.get(environment[2])
    return f"\\{environment[1]}{{{known}}}" if known else environment[0]


def _formula(latex: str, options: Mapping[str, Any]) -> str:
    known = re.sub(
        r"\\(begin|end)\{([a-z]+)\*?\}(?:(?<=at\})\{\d\}|(?<=at\*\})\{\d\})?", _as_known, latex
    )
    try:
        math = convert_to_element(known, display="block" if options["display_mode"] else "inline")
    except Exception:  # The converter's errors share no other base.
        return f"<code>{escape(latex)}</code>"
    # The converter spells symbols as entities in text, and its own output escapes nothing.
    return tostring(math, encoding="unicode").replace("&amp;#x", "&#x")


def _align_by_class(token: Token) -> None:
    """The pages' security policy ignores `style` attributes."""
    if style := token.attrs.pop("style", None):
        token.attrSet("class", str(style).replace("text-align:", "align-"))


def _embed(image: Token, folder: Path) -> None:
    """Put a picture from the statement's folder in the page, so that no route serves the folder."""
    path = folder / unquote(str(image.attrs["src"]))
    kind = mimetypes.guess_type(path.name)[0] or ""
    is_picture = kind.startswith("image/") and os.path.isfile(path)  # Whatever the name's length.
    if is_picture and folder.resolve() in path.resolve().parents:
        image.attrSet("src", f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}")
