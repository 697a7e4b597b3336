"""When an anchor holds, given what stands on each side of it."""

from grader.cases.matching.regex.syntax import WORD

EDGE, NEWLINE, LETTER, OTHER = range(4)
SIDE_OF_BYTE = bytes(
    LETTER if byte in WORD else NEWLINE if byte == ord("\n") else OTHER for byte in range(256)
)


def outside_match(side: int, multiline: bool) -> int:
    """Without the m flag, glibc takes an LF for a line's end only if the match consumes it."""
    return OTHER if side == NEWLINE and not multiline else side


def holds(symbol: str, before: int, after: int) -> bool:
    match symbol:
        case "^":
            return before in (EDGE, NEWLINE)
        case "$":
            return after in (EDGE, NEWLINE)
        case "`":
            return before == EDGE
        case "'":
            return after == EDGE
        case "<":
            return before != LETTER and after == LETTER
        case ">":
            return before == LETTER and after != LETTER
    return ((before == LETTER) != (after == LETTER)) == (symbol == "b")
