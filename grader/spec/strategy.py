"""A sampler as a Hypothesis strategy."""

from collections.abc import Callable
from random import Random

from hypothesis import strategies

CHOSEN_DRAWS = 400
FLOAT_BITS = 16


def strategy_of(sample: Callable[..., str], size: int) -> strategies.SearchStrategy[str]:
    rngs = strategies.randoms().map(_PartlyChosen)
    return strategies.builds(sample, rngs, size=strategies.integers(1, size))


class _PartlyChosen(Random):
    """Hypothesis chooses the first draws, so that it can shrink them, and chance the rest.

    It tries all zeros first, and a sampler that draws again until a condition holds would use
    up its data that way.
    """

    def __new__(cls, chooser: Random) -> "_PartlyChosen":
        return super().__new__(cls)  # Before Python 3.11, the argument would be taken for a seed.

    def __init__(self, chooser: Random) -> None:
        super().__init__(chooser.getrandbits(32))
        self._chooser, self._left = chooser, CHOSEN_DRAWS

    def getrandbits(self, k: int, /) -> int:
        self._left -= 1
        return self._chooser.getrandbits(k) if self._left > 0 else super().getrandbits(k)

    def random(self) -> float:
        """Evenly, where Hypothesis's own floats crowd near 0."""
        return self.getrandbits(FLOAT_BITS) / (1 << FLOAT_BITS)
