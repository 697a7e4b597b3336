"""Slips of format: the fewest changes to a wrong output that make it pass."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

from grader.cases.case import Case
from grader.cases.matching.expected import readable
from grader.judge.diagnosis import undo
from grader.judge.diagnosis.prompts import Prompts
from grader.judge.diagnosis.undo import Texts, Undo
from grader.judge.diagnosis.wording import Labels
from grader.judge.diff import (
    OPEN_START,
    UNCOMPARED,
    differences,
    excerpt,
    first_difference,
    pairs_of,
    would_pass,
)
from grader.judge.result import Diagnosis, Evidence
from grader.run.program import Program

LONGEST_OUTPUT = 20_000  # A slip in a longer one shows in the shorter ones too.
LONGEST_EXAMPLE = 60
MOST_LINES = 12  # That are worded otherwise.
WORDING = ("misspelt_label", "extra_text", "missing_text")
# Where either of two will do, these say less, and give way in this order.
VAGUE = (*WORDING, "extra_lines", "missing_lines", *undo.REARRANGEMENTS, "punctuation", "rounding")
# A wrong answer looks like one of these by chance, so they must explain most of the failures.
LOOKALIKES = (*WORDING, "punctuation", "letter_case", "line_order", "percentage")


def slips_in(
    outputs: Mapping[int, Evidence], cases: Iterable[Case], program: Program | None
) -> list[Diagnosis]:
    """Each slip of each wrong output. The cases' answers tell labels from what varies."""
    finder = _SlipFinder(list(cases), list(outputs.values()), program)
    shortest = min((len(each.expected) for each in outputs.values()), default=0)
    found = {
        position: finder.slips(evidence)
        for position, evidence in outputs.items()
        if len(evidence.expected) <= max(LONGEST_OUTPUT, shortest)
    }
    unexplained = sum(not slips for slips in found.values())
    counts = Counter(slip.kind for slips in found.values() for slip in slips)

    def is_sure(kind: str) -> bool:
        if kind == "rounding":  # Among miscalculated values, some are near.
            return not unexplained
        return kind not in LOOKALIKES or counts[kind] > unexplained

    return [
        replace(slip, cases=(position,))
        for position, slips in found.items()
        for slip in slips
        if is_sure(slip.kind)
    ]


class _SlipFinder:
    def __init__(self, cases: list[Case], outputs: list[Evidence], program: Program | None) -> None:
        self._cases, self._outputs = cases, outputs
        self._prompts = Prompts(program)

    def slips(self, evidence: Evidence) -> list[Diagnosis]:
        if not evidence.printed.strip():
            return [Diagnosis("no_output")] if evidence.expected else []
        if evidence.comparison in UNCOMPARED:
            return []
        prompt, answer = self._prompts.split(evidence.printed, evidence.expected)
        unprompted = {"prompt": lambda expected, _: (expected, answer)} if prompt else {}
        for undos in self._ways_to_undo(evidence):
            if needed := _fewest({**unprompted, **undos}, evidence):
                shown = replace(evidence, printed=answer) if "prompt" in needed else evidence
                # Where prompts are allowed, taking them off only lays the real slip bare.
                is_allowed = evidence.comparison in OPEN_START and len(needed) > 1
                kinds = [kind for kind in needed if kind != "prompt" or not is_allowed]
                return [_slip(kind, *_example(kind, needed, shown, prompt)) for kind in kinds]
        return []

    def _ways_to_undo(self, evidence: Evidence) -> Iterator[dict[str, Undo]]:
        wording = {kind: partial(self._reword, kind, evidence.input) for kind in WORDING}
        yield {**undo.BYTES, **undo.LINES, **undo.NUMBERS, **wording, **undo.TEXT}
        if "\n" in evidence.expected.strip() + evidence.printed.strip():
            for kind, rearrange in undo.REARRANGEMENTS.items():
                yield {**undo.BYTES, **undo.TEXT, kind: rearrange}

    def _reword(self, kind: str, given: str, expected: str, printed: str) -> Texts:
        lines = printed.split("\n")
        pairs = enumerate(zip(expected.split("\n"), lines, strict=False))
        for at, (wanted, got) in [each for each in pairs if each[1][0] != each[1][1]][:MOST_LINES]:
            if self._labels.fault(wanted, got, given) == kind:
                lines[at] = wanted
        return expected, "\n".join(lines)

    @cached_property
    def _labels(self) -> Labels:
        answers = [readable(case.outputs[0]) for case in self._cases if case.outputs]
        answers = answers or [evidence.expected for evidence in self._outputs]
        return Labels(answer[:LONGEST_OUTPUT] for answer in answers)


def _fewest(undos: dict[str, Undo], evidence: Evidence) -> dict[str, Undo]:
    """Those that the output needs in order to pass. None of them, if all together do not do."""
    given = texts = evidence.expected, evidence.printed
    needed = {}
    for kind, change in undos.items():
        if (changed := change(*texts)) != texts:
            needed[kind], texts = change, changed
    if not would_pass(*texts, evidence):
        return {}
    while True:
        kinds = sorted(needed, key=lambda kind: (*VAGUE, kind).index(kind))
        fewer = (_without(kind, needed) for kind in kinds)
        enough = next((each for each in fewer if would_pass(*_undone(each, given), evidence)), None)
        if enough is None:
            return needed
        needed = enough


def _without(kind: str, undos: Mapping[str, Undo]) -> dict[str, Undo]:
    return {other: change for other, change in undos.items() if other != kind}


def _undone(undos: Mapping[str, Undo], texts: Texts) -> Texts:
    for change in undos.values():
        texts = change(*texts)
    return texts


def _slip(kind: str, expected: str, printed: str) -> Diagnosis:
    at = first_difference(expected, printed) if expected and printed else 0
    wanted, got = (excerpt(line, at, LONGEST_EXAMPLE) for line in (expected, printed))
    if wanted and got:
        return Diagnosis(kind, {"expected": wanted, "printed": got})
    return Diagnosis(kind, {"line": wanted or got} if wanted or got else {})


def _example(kind: str, needed: Mapping[str, Undo], evidence: Evidence, prompt: str) -> Texts:
    """The first expected and printed lines that have the slip. An absent one is empty."""
    if kind == "prompt":
        return "", prompt
    if kind in ("blank_lines", "final_newline", *undo.REARRANGEMENTS):
        return "", ""
    pairs = pairs_of(evidence)
    others = _without("prompt", _without(kind, needed))
    for (expected, printed), differs in zip(pairs, differences(pairs, evidence), strict=True):
        if not differs:
            continue
        if expected and printed:
            if kind not in undo.LINES and len(set(_undone(others, (expected, printed)))) > 1:
                return expected, printed
        elif kind == ("missing_lines" if expected else "extra_lines") and (expected or printed):
            return expected or "", printed or ""
    return "", ""
