"""The reference's answers, with every alternative that a right program may print."""

import re
import threading
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property

from grader.author.fairness.leeway import Leeway, Ruling, printed_by, rule_on
from grader.author.fairness.observer import Observer
from grader.author.harness.client import Lab, Observation
from grader.author.reference.faults import compile_fault, fault_of, unrepeatable
from grader.author.reference.programs import Bench
from grader.author.reference.sources import read_sources
from grader.cases.case import Case, Evaluator
from grader.cases.text import LONGEST_TERMINAL_LINE, encode, overflows_terminal
from grader.cases.write import why_not_portable
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.answers import outputs_for
from grader.judge.compare.verdict import Comparer
from grader.judge.exercise import Match
from grader.judge.grade import invocation_for
from grader.judge.result import Verdict
from grader.run.execution import CompileError, Ending, Execution
from grader.run.limits import MIB, Limits
from grader.run.program import Program
from grader.run.runner import Runner
from grader.spec.file.model import ExerciseFile

MOST_OPEN_NUMBERS = 64
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_BATCH = 8  # Small, so that a reference that loops is reported after few timeouts.
_LONGEST_OUTPUT = 4 * MIB
_MOST_REMEMBERED = 20_000
_UNSEEN = Observation(None)


@dataclass(frozen=True)
class Answer:
    input: str
    outputs: tuple[str, ...] = ()  # As `output=` values.
    readings: tuple[str, ...] = ()  # What each reading prints.
    printed: tuple[str | None, ...] = ()  # The same, but for this Python's own float noise.
    doubt: str = ""  # Why the input is unfair, if it is.
    fault: str = ""  # How the reference failed on it, if it did.
    open_numbers: int = 0
    ties: tuple[int, ...] = ()
    seen: Observation = _UNSEEN  # Of the reference itself.

    @property
    def is_fair(self) -> bool:
        return not (self.doubt or self.fault)

    @property
    def case(self) -> Case:
        return Case("", self.input, self.outputs)


class Oracle:
    """A context manager, safe to share between threads."""

    def __init__(
        self,
        course: Course,
        name: str,
        runner: Runner,
        evaluator: Evaluator = Evaluator.BIOTES,
        *,
        spec: ExerciseFile | None = None,
    ) -> None:
        self.sources = read_sources(course, name, spec)
        self.inputs = self.sources.inputs
        self.rules = self.sources.rules
        # Grading always leaves room for the expected output, so a long one needs no setting.
        most_output = max(self.rules.limits.output_bytes, _LONGEST_OUTPUT)
        self._limits = replace(self.rules.limits, output_bytes=most_output)
        self.bench = Bench(runner)
        self._comparer = Comparer(self.rules, runner, evaluator, files=self.sources.files)
        self._comparing = threading.Lock()
        self._resources = ExitStack()
        self._known: dict[str, Answer] = {}

    def __enter__(self) -> "Oracle":
        self._resources.callback(self.bench.close)
        self._resources.enter_context(self._comparer)
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def answer(self, text: str) -> str:
        """What the reference prints."""
        label = self.sources.reference_label
        (execution,) = self.run(label, self.sources.reference, [text])
        if fault := fault_of(label, text, execution):
            raise GraderError(fault)
        return execution.stdout.decode(errors="replace")

    def cases(self, texts: Sequence[str]) -> list[Case | None]:
        """A nameless case for each input, or None where the input is unfair."""
        answers = self.answers(texts)
        fair = [answer for answer in answers if answer.is_fair]
        unfair = {
            *self.objections([answer.case for answer in fair]),
            *self.unrepeatable_answers(fair),
        }
        return [a.case if a.is_fair and a.input not in unfair else None for a in answers]

    def answers(self, texts: Sequence[str], *, strict: bool = False) -> list[Answer]:
        """Before the programs in `right/` have their say. If `strict`, a fault is an error."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {}
        known = self._known
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            answers = self.bench.share(lambda hand: self._answers(hand, strict), new, _BATCH)
            known.update(zip(new, answers, strict=True))
        if strict and (faults := [known[text].fault for text in texts if known[text].fault]):
            raise GraderError(faults[0])
        return [known[text] for text in texts]

    def objections(
        self, cases: Sequence[Case], labels: Iterable[str] | None = None
    ) -> dict[str, str]:
        """The inputs on which a program in `right/` fails, each with that program's path."""

        def failed(label: str) -> dict[str, str]:
            try:
                failures = self.failures(self.sources.right[label], cases)
            except CompileError as error:
                raise compile_fault(label, error) from None
            return {case.input: label for case, _ in failures}

        found = self.bench.map(failed, list(self.sources.right if labels is None else labels))
        return {text: label for each in reversed(found) for text, label in each.items()}

    def unrepeatable_answers(self, answers: Sequence[Answer]) -> dict[str, str]:
        """The inputs that a reading answers otherwise under another hash seed, with a message."""
        found = {}
        for index, (label, program) in enumerate(self.sources.readings.items()):
            executions = self.run(label, program, [answer.input for answer in answers], 1)
            for answer, execution in zip(answers, executions, strict=True):
                first, second = answer.printed[index], printed_by(execution)
                if second is None:
                    found[answer.input] = fault_of(label, answer.input, execution)
                elif second != first:
                    found[answer.input] = unrepeatable(label, answer.input, first or "", second)
        return found

    def failures(
        self, program: Program, cases: Sequence[Case], limits: Limits | None = None
    ) -> list[tuple[Case, Execution]]:
        """The cases that a program fails when it is graded as a submission would be."""
        rules = replace(self.rules, limits=limits or self.rules.limits)
        executions = self.bench.invoke(program, [invocation_for(case, rules) for case in cases])
        runs = zip(cases, executions, strict=True)
        return [(case, execution) for case, execution in runs if not self.passes(case, execution)]

    def verdict(self, case: Case, execution: Execution) -> Verdict:
        with self._comparing:
            return self._comparer.verdict(case, execution)

    def passes(self, case: Case, execution: Execution) -> bool:
        return self.verdict(case, execution) is Verdict.PASSED

    def accepts(self, case: Case, printed: str | None) -> bool:
        if printed is None:
            return False
        stdout = encode(printed) + b"\n"
        return self.passes(case, Execution(Ending.EXITED, 0, stdout, b"", 0.0, 0))

    def run(
        self, label: str, program: Program, texts: Sequence[str], hash_seed: int = 0
    ) -> list[Execution]:
        """Run a program of the instructor's, which messages call `label`."""
        try:
            return self.bench.run(program, texts, self._limits, hash_seed=hash_seed)
        except CompileError as error:
            raise compile_fault(label, error) from None

    @cached_property
    def observer(self) -> Observer:
        label, reference = self.sources.reference_label, self.sources.reference
        return Observer(
            self.sources, self.bench, lambda text: printed_by(*self.run(label, reference, [text]))
        )

    @property
    def lab(self) -> Lab | None:
        return self.observer.lab

    def _answers(self, texts: Sequence[str], strict: bool) -> list[Answer]:
        printed, faults = self._printed(texts, strict)
        sound = [text for text in texts if text not in faults]
        answers = {text: Answer(text, fault=fault) for text, fault in faults.items()}
        observations = self.observer.observe(sound, [printed[text] for text in sound])
        for text, seen in zip(sound, observations, strict=True):
            answers[text] = replace(self._settle(text, seen), printed=tuple(printed[text]))
        return [answers[text] for text in texts]

    def _printed(
        self, texts: Sequence[str], strict: bool
    ) -> tuple[dict[str, list[str | None]], dict[str, str]]:
        """What each reading prints through the real runner, and the inputs where one fails."""
        printed: dict[str, list[str | None]] = {text: [] for text in texts}
        faults: dict[str, str] = {}
        for start in range(0, len(texts), _BATCH):
            batch = texts[start : start + _BATCH]
            for label, program in self.sources.readings.items():
                for text, execution in zip(batch, self.run(label, program, batch), strict=True):
                    printed[text].append(printed_by(execution))
                    if fault := fault_of(label, text, execution):
                        faults.setdefault(text, fault)
                if strict and faults:
                    raise GraderError(faults[min(faults, key=len)])
        return printed, faults

    def _settle(self, text: str, observations: Sequence[Observation]) -> Answer:
        rulings = [self._ruling(text, seen) for seen in observations]
        accepted = [leeway for ruling in rulings for leeway in ruling.accepted]
        outputs = (value for leeway in accepted for value in leeway.outputs(self.rules))
        answer = Answer(
            input=text,
            outputs=tuple(dict.fromkeys(outputs)),
            readings=tuple(seen.output or "" for seen in observations),
            open_numbers=max(len(leeway.open_places) for leeway in accepted),
            ties=rulings[0].ties,
            seen=replace(observations[0], tied=(), noisy=()),
        )
        doubts = [
            why_unfit_for_terminal(text),
            why_not_portable(answer.case),
            *(ruling.doubt for ruling in rulings),
        ]
        if len(answer.ties) > MOST_OPEN_NUMBERS and not self.sources.states_rounding:
            doubts.append("too many numbers in its answer are rounding ties")
        return replace(answer, doubt=next(filter(None, doubts), ""))

    def _ruling(self, text: str, seen: Observation) -> Ruling:
        assert seen.output is not None
        if self.sources.spec.exact:
            return Ruling((Leeway.exactly(seen.output),))
        if self.rules.match in (Match.NUMBERS, Match.CHECKER):
            case = Case("", text, outputs_for([seen.output], self.rules))
            others = {*seen.tied, *seen.noisy} - {seen.output}
            rejected = {other for other in others if not self.accepts(case, other)}
            tied, noisy = ([t for t in each if t in rejected] for each in (seen.tied, seen.noisy))
            seen = replace(seen, tied=tied, noisy=noisy)
        return rule_on(text, seen, self.sources.spec.rounding)


def why_unfit_for_terminal(text: str) -> str | None:
    """Stock VPL types the input into a terminal."""
    if found := _CONTROL_CHARACTER.search(text):
        return f"VPL's terminal would take {found[0]!r} for a key"
    if overflows_terminal(text):
        return f"VPL's terminal cuts a line at {LONGEST_TERMINAL_LINE} bytes"
    return None
