"""The code that a student typed into an Assignment's online text."""

import re
from html.parser import HTMLParser

_BLOCKS = ("p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")
# What a text editor makes of the spaces and quotes that were typed.
_AS_TYPED = str.maketrans({"\xa0": " ", "\u200b": "", "“": '"', "”": '"', "‘": "'", "’": "'"})


def typed_code(page: str) -> str:
    """The page's blocks of code, or all of its text where it has none."""
    reader = _Reader()
    reader.feed(page)
    reader.close()
    code = "".join(reader.in_blocks)
    if not code.strip():
        code = "".join(reader.everything).translate(_AS_TYPED)
    return re.sub(r"(?m)^\xa0[ \xa0]*", lambda blank: " " * len(blank[0]), code).strip("\n") + "\n"


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.everything: list[str] = []
        self.in_blocks: list[str] = []
        self._open_blocks = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open_blocks += tag == "pre"
        if tag == "br" or (tag in _BLOCKS and not self._is_at_line_start()):
            self._write("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS and not self._is_at_line_start():
            self._write("\n")
        self._open_blocks -= tag == "pre" and self._open_blocks > 0

    def handle_data(self, data: str) -> None:
        # Outside a block of code, a line end after a tag only lays out the HTML.
        is_layout = not self._open_blocks and self._is_at_line_start()
        self._write(data.lstrip("\r\n") if is_layout else data)

    def _is_at_line_start(self) -> bool:
        return not self.everything or self.everything[-1].endswith("\n")

    def _write(self, text: str) -> None:
        if text:
            self.everything.append(text)
            self.in_blocks += [text] if self._open_blocks else []
