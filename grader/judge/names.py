"""Exercise names as people type them."""

import re
import unicodedata


def name_key(name: str) -> tuple[str, ...]:
    """Equal for `EP07_03`, `ep7_3` and `EP 7-3`: case, separators and leading zeros are free."""
    parts = re.findall(r"[0-9]+|[^\W0-9_]+", unicodedata.normalize("NFC", name).casefold())
    return tuple(part.lstrip("0") for part in parts)
