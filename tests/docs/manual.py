"""Reading the manual: its pages, their code blocks, and the commands in those."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
RUN = ("sh", "python")  # The languages of the blocks that are run.
BLOCK = re.compile(r"^ *(```|~~~)(?P<language>[^\n]*)\n(?P<code>.*?)^ *\1", re.M | re.S)


class Block(NamedTuple):
    language: str
    code: str


def blocks_of(text):
    return [Block(found["language"], found["code"]) for found in BLOCK.finditer(text)]


def prose_of(text):
    return BLOCK.sub("", text)


def commands_in(script):
    """One for each line, or each run of lines joined by a backslash, without its comment."""
    lines = (re.sub(r"(^|\s)#.*", "", line) for line in script.replace("\\\n", "").splitlines())
    return [line.strip() for line in lines if line.strip()]


def commands_of(text):
    scripts = (block.code for block in blocks_of(text) if block.language == "sh")
    return [command for script in scripts for command in commands_in(script)]
