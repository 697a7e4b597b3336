"""The test oracle: every answer that a right program may give to an input, or why it is unfair."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property

from grader.author.fairness.answer import Answer
from grader.author.fairness.expected import Lines
from grader.author.fairness.form import STRICT, OutputForm, form_for
from grader.author.fairness.observer import Observer, Outcome
from grader.author.fairness.ruling import NEGATIVE, NOISE, Precision, Ruling, unformatted_labels
from grader.author.harness.client import Observation
from grader.author.reference.judge import Judge
from grader.author.reference.programs import WarmPrograms
from grader.author.reference.sources import Reference, read_reference
from grader.cases.case import Case, Evaluator, Input
from grader.cases.text import LONGEST_TERMINAL_LINE, overflows_terminal
from grader.cases.write import why_not_portable
from grader.course.folder import Course
from grader.errors import GraderError
from grader.judge.compare.verdict import Comparer
from grader.judge.exercise import Match
from grader.run.runner import Runner
from grader.spec.file.model import ExerciseFile

BREAKS_ANSWERS = "its answer breaks the condition under 'answers:'"
# A pattern with more is slow to match, in VPL and here.
_MOST_OPEN_NUMBERS, _LONGEST_OPEN_OUTPUT = 200, 20_000
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_UNWRITABLE = re.compile("[\0\r\ud800-\udfff]")
_MOST_REMEMBERED = 20_000


@contextmanager
def open_oracle(
    course: Course,
    name: str,
    runner: Runner,
    evaluator: Evaluator = Evaluator.BIOTES,
    *,
    spec: ExerciseFile | None = None,
    replaced: OutputForm = STRICT,
) -> Iterator["Oracle"]:
    """A `spec` stands in for the exercise file, and `replaced` is the form of an earlier suite."""
    reference = read_reference(course, name, spec)
    comparer = Comparer(reference.rules, runner, evaluator, files=reference.files)
    with closing(WarmPrograms(runner)) as programs, comparer:
        judge = Judge(reference, programs, comparer)
        yield Oracle(reference, judge, form_for(reference, replaced))


class Oracle:
    """Safe to share between threads."""

    def __init__(
        self, reference: Reference, judge: Judge, form: OutputForm, *, may_batch: bool = True
    ) -> None:
        self.reference, self.judge, self.form = reference, judge, form
        self._may_batch = may_batch
        self._is_strict = (
            replace(form, blank_start=False) == STRICT and reference.rules.match is Match.LINES
        )
        self._known: dict[Input, Answer] = {}

    @cached_property
    def observer(self) -> Observer:
        return Observer(self.reference, self.judge, may_batch=self._may_batch)

    def answers(self, inputs: Sequence[Input], *, strict: bool = False) -> list[Answer]:
        """If `strict`, a failure of the reference is an error."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {}
        known = self._known
        if new := [given for given in dict.fromkeys(inputs) if given not in known]:
            outcomes = self.observer.observe(new, strict=strict)
            known.update(zip(new, map(self._settled, new, outcomes), strict=True))
        answers = [known[given] for given in inputs]
        if strict and (faults := [answer.fault for answer in answers if answer.fault]):
            raise GraderError(faults[0])
        return answers

    def cases(self, inputs: Sequence[Input]) -> list[Case | None]:
        """A nameless case for each input; None unless it is fair, and all right programs pass."""
        answers = self.answers(inputs)
        cases = [answer.case for answer in answers if answer.is_fair]
        if self.observer.server and len(cases) > self.reference.spec.cases:
            # Too many for a process each, and the server was checked against the real program.
            unfair = {*self.judge.objections(cases, self.reference.right)}
            unfair |= self.judge.undefined_at_a_glance(cases)
        else:
            unfair = {*self.judge.objections(cases), *self._unrepeatable(cases)}
        return [
            each.case if each.is_fair and each.given not in unfair else None for each in answers
        ]

    def _unrepeatable(self, cases: Sequence[Case]) -> Iterator[Input]:
        """The inputs that a reading fails as a submission, with another order of Python's sets."""
        for label, program in self.reference.readings.items():
            runs = self.judge.run(label, program, [case.given for case in cases], hash_seed=1)
            pairs = zip(cases, runs, strict=True)
            yield from (case.given for case, run in pairs if not self.judge.passes(case, run))

    def accepts(self, answer: Answer, printed: str | None) -> bool:
        if printed is not None and any(lines.accepts(printed) for lines in answer.expected):
            return True
        may_pass = not self._is_strict or (printed or "")[:1].isspace()
        return may_pass and self.judge.accepts(answer.case, printed)

    @cached_property
    def _sample_outputs(self) -> list[str]:
        """For what shows on some inputs only, such as a float that is printed in full."""
        outcomes = self.observer.observe(self.observer.probes, strict=False)
        seen = (each for outcome in outcomes if not isinstance(outcome, str) for each in outcome)
        return [text for each in seen for text in (each.output, *each.noisy) if text]

    @cached_property
    def _answer_form(self) -> OutputForm:
        """Where answers start with blank space, as a pyramid does, that space counts."""
        is_indented = any(text[0].isspace() for text in self._sample_outputs)
        return replace(self.form, blank_start=False) if is_indented else self.form

    @cached_property
    def _precision(self) -> Precision:
        rules, outputs = self.reference.rules, self._sample_outputs
        has_tolerance = bool(rules.tolerance or rules.checker)
        is_signed = any(NEGATIVE.search(probe.text) for probe in self.observer.probes)
        return Precision(
            self.reference.spec.rounding, unformatted_labels(outputs), has_tolerance, is_signed
        )

    def _settled(self, given: Input, outcome: Outcome) -> Answer:
        if isinstance(outcome, str):
            return Answer(given, fault=outcome)
        rulings = [self._ruling(given, seen) for seen in outcome]
        answer = Answer(
            given,
            expected=tuple(lines for ruling in rulings for lines in ruling.expected),
            form=self._answer_form,
            readings=tuple(seen.output or "" for seen in outcome),
            seen=replace(outcome[0], tied=(), noisy=()),
            ties=rulings[0].ties,
            is_plain=all(ruling.is_plain for ruling in rulings),
        )
        doubts = (*self._doubts(answer), *(ruling.doubt for ruling in rulings))
        doubt = next(filter(None, doubts), "")
        return replace(answer, doubt=doubt) if doubt else answer

    def _doubts(self, answer: Answer) -> Iterator[str | None]:
        condition, given = self.reference.inputs.answers, answer.given
        if condition and not condition.holds(answer.scope):
            yield BREAKS_ANSWERS
        yield why_unfit_for_terminal(given.stdin)
        is_usual = given.stdin[:1] != " " and given.stdin[-1:] in ("\n", "") and not given.arguments
        if (
            not is_usual
            or "=" in given.stdin
            or any(map(_UNWRITABLE.search, (given.stdin, *answer.readings)))
        ):
            yield why_not_portable(answer.case)
        count = max(len(lines.open_numbers) for lines in answer.expected)
        if count > _MOST_OPEN_NUMBERS or (count and len(answer.printed) > _LONGEST_OPEN_OUTPUT):
            yield "too many numbers in its answer depend on ties or on floating-point noise"

    def _ruling(self, given: Input, seen: Observation) -> Ruling:
        assert seen.output is not None
        exactly = Lines([seen.output])
        if self.reference.spec.exact:
            return Ruling((exactly,))
        if not self._precision.has_tolerance:
            return self._precision.rule_on(given.text, seen)
        if others := {*seen.tied, *seen.noisy} - {seen.output}:
            case = given.as_case(tuple(exactly.as_outputs(self.form)))
            rejected = {other for other in others if not self.judge.accepts(case, other)}
            tied, noisy = ([t for t in each if t in rejected] for each in (seen.tied, seen.noisy))
            seen = replace(seen, tied=tied, noisy=noisy)
        ruling = self._precision.rule_on(given.text, seen)
        if self.reference.rules.checker and not ruling.is_plain:  # It sees only one answer.
            return replace(ruling, doubt=NOISE)
        return ruling


def why_unfit_for_terminal(text: str) -> str | None:
    """Stock VPL types the input into a terminal."""
    if found := _CONTROL_CHARACTER.search(text):
        return f"VPL's terminal would take {found[0]!r} for a key"
    if len(text) > LONGEST_TERMINAL_LINE // 4 and overflows_terminal(text):
        return f"VPL's terminal cuts a line at {LONGEST_TERMINAL_LINE} bytes"
    return None
