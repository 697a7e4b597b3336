"""Advice for runs that were stopped at a limit."""

import re
from collections.abc import Iterator, Mapping, Sequence

from grader.judge.result import Diagnosis, Failure, Verdict
from grader.judge.trial.timeouts import FULL_TIMEOUTS, LARGE_BYTES

_KINDS = {
    Verdict.TIMEOUT: "too_slow",
    Verdict.MEMORY_LIMIT: "out_of_memory",
    Verdict.OUTPUT_LIMIT: "too_much_output",
}
# No method is slow on an input this short, whose numbers are all below 20.
_SHORT_INPUT = 60
_LARGER_NUMBER = re.compile(r"[2-9][0-9]|[0-9]{3}")


def limits_reached(
    verdicts: Sequence[Verdict], failures: Mapping[int, Failure]
) -> Iterator[Diagnosis]:
    for verdict, kind in _KINDS.items():
        if verdict in verdicts:
            cases = tuple(at for at, failure in failures.items() if failure.verdict is verdict)
            is_endless = verdict is Verdict.TIMEOUT and (
                set(verdicts) == {verdict} or any(_is_tiny(failures[at]) for at in cases)
            )
            yield Diagnosis("never_ends" if is_endless else kind, {}, cases)
    timeouts = [at for at, verdict in enumerate(verdicts) if verdict is Verdict.TIMEOUT]
    long = [at for at in failures if len(failures[at].evidence.input) > LARGE_BYTES]
    if len(set(timeouts).difference(long)) > FULL_TIMEOUTS:  # A hidden input may be small.
        yield Diagnosis("shorter_limit")


def _is_tiny(failure: Failure) -> bool:
    given = failure.evidence.input
    return len(given) <= _SHORT_INPUT and not _LARGER_NUMBER.search(given)
