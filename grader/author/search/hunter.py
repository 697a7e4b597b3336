"""Trying suspects on inputs, to find the fair inputs that expose them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.util import decode_source

from grader.author.fairness.oracle import Answer, Oracle
from grader.author.mutants.suspects import Origin, Suspect
from grader.cases.case import Case
from grader.judge.exercise import Match
from grader.run.execution import CompileError, Ending
from grader.run.limits import Limits

UNLIMITED = 10**15
_FIRST_BATCH, _GROWTH = 2, 4
_MUTANT_SECONDS = 0.5
_SECOND_CHANCES = 6
_LIKELY = 2

# The answers to those of the inputs that may be used.
Admit = Callable[[Sequence[str]], dict[str, Answer]]


class Hunter:
    def __init__(self, oracle: Oracle, admit: Admit) -> None:
        self._oracle = oracle
        self._admit = admit

    def expose(
        self,
        suspects: Sequence[Suspect],
        texts: Sequence[str],
        *,
        most: int = UNLIMITED,
        work: int = UNLIMITED,
        trials: int | None = None,
    ) -> list[list[str]]:
        """For each suspect, the first inputs that expose it; `most` are enough.

        `work` bounds a suspect's steps in the harness, and `trials` its runs outside it.
        """
        inside = [index for index, each in enumerate(suspects) if self._fits_harness(each)]
        outside = sorted(set(range(len(suspects))).difference(inside))
        together = self._in_harness([suspects[index] for index in inside], texts, most, work)
        answers = list(self._admit(texts[:trials]).values()) if outside else []
        alone = self._oracle.bench.map(lambda i: self._alone(suspects[i], answers, most), outside)
        found = dict(zip(inside + outside, together + alone, strict=True))
        return [found[index] for index in range(len(suspects))]

    def expose_all(self, suspects: Sequence[Suspect], texts: Sequence[str]) -> list[bool]:
        """Marks inputs that expose every one of the suspects, the shortest for certain."""
        inside = list(filter(self._fits_harness, suspects))
        outside = [suspect for suspect in suspects if not self._fits_harness(suspect)]
        printed = [dict(each) for each in self._hunt(inside, texts, UNLIMITED, UNLIMITED)]
        likely = [i for i in range(len(texts)) if all(i in each for each in printed)]
        # Answers are costly, and the caller wants the smallest only.
        likely = sorted(likely, key=lambda i: len(texts[i]))[: _LIKELY if inside else None]
        answers = self._admit([texts[i] for i in likely])
        kept = [
            texts[i]
            for i in likely
            if all(self._is_wrong(answers.get(texts[i]), each[i]) for each in printed)
        ]
        exposing = set(kept).intersection(*self.expose(outside, kept))
        return [text in exposing for text in texts]

    def fails_alone(self, suspect: Suspect, cases: Sequence[Case]) -> bool:
        """Through the real runner, one case at a time."""
        limits = self._limits_for(suspect)
        try:
            return any(self._oracle.failures(suspect.program, [case], limits) for case in cases)
        except CompileError:
            return True

    def _fits_harness(self, suspect: Suspect) -> bool:
        return bool(self._oracle.lab) and suspect.origin not in (Origin.GIVEN, Origin.MIXTURE)

    def _in_harness(
        self, suspects: Sequence[Suspect], texts: Sequence[str], most: int, work: int
    ) -> list[list[str]]:
        """A difference may turn out to be a permitted answer. If all do, look further, once."""
        found, differences = self._confirmed(suspects, texts, most, work)
        again = [i for i, each in enumerate(found) if not each and differences[i] == most]
        retried, _ = self._confirmed(
            [suspects[i] for i in again], texts, most * _SECOND_CHANCES, work
        )
        for index, each in zip(again, retried, strict=True):
            found[index] = each
        return found

    def _confirmed(
        self, suspects: Sequence[Suspect], texts: Sequence[str], most: int, work: int
    ) -> tuple[list[list[str]], list[int]]:
        differences = self._hunt(suspects, texts, most, work)
        answers = self._admit([texts[index] for each in differences for index, _ in each])
        confirmed = [
            [texts[i] for i, printed in each if self._is_wrong(answers.get(texts[i]), printed)]
            for each in differences
        ]
        return confirmed, list(map(len, differences))

    def _hunt(
        self, suspects: Sequence[Suspect], texts: Sequence[str], most: int, work: int
    ) -> list[list[tuple[int, str | None]]]:
        if not (self._oracle.lab and suspects and texts):
            return [[] for _ in suspects]
        mutants = [
            {"source": decode_source(each.program.source), "slip": each.slip, "turn": each.turn}
            for each in suspects
        ]
        return self._oracle.lab.hunt(mutants, texts, most, work)

    def _is_wrong(self, answer: Answer | None, printed: str | None) -> bool:
        """`printed` is known to differ from what every reading prints."""
        if answer is None:
            return False
        is_strict = self._oracle.rules.match is Match.LINES and not answer.open_numbers
        return is_strict or not self._oracle.accepts(answer.case, printed)

    def _alone(self, suspect: Suspect, answers: Sequence[Answer], most: int) -> list[str]:
        if suspect.origin is Origin.MIXTURE:
            mixed = ((answer, suspect.mixed_output(answer)) for answer in answers)
            differing = (pair for pair in mixed if pair[1] not in pair[0].readings)
            return [answer.input for answer, text in differing if self._is_wrong(answer, text)]
        try:
            return self._through_runner(suspect, answers, most)
        except CompileError:  # Every case rejects it.
            return [answer.input for answer in answers]

    def _through_runner(self, suspect: Suspect, answers: Sequence[Answer], most: int) -> list[str]:
        """In growing batches, so that a program that loops costs few timeouts."""
        found: list[str] = []
        start, size = 0, _FIRST_BATCH
        while start < len(answers) and len(found) < most:
            cases = [answer.case for answer in answers[start : start + size]]
            failures = self._oracle.failures(suspect.program, cases, self._limits_for(suspect))
            found += [case.input for case, _ in failures]
            if any(execution.ending is Ending.TIMEOUT for _, execution in failures):
                break
            start, size = start + size, min(size * _GROWTH, 64)
        return found

    def _limits_for(self, suspect: Suspect) -> Limits:
        limits = self._oracle.rules.limits
        if suspect.is_declared or limits.cpu_seconds > Limits.cpu_seconds:
            return limits
        return replace(limits, cpu_seconds=min(limits.cpu_seconds, _MUTANT_SECONDS))
