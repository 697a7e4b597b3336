"""How much searching each language affords. Counts, never times, so that a seed fixes a suite."""

from typing import NamedTuple

from grader.languages.known import CPP, JAVA, JAVASCRIPT, PYTHON, C, R


class Effort(NamedTuple):
    samples: int  # Inputs that are answered, to choose the cases from.
    mutants: int
    trials: int  # Runs of one program by itself, in one round of the search.
    fresh: int  # New inputs in one round.
    compared: int  # Inputs that every exposed program is then run on.


IN_HARNESS = Effort(samples=300, mutants=1500, trials=160, fresh=900, compared=120)
ALONE = {
    PYTHON: Effort(samples=300, mutants=120, trials=120, fresh=90, compared=60),
    C: Effort(samples=600, mutants=100, trials=80, fresh=80, compared=30),
    CPP: Effort(samples=600, mutants=24, trials=80, fresh=80, compared=60),
    JAVA: Effort(samples=60, mutants=8, trials=12, fresh=9, compared=12),
    JAVASCRIPT: Effort(samples=80, mutants=16, trials=16, fresh=12, compared=16),
    R: Effort(samples=40, mutants=6, trials=8, fresh=6, compared=8),
}
