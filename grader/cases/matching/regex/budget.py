"""A bound on the work of one match. It counts steps, so that the outcome is the same anywhere."""

STEPS = 6_000_000  # About a second.


class PatternError(Exception):
    """The message completes the sentence "The regular expression ..."."""


class Budget:
    def __init__(self) -> None:
        self._left = STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise PatternError(
                "takes too long to match. Use fewer back-references and counted repetitions."
            )
