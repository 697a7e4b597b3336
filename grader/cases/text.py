"""Text as VPL sees it: bytes, with ASCII white space and ASCII letter case."""

BLANKS = " \t\n\r\v\f"
LONGEST_TERMINAL_LINE = 4095  # Bytes. Stock VPL types the input into a terminal.


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def trim(text: str) -> str:
    return text.strip(BLANKS)


def fold_case(text: str) -> str:
    return decode(encode(text).lower())


def without_carriage_returns(data: bytes) -> bytes:
    """CRs are deleted, unless they are the only line ends."""
    if b"\r" not in data:
        return data
    return data.replace(b"\r", b"" if b"\n" in data else b"\n")


def input_key(text: str) -> tuple[str, ...]:
    """Equal for inputs that differ only in spacing, since one would give the other away."""
    return tuple(text.split())


def overflows_terminal(text: str) -> bool:
    return max(map(len, encode(text).split(b"\n"))) > LONGEST_TERMINAL_LINE


def split_lines(text: str) -> list[str]:
    """Only LF ends a line, unlike in `str.splitlines`."""
    return text.removesuffix("\n").split("\n") if text else []
