"""The lines that bear most on a program's failures, where no small change mends it.

Three observations rank them: which inputs run a line (spectrum-based fault localisation), what
changing it does (mutation-based), and whether it prints the first wrong character. A line is
named only with the observation that singles it out.
"""

import math
from collections.abc import Collection, Iterator, Sequence

from grader.hints.mend import Round
from grader.judge.result import Diagnosis

_FEWEST_PASSING = 3  # For it to mean something that passing inputs avoid a line.
_LEAST_CONTRAST = 1 / 3  # Between the shares of the failing and the passing inputs that run it.
_WEIGHT_OF_PRINTING = 0.3


def suspects(
    failing: Sequence[Collection[int]],
    passing: Sequence[Collection[int]],
    changes: Round,
    printing: int | None,
) -> Iterator[Diagnosis]:
    """The likeliest first. `failing` and `passing` hold the lines that each such input runs."""
    ranked = []
    changed = {effect.line for effect in changes.effects}
    for line in changed.union(*failing, [printing] if printing else ()):
        bad, good = (sum(line in lines for lines in runs) for runs in (failing, passing))
        effects = [effect for effect in changes.effects if effect.line == line]
        score = (
            _ochiai(bad, good, len(failing))
            + max((_ochiai(one.mended, one.spoiled, len(failing)) for one in effects), default=0)
            + max([0, *(one.gain / changes.shortfall for one in effects)])
            + _WEIGHT_OF_PRINTING * (line == printing)
        )
        contrast = (
            bad / len(failing) - good / len(passing) if len(passing) >= _FEWEST_PASSING else 0
        )
        observed = {
            "line_of_failures": contrast > _LEAST_CONTRAST and not (good and effects),
            "line_that_helps": bool(effects),
            "line_of_output": line == printing,
        }
        if kind := next(filter(observed.get, observed), None):
            ranked.append((-score, line, kind))
    return (Diagnosis(kind, line=line) for _, line, kind in sorted(ranked))


def _ochiai(failing: int, passing: int, all_failing: int) -> float:
    """1 for what touches every failing input and no passing one, and down to 0."""
    return failing / math.sqrt(all_failing * (failing + passing)) if failing else 0
