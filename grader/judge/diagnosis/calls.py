"""Why a call gave nothing back."""

from collections.abc import Iterator, Mapping

from grader.judge.answers import lines_of
from grader.judge.result import Diagnosis, Failure, Verdict


def missing_returns(failures: Mapping[int, Failure]) -> Iterator[Diagnosis]:
    """The caller keeps what a function prints apart from its value, as error output."""
    kinds: dict[str, list[int]] = {}
    for at, (evidence, verdict) in failures.items():
        expected, given = lines_of(evidence.expected), lines_of(evidence.printed)
        differing = [pair for pair in zip(expected, given, strict=False) if pair[0] != pair[1]]
        if verdict is Verdict.WRONG_OUTPUT and differing and differing[0][1] == "None":
            has_printed = differing[0][0].strip("'\"") in evidence.stderr
            kinds.setdefault("prints_no_return" if has_printed else "no_return", []).append(at)
    return (Diagnosis(kind, {}, tuple(cases)) for kind, cases in kinds.items())
