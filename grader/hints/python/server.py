"""Runs the mutants of a student's Python program, by the protocol of the other languages' servers.

`mutants.py` joins this to the harness's `execute` in one file. A slot is a line, and a step is a
line that is run. The lines are traced, which spares rewriting each mutant to count its steps.
"""

import itertools
import json
import struct
import sys
import time
import warnings
from collections.abc import Iterator, Sequence
from types import CodeType, FrameType
from typing import Any

from grader.author.harness.execute import OutOfSteps, execute, install_backstop

_BACKSTOP_SECONDS = 0.05  # For one operation that steps cannot see into, such as a huge power.
_LONGEST_OUTPUT = 65_536


def _compiled(job: dict[str, Any], switches: Sequence[Sequence[int]]) -> CodeType | None:
    source = job["source"]
    edits = sorted((job["edits"][slot][choice - 1] for slot, choice in switches), reverse=True)
    for start, end, code in edits:
        source = source[:start] + code + source[end:]
    try:
        return compile(source, job["file"], "exec")
    except (SyntaxError, ValueError):
        return None


def _run(code: CodeType, words: list[str], budget: int) -> tuple[str | None, list[int]]:
    """What it prints, and the lines that it runs. `words` are its arguments, then its input."""
    lines: list[int] = []

    def count(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            lines.append(frame.f_lineno)
            if len(lines) > budget:
                raise OutOfSteps
        return count

    sys.argv = [code.co_filename, *words[:-1]]
    sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == code.co_filename else None)
    try:
        printed = execute(code, words[-1], 0, {"sum": sum}, _BACKSTOP_SECONDS).output
    finally:
        sys.settrace(None)
    if printed is None or len(lines) > budget or len(printed) > _LONGEST_OUTPUT:
        return None, lines
    return printed + "\n", lines  # The harness takes off the last line's end.


def _record(first: int, second: int, printed: str | None) -> bytes:
    text = (printed or "").encode(errors="replace")
    return struct.pack("3i", first, second, -1 if printed is None else len(text)) + text


def _reply(job: dict[str, Any], request: Any) -> Iterator[bytes]:
    def numbers(count: int) -> tuple[int, ...]:
        return struct.unpack(f"{count}i", request.read(4 * count))

    def pairs(count: int) -> list[tuple[int, ...]]:
        return [numbers(2) for _ in range(count)]

    most, _, _, least_steps, most_steps, count = numbers(6)
    fixed, tried = pairs(*numbers(1)), pairs(*numbers(1))
    inputs = [
        (request.read(size).decode() + job["written"]).split("\0", words)
        for words, size in pairs(count)
    ]
    original, plain = _compiled(job, fixed), []
    assert original is not None
    for words in inputs:
        printed, lines = _run(original, words, most_steps)
        reached = set(lines)
        plain.append((printed, min(8 * len(lines) + least_steps, most_steps), reached))
        yield _record(0, len(lines), printed) + bytes(
            line in reached for line in [*job["lines"], 0]
        )
    for number, switch in enumerate(tried):
        reaching = [
            at for at, (*_, reached) in enumerate(plain) if job["lines"][switch[0]] in reached
        ]
        if reaching and (code := _compiled(job, [*fixed, switch])):
            runs = ((at, _run(code, inputs[at], plain[at][1])[0]) for at in reaching)
            differing = ((at, printed) for at, printed in runs if printed != plain[at][0])
            yield from (_record(number, *each) for each in itertools.islice(differing, most))


def main() -> None:
    warnings.simplefilter("ignore")
    install_backstop()
    vars(time)["sleep"] = lambda _: None  # A pause would be taken thousands of times.
    with open("grader_edits", "rb") as edits, open("grader_request", "rb") as request:
        reply = b"".join(_reply(json.load(edits), request))
    sys.stdout.buffer.write(reply)
