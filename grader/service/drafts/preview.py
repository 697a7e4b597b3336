"""What a draft's author sees while typing: sample inputs with their answers, or what is wrong."""

import re
from random import Random

from grader.author.fairness.oracle import open_oracle
from grader.author.reference.faults import fault_of
from grader.course.folder import REFERENCES, SPECS, Course
from grader.errors import GraderError
from grader.judge.evidence import showable
from grader.languages.text import text_with_lf
from grader.run.runner import Runner
from grader.service.drafts.store import Changes, Drafts
from grader.service.exercises.statement import render_statement
from grader.service.models import DraftProblem, Preview, Sample
from grader.service.playground.pictures import missing_labels
from grader.spec.grammar.habits import Shape
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec

SAMPLES = ((Shape.EVEN, 3), (Shape.EVEN, 5), (Shape.ANY, 2))  # Two ordinary, and one maybe odd.
MOST_EXAMPLES = 3
LONGEST_TEXT = 2000


def preview(drafts: Drafts, name: str, changes: Changes, runner: Runner, seed: int = 0) -> Preview:
    """Of the draft with these further changes. Nothing is saved."""
    with drafts.workspace(name, changes) as course:
        path = course.statement_path(name)
        markdown = text_with_lf(path.read_bytes()) if path.is_file() else ""
        statement = render_statement(markdown, drafts.course.root / REFERENCES)
        shown = Preview(title=statement.title, statement_html=statement.html)
        try:
            _add_samples(shown, course, name, runner, Random(seed))
        except GraderError as error:
            shown.problems += _problems(str(error).replace(f"{course.root}/", ""), course, name)
    return shown


def _add_samples(shown: Preview, course: Course, name: str, runner: Runner, rng: Random) -> None:
    """The inputs come first, since they are worth seeing before there is a reference."""
    if not (path := course.spec_path(name)).is_file():
        return
    spec = load_spec(path)
    inputs = inputs_for(spec, path)
    drawn = (inputs.full(rng, shape, size) for shape, size in SAMPLES)
    texts = list(dict.fromkeys([*inputs.examples[:MOST_EXAMPLES], *drawn]))
    shown.samples = [Sample(input=_cut(inputs.read(text).shown)) for text in texts]
    course.policy(name)
    with open_oracle(course, name, runner) as oracle:
        reference = oracle.reference
        for title, constant in spec.playground.constants.items():  # Each must fit the reference.
            spec.with_constant(title, constant.values[0], reference.program)
        for sample, text in zip(shown.samples, texts, strict=True):  # A fault ends it early.
            given = reference.input_for(text, rng)
            [execution] = oracle.judge.run(reference.label, reference.program, [given])
            if fault := fault_of(reference.label, given.shown, execution):
                raise GraderError(fault)
            sample.output = execution.stdout.decode(errors="replace")
    for title, wish in spec.playground.pictures.items():
        lacking = (set(missing_labels(wish, one.output or "")) for one in shown.samples)
        if labels := ", ".join(sorted(set.intersection(*lacking))):
            place = spec.place("playground", "pictures", title).removeprefix(f"{course.root}/")
            shown.problems += _problems(f"{place}: no answer prints {labels}.", course, name)
    for sample in shown.samples:
        sample.output = _cut(sample.output or "")


def _problems(message: str, course: Course, name: str) -> list[DraftProblem]:
    """One for each line of the description that the message names, or else one in the reference."""
    message, place = showable(message), rf"{SPECS}/{re.escape(course.spec_path(name).name)}:"
    if re.match(place, message):
        parts = re.split(rf"(?m)^{place}(?:(\d+):)? ", message)[1:]
        return [
            DraftProblem(part="description", line=int(line) if line else None, message=text.strip())
            for line, text in zip(parts[::2], parts[1::2], strict=True)
        ]
    # Compilers write `FILE:LINE`, the first error first. Python's traceback ends at the error.
    own = {path.name for path in (course.root / REFERENCES).iterdir()}
    places = re.findall(r"([\w.+-]+):(\d+)", message)
    places += reversed(re.findall(r"""File "(?:.*/)?(.+?)", line (\d+)""", message))
    file, line = next(((file, int(line)) for file, line in places if file in own), ("", None))
    return [DraftProblem(part="reference", file=file, line=line, message=message)]


def _cut(text: str) -> str:
    return showable(text[:LONGEST_TEXT]) + "…" * (len(text) > LONGEST_TEXT)
