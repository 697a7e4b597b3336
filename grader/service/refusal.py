"""A request that the service will not carry out."""


class Refusal(Exception):
    """`reason` names the message `refusal.REASON`, and `details` fill it."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("too_large", kib=limit // 1024)
