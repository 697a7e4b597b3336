"""Why a call went wrong, where its first wrong value shows that."""

import re
from collections.abc import Iterator, Mapping

from grader.judge.answers import lines_of
from grader.judge.compare.values import Values
from grader.judge.result import Diagnosis, Evidence, Failure, Verdict
from grader.run.driving.caller import AGAIN, RAISES

Cause = tuple[str, str]  # A kind of diagnosis, and the name that it is about, if any.
# These name the fault itself. `no_return` is only a symptom.
CALL_KINDS = (
    *("keeps_state", "not_raised", "prints_no_return"),
    *("argument_changed", "argument_unchanged"),
)


def call_faults(failures: Mapping[int, Failure]) -> Iterator[Diagnosis]:
    causes: dict[Cause, list[int]] = {}
    for at, (evidence, verdict) in failures.items():
        if verdict is Verdict.WRONG_OUTPUT and (cause := _cause(evidence)):
            causes.setdefault(cause, []).append(at)
    for (kind, name), cases in causes.items():
        yield Diagnosis(kind, {"name": name} if name else {}, tuple(cases))


def _cause(evidence: Evidence) -> Cause | None:
    def is_same(one: str, other: str) -> bool:
        return Values(one, evidence.tolerance).check(other.encode()).is_right

    expected, given = lines_of(evidence.expected), lines_of(evidence.printed)
    pairs = enumerate(zip(expected, given, strict=False))
    at = next((at for at, pair in pairs if not is_same(*pair)), None)
    if at is None:
        return None
    code, again, _ = evidence.input.replace("\n ", " ").partition(AGAIN)
    length = len(expected) // (2 if again else 1)
    if at >= length and expected[:length] == expected[length:]:
        return "keeps_state", ""
    if expected[at].startswith(RAISES) and not given[at].startswith(RAISES):
        return "not_raised", expected[at].removeprefix(RAISES)
    # The arguments that are watched stand alone on the last lines.
    watched = dict(re.findall(r"(?m)^(\w+) = (?:np\.array)?(.*)$(?=(?s:.*)^\1$)", code))
    if name := dict(enumerate(watched, length - len(watched))).get(at):
        if is_same(watched[name], expected[at]):
            return "argument_changed", name
        return ("argument_unchanged", name) if is_same(watched[name], given[at]) else None
    if given[at] == "None":  # The caller keeps what a function prints as error output.
        has_printed = expected[at].strip("'\"") in evidence.stderr
        return "prints_no_return" if has_printed else "no_return", ""
    return None
