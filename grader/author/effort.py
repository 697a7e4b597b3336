"""How much each language affords when every run is a process of its own.

These are counts, never times, so that a seed fixes a suite.
"""

from typing import NamedTuple

from grader.languages.known import PYTHON, C
from grader.run.program import Program


class Effort(NamedTuple):
    samples: int  # Inputs that the reference answers, to choose the cases from.
    mutants: int  # That are built one by one.
    trials: int  # Runs of one program, in one round of the search.


BATCHED = Effort(samples=240, mutants=1500, trials=0)
_QUICK = Effort(samples=240, mutants=100, trials=80)
_SLOW_TO_BUILD = _QUICK._replace(mutants=24)
_SLOW_TO_START = Effort(samples=80, mutants=16, trials=16)
_SLOWEST = Effort(samples=40, mutants=6, trials=8)
_SLOW_START = 0.1  # Seconds, by the language's record.


def effort_for(program: Program) -> Effort:
    language = program.language
    if language.starting_seconds >= _SLOW_START:
        return _SLOWEST if language.starting_seconds >= 2 * _SLOW_START else _SLOW_TO_START
    return _QUICK if language in (PYTHON, C) else _SLOW_TO_BUILD
