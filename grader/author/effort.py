"""How much each language affords when every run is a process of its own.

These are counts, never times, so that a seed fixes a suite.
"""

from typing import NamedTuple

from grader.languages.known import CPP, JAVA, JAVASCRIPT, R
from grader.run.program import Program


class Effort(NamedTuple):
    samples: int  # Inputs that the reference answers, to choose the cases from.
    mutants: int  # That are built one by one.
    trials: int  # Runs of one program, in one round of the search.


BATCHED = Effort(samples=240, mutants=1500, trials=0)
_QUICK = Effort(samples=240, mutants=100, trials=80)
_BY_LANGUAGE = {
    CPP.name: _QUICK._replace(mutants=24),
    JAVA.name: Effort(samples=60, mutants=8, trials=12),
    JAVASCRIPT.name: Effort(samples=80, mutants=16, trials=16),
    R.name: Effort(samples=40, mutants=6, trials=8),
}


def effort_for(program: Program) -> Effort:
    return _BY_LANGUAGE.get(program.language.name, _QUICK)
