"""Trying inputs on an exercise's reference.

Of the reference, only what it prints for a valid input leaves this module. An answer never
depends on the suite, so it cannot tell whether an input is a hidden case.
"""

import asyncio
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from grader.author.fairness.oracle import Oracle
from grader.cases.case import Case
from grader.cases.text import input_key
from grader.errors import GraderError
from grader.report.messages import Messages
from grader.run.runner import Runner
from grader.service.exercises.published import Exercises, FileCache
from grader.service.models import Answer, InputProblem, PlaygroundDetail, Scenario
from grader.service.people import Person
from grader.service.playground.pictures import draw
from grader.service.queue.rate import RateLimit
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal, check_size
from grader.service.settings import Quotas
from grader.spec.file.model import ExerciseFile
from grader.spec.grammar.problem import Problem
from grader.spec.inputs import FormField, Inputs, inputs_for
from grader.spec.load import load_spec
from grader.spec.shrink import size_of

Form = list[list[FormField]]
EDGE_SEEDS = range(3)


@dataclass(frozen=True)
class _Setup:
    spec: ExerciseFile
    inputs: Inputs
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
        self._specs = FileCache(self._load_spec, lambda name: [self._course.spec_path(name)])
        self._setups = FileCache(self._set_up, exercises.paths)

    def is_offered(self, name: str) -> bool:
        """Without a description of its input, the reference could be fed anything."""
        spec = self._specs.get(name)
        return bool(spec and spec.input and spec.playground.enabled)

    def detail(self, name: str) -> PlaygroundDetail:
        self._require(name)
        return self._setups.get(name).detail

    async def ask(
        self, name: str, given: str | Mapping[str, str], person: Person, say: Messages
    ) -> Answer:
        self._require(name)
        self._rate.spend(person.id)
        work = self._scheduler.submit(
            ("playground", person.id), lambda: self._answer(name, given, say)
        )
        return await asyncio.wrap_future(work)

    def _require(self, name: str) -> None:
        if not self.is_offered(name):
            raise Refusal("no_playground")

    def _answer(self, name: str, given: str | Mapping[str, str], say: Messages) -> Answer:
        setup = self._setups.get(name)
        form, problem = setup.detail.form, None
        if not isinstance(given, str):
            problem = next(_misfits(form, given), None)
            given = _text_of(form, given)
        check_size(len(given.encode(errors="replace")), self._most_bytes)
        text = given.replace("\r\n", "\n").removesuffix("\n") + "\n"
        if problem := problem or setup.inputs.problem(text):
            return Answer(problem=_explained(problem, form, say))
        try:
            with Oracle(self._course, name, self._runner) as oracle:
                output = oracle.answer(text)
        except GraderError as error:  # It quotes the reference's traceback.
            logging.error("The playground of %s has no answer: %r", name, str(error))
            raise Refusal("no_answer") from None
        wishes = setup.spec.playground.pictures.items()
        return Answer(output=output, pictures=[draw(*wish, output) for wish in wishes])

    def _load_spec(self, name: str) -> ExerciseFile | None:
        """A broken exercise file must not take the statement's page with it."""
        path = self._course.spec_path(name)
        try:
            return load_spec(path) if path.is_file() else None
        except GraderError as error:
            logging.error("%s", error)
            return None

    def _set_up(self, name: str) -> _Setup:
        path = self._course.spec_path(name)
        spec = load_spec(path)
        inputs = inputs_for(spec, path)
        has_suite = self._course.cases_path(name).is_file()
        cases = self._exercises.suite(name).cases if has_suite else ()
        scenarios = list(_scenarios(spec, inputs, cases))
        return _Setup(spec, inputs, PlaygroundDetail(form=inputs.fields(), scenarios=scenarios))


def values_of(form: Form, text: str) -> dict[str, str]:
    return {
        field.name: value
        for fields, line in zip(form, text.split("\n"), strict=False)
        for field, value in zip(fields, line.split(None, len(fields) - 1), strict=False)
    }


def _text_of(form: Form, values: Mapping[str, str]) -> str:
    lines = (" ".join(values.get(field.name, "").strip() for field in line) for line in form)
    return "".join(f"{line}\n" for line in lines)


def _misfits(form: Form, values: Mapping[str, str]) -> Iterator[Problem]:
    """A blank or doubled value would shift the rest of its line, and so the blame."""
    for number, fields in enumerate(form, 1):
        for field in fields:
            count = len(values.get(field.name, "").split())
            if field.kind != "text" and count != 1:
                yield Problem(number, field.name, "several" if count else "missing", {})


def _explained(problem: Problem, form: Form, say: Messages) -> InputProblem:
    message = say(f"problem.{problem.kind}", **problem.details)
    if not form:
        place = "problem.at_field" if problem.field else "problem.at_line"
        message = say(place, line=problem.line, field=problem.field, message=message)
    return InputProblem(line=problem.line, field=problem.field, message=message)


def _scenarios(spec: ExerciseFile, inputs: Inputs, cases: Sequence[Case]) -> Iterator[Scenario]:
    visible = sorted((case.input for case in cases if not case.hidden), key=size_of)
    secret = {input_key(case.input) for case in cases if case.hidden} - set(map(input_key, visible))
    reached = {text: inputs.edges_of(text) for text in visible}

    def candidates(edge: str) -> Iterator[str]:
        yield from (text for text in visible if edge in reached[text])
        with suppress(GraderError):  # `generate` reports an edge that cannot be reached.
            yield from (inputs.find_edge(edge, Random(seed)) for seed in EDGE_SEEDS)

    written = [*spec.examples.items(), *spec.playground.scenarios.items()]
    for name, text in written:
        if input_key(text) not in secret:
            yield Scenario(name=name, input=text)
    for edge in spec.edges:
        showable = (text for text in candidates(edge) if input_key(text) not in secret)
        if found := next(showable, None):
            yield Scenario(name=edge, input=found)
