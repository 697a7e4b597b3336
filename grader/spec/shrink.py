"""Making an input as small as it can be while it keeps some property."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Protocol

BATCH = 16


class Shrinkable(Protocol):
    def smaller(self, text: str) -> Iterator[str]: ...


def size_of(text: str) -> tuple[int, int, str]:
    """Fewer values, then fewer characters, then digits before small letters before the rest."""
    return len(text.split()) + text.count("\n"), len(text), text.translate(_PLAINEST_FIRST)


_ORDER = "\n 0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_PLAINEST_FIRST = {code: code + len(_ORDER) for code in range(128)}
_PLAINEST_FIRST |= {ord(char): rank for rank, char in enumerate(_ORDER)}


def shrink(
    inputs: Shrinkable,
    text: str,
    still: Callable[[list[str]], list[bool]],
    *,
    budget: int = 1000,
    batch: int = BATCH,
) -> str:
    """The smallest input found on which `still` holds, after asking about at most `budget`.

    After a success the walk resumes about where it was, since the bolder candidates have just
    failed; it ends when a whole walk from the start finds nothing.
    """
    asked = {text}
    resume = 0
    while budget > 0:
        candidates = islice(enumerate(inputs.smaller(text)), resume, None)
        fresh = ((at, candidate) for at, candidate in candidates if candidate not in asked)
        kept: list[tuple[int, str]] = []
        while not kept and (offered := list(islice(fresh, min(batch, budget)))):
            texts = [candidate for _, candidate in offered]
            asked.update(texts)
            budget -= len(texts)
            kept = [pair for pair, holds in zip(offered, still(texts), strict=True) if holds]
        if kept:
            at, better = min(kept, key=lambda pair: size_of(pair[1]))
            resume = 0 if 4 * len(better) < 3 * len(text) else max(at - 2, 0)
            text = better
        elif resume:
            resume = 0
        else:
            break
    return text
