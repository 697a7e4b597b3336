"""The characters that `chars:` allows."""

import re
import string
from difflib import get_close_matches

ACCENTED = "áéíóúàâêôãõçüñÁÉÍÓÚÀÂÊÔÃÕÇÜÑèìòùÈÌÒÙëïîûËÏÎÛäöÄÖ"
SETS = {
    "lowercase": string.ascii_lowercase,
    "uppercase": string.ascii_uppercase,
    "letters": string.ascii_letters,
    "digits": string.digits,
    "punctuation": string.punctuation,
    "accents": ACCENTED,
    "printable": string.ascii_letters + string.digits + string.punctuation,
}
MAX_CHARACTERS = 2000


def alphabet_of(chars: str) -> str:
    """Pieces are split at spaces. Each is a set's name, or characters with ranges as in `a-z_`."""
    found = "".join(SETS.get(piece.lower()) or _spelt_out(piece) for piece in chars.split())
    allowed = [char for char in dict.fromkeys(found) if char.isprintable()]
    if not allowed or len(allowed) > MAX_CHARACTERS:
        raise ValueError(f"chars must allow from 1 to {MAX_CHARACTERS} characters.")
    return "".join(allowed)


def _spelt_out(piece: str) -> str:
    def span(found: re.Match[str]) -> str:
        if found[1] > found[2]:
            raise ValueError(f"the range {found[0]} in chars runs backwards.")
        return "".join(map(chr, range(ord(found[1]), ord(found[2]) + 1)))

    misspelt = len(set(piece)) < len(piece) or get_close_matches(piece.lower(), SETS)
    if piece.isalpha() and len(piece) > 3 and misspelt:
        raise ValueError(f"{piece!r} is not a set of characters. The sets are {', '.join(SETS)}.")
    return re.sub(r"(\w)-(\w)", span, piece)
