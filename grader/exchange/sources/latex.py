"""A LaTeX statement as Markdown. Formulas are written alike in both, and stay as they are."""

import re
from collections.abc import Callable
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import MacroSpec

# `{` is an argument, `[` an optional one, and `*` an optional star.
_ARGUMENTS = {"problemname": "{", "illustration": "{{{", "href": "{{", "caption": "[{", "item": "["}
_WRAPPED = {
    "problemname": "# {}\n",
    "section": "## {}\n",
    "subsection": "### {}\n",
    "subsubsection": "#### {}\n",
    "emph": "*{}*",
    "textit": "*{}*",
    "textbf": "**{}**",
    "caption": "\n\n{}\n\n",
}
_FORMULAS = re.compile(r"(equation|align|alignat|eqnarray|gather|multline|displaymath)\*?")
_COMMENT = re.compile(r"(\\(?:href|url)\{[^{}\n]*\}|\\.)|%.*")
_MARKUP = re.compile(r"[*_$`]")

Node = Any  # pylatexenc has no types.


def from_latex(latex: str) -> str:
    known = latexwalker.get_default_latex_context_db()
    macros = [MacroSpec(name, arguments) for name, arguments in _ARGUMENTS.items()]
    known.add_context_category("statement", macros=macros, prepend=True)
    # A percent sign in an address starts no comment.
    source = _COMMENT.sub(
        lambda found: re.sub(r"(?<!\\)%", r"\\%", found[1] or "") or found[0], latex
    )
    try:
        nodes = latexwalker.LatexWalker(source, latex_context=known).get_latex_nodes()[0]
        markdown = _Markdown().nodelist_to_text(nodes)
    except (latexwalker.LatexWalkerError, RecursionError, AttributeError, LookupError, TypeError):
        return latex  # Malformed. It is still better to read than nothing.
    return re.sub(r"\n\s*\n", "\n\n", markdown).strip() + "\n"


class _Markdown(latex2text.LatexNodes2Text):  # type: ignore[misc]
    """The library turns accents and symbols into text. This adds Markdown's own markup."""

    def __init__(self) -> None:
        super().__init__(strict_latex_spaces=True)

    def chars_node_to_text(self, node: Node, textcol: int = 0) -> str:
        return re.sub(r"\n[ \t]+", "\n", _escaped(node.chars))

    def math_node_to_text(self, node: Node) -> str:
        opening, closing = map(len, node.delimiters)
        formula = node.latex_verbatim()[opening:-closing].strip()
        return f"${formula}$" if node.displaytype == "inline" else f"\n\n$$\n{formula}\n$$\n\n"

    def macro_node_to_text(self, node: Node) -> str:
        name = node.macroname
        arguments = [each for each in getattr(node.nodeargd, "argnlist", ()) if each]
        if name in _WRAPPED:
            return _WRAPPED[name].format(self._line(arguments[-1:]))
        if name == "texttt":
            return f"`{_literal(arguments[0])}`"
        if name == "verb":
            return f"`{node.nodeargd.verbatim_text}`"
        if name == "href":
            return f"[{self._line(arguments[1:])}](<{_address(arguments[0])}>)"
        if name == "url":
            return f"<{_address(arguments[0])}>"
        if name == "includegraphics":
            return f"![](<{_address(arguments[-1])}>)"
        if name == "illustration":
            return f"\n\n![](<{_address(arguments[1])}>)\n\n{self._line(arguments[2:])}\n\n"
        if name == "\\":
            return "  \n"
        return _escaped(super().macro_node_to_text(node))

    def nodelist_to_text(self, nodelist: list[Node]) -> str:
        return str(super().nodelist_to_text(nodelist)).replace("  \n\n", "  \n")

    def environment_node_to_text(self, node: Node) -> str:
        name = node.environmentname
        if name in ("itemize", "enumerate", "description"):
            text = self._list(node)
        elif name.startswith("tabular"):
            text = self._table(node)
        elif name in ("verbatim", "lstlisting"):
            code = node.latex_verbatim().partition("}")[2].rpartition("\\end")[0]
            text = "```\n" + code.strip("\n") + "\n```"
        elif _FORMULAS.fullmatch(name):
            text = node.latex_verbatim()
        else:
            text = self.nodelist_to_text(node.nodelist).strip()
        return f"\n\n{text}\n\n"

    def _line(self, nodes: list[Node]) -> str:
        return " ".join(self.nodelist_to_text(nodes).split())

    def _list(self, node: Node) -> str:
        items: list[list[Node]] = []
        for each in node.nodelist:
            if _is_macro(each, "item"):
                items.append([label for label in each.nodeargd.argnlist if label])
            elif items:
                items[-1].append(each)
        lines = []
        for number, item in enumerate(items, 1):
            mark = f"{number}. " if node.environmentname == "enumerate" else "- "
            lines.append(
                mark + self.nodelist_to_text(item).strip().replace("\n", "\n" + " " * len(mark))
            )
        return "\n".join(lines)

    def _table(self, node: Node) -> str:
        rows = []
        for row in _parted(node.nodelist, lambda each: _is_macro(each, "\\")):
            cells = _parted(row, lambda each: getattr(each, "specials_chars", "") == "&")
            if any(texts := [self._line(cell).replace("|", "\\|") for cell in cells]):
                rows.append(texts)
        width = max(map(len, rows), default=0)
        rows[1:1] = [["---"] * width] if rows else []
        return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _is_macro(node: Node, name: str) -> bool:
    return getattr(node, "macroname", "") == name


def _parted(nodes: list[Node], is_separator: Callable[[Node], bool]) -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if is_separator(node):
            parts.append([])
        else:
            parts[-1].append(node)
    return parts


def _literal(argument: Node) -> str:
    """As code, in which `--` is no dash."""
    symbols = latex2text.get_default_latex_context_db()
    specials = [latex2text.SpecialsTextSpec(each, each) for each in ("--", "---", "''", "``")]
    symbols.add_context_category("code", specials=specials, prepend=True)
    plain = latex2text.LatexNodes2Text(symbols, strict_latex_spaces=True)
    return str(plain.nodelist_to_text([argument]))


def _address(argument: Node) -> str:
    return re.sub(r"\\(\W|_)", r"\1", argument.latex_verbatim()[1:-1].strip())
