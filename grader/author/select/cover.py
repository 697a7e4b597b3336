"""Greedy set cover: few inputs that between them kill the given mutants."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)


def set_cover(
    kills: Mapping[Key, int], targets: int, rank: Callable[[Key, int], tuple[float, ...]]
) -> list[Key]:
    """`rank` is given a key and the mask of the targets left that it kills; the highest is next.

    No key of the result is spare. Targets that no key kills are left aside.
    """
    chosen: list[Key] = []
    waiting, useful = targets, dict(kills)
    while useful := {key: mask & waiting for key, mask in useful.items() if mask & waiting}:
        chosen.append(max(useful, key=lambda key: rank(key, useful[key])))
        waiting &= ~useful[chosen[-1]]
    for key in chosen[::-1]:
        others = 0
        for other in chosen:
            others |= kills[other] if other != key else 0
        if not kills[key] & targets & ~others:
            chosen.remove(key)
    return chosen
