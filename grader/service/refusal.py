"""A request that the service will not carry out."""

import re


class Refusal(Exception):
    """`reason` names the message `refusal.REASON`, and `details` fill it."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too_large", kib=limit // 1024)


def check_text(text: str) -> None:
    """JSON can spell half of a surrogate pair, which no file or database can hold."""
    if re.search("[\ud800-\udfff]", text):
        raise Refusal("not_text")
