"""A statement in Markdown, with its pictures gathered under the exercise's own folder."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote

from grader.exchange.sources.found import Found, exercise_name

PICTURES = "pictures"
_PICTURE = re.compile(r"(!\[[^\]\n]{0,500}\]\()(?:<([^>\n]{1,500})>|([^)\s]{1,500}))")
_HTML_PICTURE = re.compile(r"""<img\b[^<>]{0,500}?\bsrc=["']([^"'<>]+)["'][^<>]*>""", re.I)
_LATEX = {
    r"(?m)(?<!\\)%.*": "",
    r"\\problemname\{([^{}]*)\}": r"# \1",
    r"\\(?:sub)*section\*?\{([^{}]*)\}": r"## \1",
    r"\\(?:emph|textit)\{([^{}]*)\}": r"*\1*",
    r"\\textbf\{([^{}]*)\}": r"**\1**",
    r"\\texttt\{([^{}]*)\}": r"`\1`",
    r"\\includegraphics(?:\[[^][]*\])?\{([^{}]*)\}": r"![](\1)",
    r"\\illustration\{[^{}]*\}\{([^{}]*)\}\{([^{}]*)\}": r"![\2](\1)",
    r"\\(?:begin|end)\{(?:itemize|enumerate|center|figure)\}(?:\[\w*!?\])?|\\centering\b": "",
    r"(?m)^[ \t]*\\item\b\s*": "- ",
}


def from_html(html: str) -> str:
    from markdownify import markdownify

    # Moodle's MathJax filter takes these for formulas.
    html = re.sub(r"\\\(\s*|\s*\\\)", "$", re.sub(r"\\[][]", "$$", html))
    try:
        return markdownify(html, heading_style="ATX", sub_symbol="_", sup_symbol="^").strip() + "\n"
    except RecursionError:
        return html


def from_latex(latex: str) -> str:
    """Headings, emphasis, lists and pictures. Formulas are written alike in both."""
    for pattern, replacement in _LATEX.items():
        latex = re.sub(pattern, replacement, latex)
    return latex.strip() + "\n"


def attach_statement(found: Found, markdown: str, read: Callable[[str], bytes | None]) -> None:
    """Give the exercise this statement. `read` gives a picture by its address, if it is at hand."""
    pictures: dict[str, bytes] = {}

    def moved(link: re.Match[str]) -> str:
        address = unquote((link[2] or link[3]).partition("?")[0])
        if (content := read(address)) is None:
            return link[0]
        stem, suffix = posixpath.splitext(posixpath.basename(address))
        name = f"{exercise_name(stem)}.{exercise_name(suffix)}"
        while pictures.setdefault(f"{PICTURES}/{name}", content) != content:
            name = f"_{name}"
        return f"{link[1]}{found.name}/{PICTURES}/{name}"

    found.statement = _PICTURE.sub(moved, _HTML_PICTURE.sub(r"![](<\1>)", markdown))
    found.attachments = {**found.attachments, **pictures}
