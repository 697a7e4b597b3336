"""How much searching each language affords. Counts, never times, so that a seed fixes a suite."""

from typing import NamedTuple

from grader.run.program import Language


class Effort(NamedTuple):
    samples: int  # Inputs that are answered, to choose the cases from.
    mutants: int
    trials: int  # Inputs on which one program is tried, in one round of the search.


IN_HARNESS = Effort(samples=300, mutants=1500, trials=900)
ALONE = {
    Language.PYTHON: Effort(samples=300, mutants=120, trials=150),
    Language.C: Effort(samples=600, mutants=80, trials=150),
    Language.CPP: Effort(samples=600, mutants=24, trials=150),
    Language.JAVA: Effort(samples=60, mutants=8, trials=12),
    Language.JAVASCRIPT: Effort(samples=80, mutants=16, trials=16),
    Language.R: Effort(samples=40, mutants=6, trials=6),
}
