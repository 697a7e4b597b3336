"""Trying inputs on an exercise's reference.

Of the reference, only what it prints for a valid input leaves this module. An answer never
depends on the suite, so it cannot tell whether an input is a hidden case.
"""

import asyncio
import logging
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from random import Random

from grader.author.fairness.oracle import open_oracle
from grader.author.reference.faults import fault_of
from grader.cases.case import Case
from grader.cases.text import input_key
from grader.errors import GraderError
from grader.report.messages import Messages
from grader.run.runner import Runner
from grader.service.exercises.cache import FileCache
from grader.service.exercises.published import Exercises
from grader.service.models import (
    Answer,
    Constant,
    InputProblem,
    PlaygroundDetail,
    Question,
    Scenario,
)
from grader.service.people import Person
from grader.service.playground.pictures import draw, missing_labels
from grader.service.queue.rate import RateLimit
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal, check_size, check_text
from grader.service.settings import Quotas
from grader.spec.base import Inputs
from grader.spec.file.description import ARGUMENTS
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.form import Form
from grader.spec.grammar.problem import Problem
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec
from grader.spec.shrink import size_of

EDGE_SEEDS = range(3)
MOST_REMEMBERED = 2000


@dataclass(frozen=True)
class _Setup:
    spec: ExerciseFile
    inputs: Inputs
    form: Form | None
    detail: PlaygroundDetail


class Playgrounds:
    def __init__(
        self, exercises: Exercises, runner: Runner, scheduler: FairScheduler, quotas: Quotas
    ) -> None:
        self._exercises = exercises
        self._course = exercises.course
        self._runner = runner
        self._scheduler = scheduler
        self._most_bytes = quotas.playground_bytes
        self._rate = RateLimit(quotas.playground_runs_a_minute)
        self._offered = FileCache(self._course.root, self._can_offer, exercises.paths)
        self._setups = FileCache(self._course.root, self._set_up, exercises.paths)
        self._questions: dict[str, Question] = {}

    def is_offered(self, name: str) -> bool:
        return self._offered.get(name)

    def detail(self, name: str) -> PlaygroundDetail:
        self._require(name)
        return self._setups.get(name).detail

    async def ask(self, name: str, question: Question, person: Person, say: Messages) -> Answer:
        self._require(name)
        self._check(question)
        self._rate.spend(person.id)
        work = self._scheduler.submit(
            ("playground", person.id), lambda: self._answer(name, question, say)
        )
        return await asyncio.wrap_future(work)

    def remember(self, question: Question) -> str:
        """Returns a token, by which the question can be recalled while it is recent."""
        self._check(question)
        token = secrets.token_hex(8)
        self._questions[token] = question
        if len(self._questions) > MOST_REMEMBERED:
            del self._questions[next(iter(self._questions))]
        return token

    def recall(self, token: str) -> Question | None:
        return self._questions.get(token)

    def _check(self, question: Question) -> None:
        given = question.input
        texts = [given] if isinstance(given, str) else chain(*given.items())
        typed = "".join([*texts, *chain(*question.constants.items())])
        check_size(len(typed.encode(errors="replace")), self._most_bytes)
        check_text(typed)

    def _require(self, name: str) -> None:
        if not self.is_offered(name):
            raise Refusal("no_playground")

    def _answer(self, name: str, question: Question, say: Messages) -> Answer:
        setup = self._setups.get(name)
        text, problems = self._read(setup, question.input)
        if problems:
            explained = [_explained(problem, setup, say) for problem in problems]
            return Answer(problem=explained[0], problems=explained)
        try:
            output = self._output(name, setup.spec, text, question.constants)
        except GraderError as error:  # It quotes the reference's traceback.
            logging.error("The playground of %s has no answer: %r", name, str(error))
            raise Refusal("no_answer") from None
        wishes = setup.spec.playground.pictures
        missing = (label for wish in wishes.values() for label in missing_labels(wish, output))
        return Answer(
            output=output,
            pictures=[draw(title, wish, output) for title, wish in wishes.items()],
            missing_labels=list(dict.fromkeys(missing)),
        )

    def _read(self, setup: _Setup, given: str | Mapping[str, str]) -> tuple[str, list[Problem]]:
        problems: list[Problem] = []
        if isinstance(given, str):
            typed = given.replace("\r\n", "\n").removesuffix("\n") + "\n"
            text = setup.inputs.typed(typed)
            if setup.spec.targets and text == typed and not setup.form:
                raise Refusal("not_a_call")
        else:
            text, problems = setup.form.read(given) if setup.form else ("", [])
        if not problems and (problem := setup.inputs.problem(text)):
            problems = [problem]
        return text, problems

    def _output(
        self, name: str, spec: ExerciseFile, text: str, constants: Mapping[str, str]
    ) -> str:
        with open_oracle(self._course, name, self._runner, spec=spec) as oracle:
            label, program = oracle.reference.label, oracle.reference.program
            for constant, value in constants.items():
                offered = spec.playground.constants.get(constant)
                if offered is None or value not in offered.values:  # It becomes part of the code.
                    raise Refusal("not_offered")
                program = spec.with_constant(constant, value, program)
            (execution,) = oracle.judge.run(label, program, [oracle.reference.inputs.read(text)])
        if fault := fault_of(label, text, execution):
            raise GraderError(fault)
        return execution.stdout.decode(errors="replace")

    def _can_offer(self, name: str) -> bool:
        """Only where all that a program is given is described, its command line included."""
        if not (path := self._course.spec_path(name)).is_file():
            return False
        try:
            spec = load_spec(path)
            if not (spec.input and spec.playground.enabled and self._course.reference_path(name)):
                return False
            kept = spec.kept_cases(self._course.root)
            return ARGUMENTS in spec.destinations or not any(case.arguments for case in kept)
        except GraderError as error:  # It must not take the statement's page with it.
            logging.error("%s", error)
            return False

    def _set_up(self, name: str) -> _Setup:
        path = self._course.spec_path(name)
        spec = load_spec(path)
        inputs = inputs_for(spec, path)
        has_suite = self._course.cases_path(name).is_file()
        cases = self._exercises.exercise(name).cases if has_suite else ()
        form = inputs.form()
        detail = PlaygroundDetail(
            form=form.fields if form else [],
            scenarios=[
                Scenario(
                    name=title,
                    input=inputs.read(text).shown,
                    values=form.filled_from(text) if form else {},
                )
                for title, text in _scenarios(spec, inputs, cases)
            ],
            constants=[
                Constant(name=title, values=constant.values, own_value=constant.own_value or "")
                for title, constant in spec.playground.constants.items()
            ],
        )
        return _Setup(spec, inputs, form, detail)


def _explained(problem: Problem, setup: _Setup, say: Messages) -> InputProblem:
    message = say(f"problem.{problem.kind}", **problem.details)
    if not setup.form and (setup.spec.targets or setup.spec.destinations):
        # The problem's line is one of the description's own text, and not of what was typed.
        message = f"{problem.field}: {message}" if problem.field else message
    elif not setup.form:
        place = "problem.at_field" if problem.field else "problem.at_line"
        message = say(place, line=problem.line, field=problem.field, message=message)
    return InputProblem(line=problem.line, field=problem.field, message=message)


def _scenarios(
    spec: ExerciseFile, inputs: Inputs, cases: Sequence[Case]
) -> Iterator[tuple[str, str]]:
    """Those that the instructor wrote, then an input for each edge that is no hidden case.

    If the instructor wrote none, a visible case shows what an input looks like.
    """
    shown = {input_key(case.given.shown) for case in cases if not case.hidden}
    secret = {input_key(case.given.shown) for case in cases} - shown
    visible = sorted((inputs.text_of(case.given) for case in cases if not case.hidden), key=size_of)
    reached = {text: inputs.edges_of(text) for text in visible}

    def candidates(edge: str) -> Iterator[str]:
        yield from (text for text in visible if edge in reached[text])
        yield from (
            inputs.text_of(one.given) for one in cases if one.name == edge and not one.hidden
        )
        with suppress(GraderError):  # `generate` reports an edge that cannot be reached.
            seeds = EDGE_SEEDS if edge in inputs.edges else ()  # Others ask about the answer.
            yield from (inputs.find_edge(edge, Random(seed)) for seed in seeds)

    written = [*spec.examples.items(), *spec.playground.scenarios.items()]
    for name, text in written:
        yield name, inputs.typed(text)
    if not written and (valid := [text for text in visible if not inputs.problem(text)]):
        yield "", valid[len(valid) // 2]
    for edge in spec.edges:
        for text in candidates(edge):
            if input_key(inputs.read(text).shown) not in secret and not inputs.problem(text):
                yield edge, text
                break
