"""Choosing a reference among the programs that came with a suite, and inferring from it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cases.case import Case
from grader.cases.matching.expected import readable, strict_outputs
from grader.cases.matching.kind import Kind, kind_of
from grader.cases.text import decode, encode
from grader.course.answers import with_what_is_asked
from grader.errors import MachineError
from grader.judge.compare.verdict import Comparer
from grader.judge.exercise import Exercise
from grader.judge.result import Verdict
from grader.judge.trial.trial import invocation_for
from grader.judge.trial.undefined import undefined_behaviour, watched
from grader.languages.known import PYTHON
from grader.languages.text import text_with_lf
from grader.run.execution import CompileError, Ending, Execution, Invocation
from grader.run.loaded import LoadedProgram
from grader.run.program import Program, has_code
from grader.run.runner import Runner
from grader.spec.infer.guess import MOST_OLD_TRIED, Guess, guess_with_reference
from grader.spec.infer.probe import ENDLESS, Reference, breaks_habit
from grader.spec.infer.variables import Reading, reading_of

VOTING_SAMPLES = 90
MANY = 0.25  # The share of the other programs that, by differing, makes an input unfair.
MOST_WITNESSES = 3
FEW_CASES = 3
VALID = 42  # The exit status of a Kattis input validator.
SHORT_SECONDS = 0.1  # For guessed inputs, which are small, and may make a program loop.
SLOWER = 10  # Than on the slowest old case.


@dataclass(frozen=True, eq=False)
class Candidate:
    """A program, and how it did on the old suite."""

    program: Program
    failed: int  # Cases.
    is_plain: bool = False  # It prints the expected text and nothing else.
    seconds: float = 0  # On its slowest case.
    fault: str = ""  # Why it could not be run.
    is_published: bool = True  # Otherwise it is a student's.

    @property
    def merit(self) -> tuple[bool, bool]:
        """Among equals, the one that gives the better suite."""
        return self.is_plain, self.program.language == PYTHON


@dataclass(frozen=True)
class Choice:
    reference: Candidate
    guess: Guess | None
    fault: str = ""  # What the reference does wrong on an old case, though it passes.
    witnesses: Sequence[Candidate] = ()  # Right programs. An input that one differs on is left out.
    contested: Sequence[str] = ()  # Inputs on which many programs differ from the reference.


class Jury:
    """Runs the programs of one exercise, and compares them as loosely as its old suite does."""

    def __init__(
        self, exercise: Exercise, runner: Runner, validators: Sequence[Program] = ()
    ) -> None:
        self.exercise = exercise
        self._runner = runner
        self._validators = validators
        self._comparer = Comparer(exercise.rules, runner, exercise.evaluator)
        kinds = {kind_of(value) for case in exercise.cases for value in case.outputs}
        self._is_loose = not kinds.isdisjoint((Kind.TEXT, Kind.NUMBERS))

    def tried(self, program: Program) -> Candidate:
        cases, rules = self.exercise.cases, self.exercise.rules
        unfit = Candidate(program, len(cases))
        if not has_code(program):
            return replace(unfit, fault="is empty")
        runs: list[Execution] = []
        try:
            with self._loaded(program) as loaded:
                runs = loaded.run(
                    [invocation_for(case, rules) for case in cases], until_timeout=True
                )
        except CompileError:
            return replace(unfit, fault="does not compile")
        except MachineError as error:
            return replace(unfit, fault=f"cannot be run here: {str(error).removesuffix('.')}")
        pairs = list(zip(cases, runs, strict=False))
        passed = sum(self._comparer.verdict(*pair) is Verdict.PASSED for pair in pairs)
        is_plain = all(
            decode(run.stdout).split() in [readable(value).split() for value in case.outputs]
            for case, run in pairs
        )
        seconds = max(run.cpu_seconds for run in runs)
        return Candidate(program, len(cases) - passed, is_plain, seconds)

    def choose(self, candidates: Sequence[Candidate]) -> Choice:
        """Take as the reference the one that agrees most with the others, a published one first."""
        eligible = [each for each in candidates if each.is_published] or list(candidates)
        eligible.sort(key=lambda each: each.merit, reverse=True)
        choices = map(self._inferred_from, eligible[:MOST_WITNESSES])
        choice = next(choices)
        if choice.fault:
            choice = next((each for each in choices if not each.fault), choice)
        if len(candidates) == 1 or choice.guess is None:
            return choice
        samples = choice.guess.samples(VOTING_SAMPLES)
        runs = {each: self._runs(each, samples) for each in candidates}
        dissent = {each: self._dissent(each, runs) for each in eligible}
        best = min(
            eligible,
            key=lambda each: (sum(map(len, dissent[each].values())), each is not choice.reference),
        )
        if best is not choice.reference and not (other := self._inferred_from(best)).fault:
            choice = other
        answered = {at for at, run in enumerate(runs[choice.reference]) if run.succeeded}
        differing = {
            each: found & answered
            for each, found in dissent[choice.reference].items()
            if not (found & answered and self._is_undefined(each))
        }
        contested = {
            at
            for at in answered
            if sum(at in found for found in differing.values()) > MANY * len(differing)
        }
        texts = sorted((samples[at] for at in contested), key=lambda text: (len(text), text))
        return replace(choice, witnesses=_witnesses(differing, contested), contested=texts)

    def _is_undefined(self, candidate: Candidate) -> bool:
        """Whether it passes the old cases only by luck, so that its answers are no evidence."""
        if not (checked := watched(candidate.program)):
            return False
        texts = sorted((case.input for case in self.exercise.cases), key=len)[:FEW_CASES]
        with self._loaded(checked) as loaded:
            return all(undefined_behaviour(loaded, self._invocations(candidate, texts)))

    def _dissent(
        self, one: Candidate, runs: dict[Candidate, list[Execution]]
    ) -> dict[Candidate, set[int]]:
        """For each other program, the inputs on which it and this one do not give one answer."""
        return {
            other: {
                at
                for at, pair in enumerate(zip(runs[one], runs[other], strict=True))
                if not self._agree(*pair)
            }
            for other in runs
            if other is not one
        }

    def _agree(self, one: Execution, other: Execution) -> bool:
        if not one.ending is other.ending is Ending.EXITED:
            return False
        return one.stdout == other.stdout or self._passes(one, other) or self._passes(other, one)

    def _passes(self, run: Execution, model: Execution) -> bool:
        answer = decode(model.stdout)
        is_loose = self._is_loose and answer.strip() and kind_of(answer) is not Kind.REGEX
        case = Case("", "", (answer,) if is_loose else strict_outputs(answer))
        return self._comparer.verdict(case, run) is Verdict.PASSED

    def _inferred_from(self, candidate: Candidate) -> Choice:
        program, cases = candidate.program, self.exercise.cases
        texts = [case.input for case in cases]
        expected = [readable(value) for case in cases for value in case.outputs]
        with ExitStack() as stack:
            loaded = stack.enter_context(self._loaded(program))
            checked = watched(program)
            watcher = stack.enter_context(self._loaded(checked)) if checked else None

            known: dict[str, Execution] = {}

            def runs(texts: Sequence[str]) -> list[Execution]:
                new = [text for text in dict.fromkeys(texts) if text not in known]
                known.update(zip(new, loaded.run(self._invocations(candidate, new)), strict=True))
                return [known[text] for text in texts]

            def answers(texts: Sequence[str]) -> list[str | None]:
                return [decode(run.stdout) if run.succeeded else None for run in runs(texts)]

            def faults(texts: Sequence[str]) -> list[str]:
                found = [_fault_of(run, expected) for run in runs(texts)]
                sound = [at for at, fault in enumerate(found) if not fault]
                if watcher and sound:
                    invocations = self._invocations(candidate, [texts[at] for at in sound])
                    for at, fault in zip(
                        sound, undefined_behaviour(watcher, invocations), strict=True
                    ):
                        found[at] = fault
                return found

            validators = self._working_validators(stack, sorted(texts, key=len)[:FEW_CASES])

            def rejected(texts: Sequence[str]) -> list[str]:
                return [text for each in validators for text in _rejected_by(each, texts)]

            reference = Reference(self.reading(program), answers, faults, rejected)
            guess = guess_with_reference(texts, reference)
            well_formed = sorted(guess.texts if guess else texts, key=len)[:MOST_OLD_TRIED]
            return Choice(candidate, guess, next(filter(None, faults(well_formed)), ""))

    def _working_validators(self, stack: ExitStack, valid: Sequence[str]) -> list[LoadedProgram]:
        """Those that run here and accept the old inputs. Others need arguments or a tool."""
        loaded = []
        for validator in self._validators:
            with suppress(CompileError, MachineError):
                each = stack.enter_context(self._runner.load(validator))
                loaded += [] if _rejected_by(each, valid) else [each]
        return loaded

    def _runs(self, candidate: Candidate, texts: Sequence[str]) -> list[Execution]:
        with self._loaded(candidate.program) as loaded:
            return loaded.run(self._invocations(candidate, texts))

    def _invocations(self, candidate: Candidate, texts: Sequence[str]) -> list[Invocation]:
        limits = self.exercise.rules.limits
        seconds = min(max(SHORT_SECONDS, SLOWER * candidate.seconds), limits.cpu_seconds)
        limits = replace(limits, cpu_seconds=seconds)
        return [Invocation(encode(text), limits=limits) for text in texts]

    @contextmanager
    def _loaded(self, program: Program) -> Iterator[LoadedProgram]:
        with self._runner.load(self._prepared(program)) as loaded:
            yield loaded

    def _prepared(self, program: Program) -> Program:
        """The program as it is run. It stands in for the reference, to say what a driver calls."""
        rules, files = self.exercise.rules, self.exercise.files
        asked = with_what_is_asked(rules, files, program, Path(self.exercise.name))
        return asked.prepared(program, files)

    def reading(self, program: Program) -> Reading:
        """What its source shows about the input, together with its driver's."""
        driving = self._prepared(program).driving
        driver = self.exercise.files[driving.driver] if driving else b""
        source = f"{text_with_lf(driver)}\n{text_with_lf(program.source)}"
        return reading_of(source, program.language)


def _rejected_by(validator: LoadedProgram, texts: Sequence[str]) -> list[str]:
    runs = validator.run([Invocation(encode(text)) for text in texts])
    return [text for text, run in zip(texts, runs, strict=True) if run.exit_code != VALID]


def _fault_of(run: Execution, expected: Sequence[str]) -> str:
    if run.succeeded:
        return breaks_habit(decode(run.stdout), expected)
    return "it crashes" if run.ending in (Ending.EXITED, Ending.SIGNALLED) else ENDLESS


def _witnesses(differing: dict[Candidate, set[int]], contested: set[int]) -> list[Candidate]:
    """A few programs that differ on the contested inputs, and on as few others as may be.

    Published solutions that never differed join them, for the rarer inputs that a search finds.
    """
    chosen: list[Candidate] = []
    left = set(contested)
    while left and len(chosen) < MOST_WITNESSES:
        chosen.append(
            min(
                (each for each in differing if differing[each] & left),
                key=lambda each: (
                    len(differing[each] - contested),
                    -len(differing[each] & left),
                    not each.is_plain,
                ),
            )
        )
        left -= differing[chosen[-1]]
    agreeing = [each for each in differing if each.is_published and not differing[each]]
    return [*chosen, *agreeing][:MOST_WITNESSES]
