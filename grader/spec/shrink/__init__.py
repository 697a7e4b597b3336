"""Making an input as small as it can be while it keeps some property."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Protocol

Proposal = Callable[[], str | None]  # Called only when its turn comes; None if it is not valid.

BATCH = 16
PROPOSALS_PER_QUESTION = 5  # Where most are invalid, this keeps the work within the budget too.


class Shrinkable(Protocol):
    def simplifications(self, text: str) -> Iterator[Proposal]: ...


def size_of(text: str) -> tuple[int, int, str]:
    """Fewer values, then fewer characters, then letters and low digits before the rest."""
    return len(text.split()) + text.count("\n"), len(text), text.translate(_PLAINEST_FIRST)


_ORDER = "\n abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_PLAINEST_FIRST = {code: code + len(_ORDER) for code in range(128)}
_PLAINEST_FIRST |= {ord(char): rank for rank, char in enumerate(_ORDER)}


def smaller_than(
    text: str, proposals: Iterable[Proposal], seen: set[str]
) -> Iterator[tuple[int, str]]:
    """The smaller inputs that are not in `seen`, which grows, with their proposals' positions."""
    size = size_of(text)
    for at, propose in enumerate(proposals):
        if (found := propose()) is not None and found not in seen and size_of(found) < size:
            seen.add(found)
            yield at, found


def shrink(
    inputs: Shrinkable,
    text: str,
    still: Callable[[list[str]], list[bool]],
    *,
    budget: int = 1000,
    batch: int = BATCH,
) -> str:
    """The smallest input found on which `still` holds, after asking about at most `budget`.

    After a success the walk resumes about where it was, since the bolder proposals have just
    failed. It ends when a whole walk from the start finds nothing.
    """
    asked = {text}
    resume = 0
    while budget > 0:
        end = resume + PROPOSALS_PER_QUESTION * budget + 100
        fresh = smaller_than(text, islice(inputs.simplifications(text), resume, end), asked)
        kept: list[tuple[int, str]] = []
        while not kept and (offered := list(islice(fresh, min(batch, budget)))):
            budget -= len(offered)
            verdicts = still([candidate for _, candidate in offered])
            kept = [pair for pair, holds in zip(offered, verdicts, strict=True) if holds]
        if kept:
            at, better = min(kept, key=lambda pair: size_of(pair[1]))
            resume = 0 if 4 * len(better) < 3 * len(text) else max(resume + at - 2, 0)
            text = better
        elif resume:
            resume = 0
        else:
            break
    return text
