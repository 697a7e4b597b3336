"""The inputs of an exercise."""

from pathlib import Path

from grader.errors import GraderError
from grader.spec.base import Inputs
from grader.spec.calls.inputs import CallInputs
from grader.spec.described import DescribedInputs
from grader.spec.file.model import ExerciseFile
from grader.spec.routed import RoutedInputs

__all__ = ["Inputs", "inputs_for"]


def inputs_for(spec: ExerciseFile, path: Path) -> Inputs:
    """From the exercise file at `path`, or else from the strategy in the `.py` file beside it."""
    script = path.with_suffix(".py")
    if spec.input is not None and script.is_file():
        raise GraderError(f"{spec.place('input')}: {script} describes the input too. Remove one.")
    if spec.input is not None and spec.targets:
        reference = path.absolute().parent.parent / "reference" / f"{path.stem}.py"
        inputs: Inputs = CallInputs(spec, reference)
    elif spec.input is not None:
        inputs = RoutedInputs(spec) if spec.destinations else DescribedInputs(spec, spec.input)
    elif script.is_file():
        from grader.spec.scripted import ScriptedInputs  # Hypothesis is slow to import.

        inputs = ScriptedInputs(spec, script)
    else:
        raise GraderError(
            f"{path}: the input is not described. Add an 'input:' section (write 'input: []' if "
            f"programs read nothing), or a Hypothesis strategy called 'inputs' in {script.name}."
        )
    written = [
        (("examples",), spec.examples),
        (("playground", "scenarios"), spec.playground.scenarios),
    ]
    for keys, texts in written:
        for at, (name, text) in enumerate(texts.items()):
            if problem := inputs.problem(inputs.typed(text)):
                raise GraderError(
                    f"{spec.place(*keys, name, at)}: {name!r} is not a valid input: {problem}. "
                    "Mend it, or the description under 'input'."
                )
    return inputs
