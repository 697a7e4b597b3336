"""The one rule for decoding what users upload: sources, exercise files and statements."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE


def text_of(upload: bytes) -> str:
    """The text that Moodle makes of an upload, which is what VPL would compile."""
    if upload.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return upload.decode("utf-16", "replace")
    try:
        return upload.decode("utf-8-sig")
    except UnicodeDecodeError:
        return upload.removeprefix(BOM_UTF8).decode("cp1252", "replace")


def text_with_lf(upload: bytes) -> str:
    return re.sub("\r\n?", "\n", text_of(upload))
