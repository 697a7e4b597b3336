"""A statement in Markdown, with its pictures gathered under the exercise's own folder."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote

from grader.exchange.sources.found import Found, exercise_name

PICTURES = "pictures"
_PICTURE = re.compile(r"(!\[[^\]\n]{0,500}\]\()(?:<([^>\n]{1,500})>|([^)\s]{1,500}))")
_HTML_PICTURE = re.compile(r"""<img\b[^<>]{0,500}?\bsrc=["']([^"'<>]+)["'][^<>]*>""", re.I)
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".pdf")  # LaTeX omits them.


def from_html(html: str) -> str:
    from markdownify import markdownify

    # Moodle's MathJax filter takes these for formulas.
    html = re.sub(r"\\\(\s*|\s*\\\)", "$", re.sub(r"\\[][]", "$$", html))
    try:
        return markdownify(html, heading_style="ATX", sub_symbol="_", sup_symbol="^").strip() + "\n"
    except RecursionError:
        return html


def attach_statement(found: Found, markdown: str, read: Callable[[str], bytes | None]) -> None:
    """Give the exercise this statement. `read` gives a picture by its address, if it is at hand."""
    pictures: dict[str, bytes] = {}

    def moved(link: re.Match[str]) -> str:
        address = unquote((link[2] or link[3]).partition("?")[0])
        for path in (address, *(address + suffix for suffix in _PICTURE_SUFFIXES)):
            if (content := read(path)) is not None:
                break
        else:
            return link[0]
        stem, suffix = posixpath.splitext(posixpath.basename(path))
        name = f"{exercise_name(stem)}.{exercise_name(suffix)}"
        while pictures.setdefault(f"{PICTURES}/{name}", content) != content:
            name = f"_{name}"
        return f"{link[1]}{found.name}/{PICTURES}/{name}"

    found.statement = _PICTURE.sub(moved, _HTML_PICTURE.sub(r"![](<\1>)", markdown))
    found.attachments = {**found.attachments, **pictures}
