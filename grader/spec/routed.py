"""Inputs of which some parts go to the command line or to a file.

They are drawn and shrunk as one text, in which a line of its own ends the parts of each place.
"""

from itertools import groupby

from grader.cases.case import Input
from grader.cases.text import decode, encode
from grader.errors import GraderError
from grader.run.sections import heading, split_sections
from grader.spec.base import ParsedInput
from grader.spec.described import END, DescribedInputs
from grader.spec.file.description import ARGUMENTS, Part
from grader.spec.file.model import ExerciseFile

_STDIN = ""
Step = tuple[int, dict[str, Part]]  # With its position in the file.


class RoutedInputs(DescribedInputs):
    def __init__(self, spec: ExerciseFile) -> None:
        self._places: list[str] = []
        self._is_one_argument = False
        steps: list[Step] = []
        for place, own in groupby(_with_places(spec), key=lambda step: step[0]):
            run = [step for _, step in own]
            if place in self._places:
                raise GraderError(
                    f"{spec.place('input', run[0][0])}: the parts that go to "
                    f"{place or 'standard input'} must stand together. Move this one up."
                )
            self._places.append(place)
            steps += _ended(self._as_one_line(run) if place == ARGUMENTS else run, len(steps))
        spec = spec.with_input(steps)
        super().__init__(spec, spec.input or [])

    def read(self, text: str) -> Input:
        parts = dict(zip(self._places, text.split(f"{END}\n"), strict=False))
        line = parts.pop(ARGUMENTS, "").removesuffix("\n")
        arguments = (line,) if self._is_one_argument and line else tuple(line.split())
        stdin = parts.pop(_STDIN, "") + "".join(heading(name) + parts[name] for name in parts)
        return Input(stdin, arguments, parsed=ParsedInput(self, text))

    def text_of(self, given: Input) -> str:
        if given.parsed:
            return given.text
        names = set(self._places) - {_STDIN, ARGUMENTS}
        stdin, files = split_sections(encode(given.stdin), names)
        parts = {name: decode(content) for name, content in {**files, _STDIN: stdin}.items()}
        parts[ARGUMENTS] = " ".join(given.arguments) + "\n"
        return "".join(f"{parts.get(place, '')}{END}\n" for place in self._places)

    def typed(self, text: str) -> str:
        """An example starts with a line of its arguments, if the exercise has any."""
        line, _, rest = text.partition("\n") if ARGUMENTS in self._places else ("", "", text)
        return self.text_of(Input(rest, tuple(line.split())))

    def _as_one_line(self, run: list[Step]) -> list[Step]:
        fields = {
            name: part.model_copy(update={"count": part.count or part.repeat, "repeat": None})
            for _, step in run
            for name, part in step.items()
        }
        self._is_one_argument = [bool(one.text and not one.count) for one in fields.values()] == [
            True
        ]
        return [(run[0][0], fields)]


def _with_places(spec: ExerciseFile) -> list[tuple[str, Step]]:
    """A line goes where any of its values does, and a `where` with the line before it."""
    placed: list[tuple[str, Step]] = []
    for at, step in enumerate(spec.input or []):
        place = next((part.to for part in step.values() if part.to), _STDIN)
        placed.append((placed[-1][0] if placed and list(step) == ["where"] else place, (at, step)))
    return placed


def _ended(run: list[Step], number: int) -> list[Step]:
    """The steps with the line that ends them. That is also the end of a list without a length."""
    last = max((at for at, (_, step) in enumerate(run) if list(step) != ["where"]), default=0)
    at, step = run[last]
    [(name, part), *others] = step.items()
    if not others and part.repeat and part.repeat[0] != part.repeat[1] and part.until is None:
        ended = at, {name: part.model_copy(update={"until": END})}
        return [*run[:last], ended, *run[last + 1 :]]
    return [*run, (at, {f"_{number}": Part.model_validate({"choice": [END]})})]
