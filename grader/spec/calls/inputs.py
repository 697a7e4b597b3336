"""The inputs of an exercise whose cases are calls.

They are drawn and shrunk as lines of text, like any other. The description is rewritten so that
each parameter has lines of its own, and each list an end. `read` turns such a text into code.
"""

import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from grader.cases.case import Input
from grader.errors import GraderError
from grader.run.driving.caller import AGAIN
from grader.spec.base import ParsedInput
from grader.spec.calls.checks import check_description, exact_sizes
from grader.spec.calls.code import function_call, object_calls, read_calls
from grader.spec.calls.literals import described_lines, kind_of
from grader.spec.calls.signature import Parameter, Signature, read_signatures
from grader.spec.described import END, DescribedInputs
from grader.spec.file.description import Part
from grader.spec.file.model import ExerciseFile
from grader.spec.file.section import suggestion

CHOSEN = "function"  # Of several, the one that a case calls. `when` can use it.
_BETWEEN_TEXTS = "¦"
_ONE_REPEATED_IN = 4
_LONGEST_REPEATED = 1000


class CallInputs(DescribedInputs):
    def __init__(self, spec: ExerciseFile, reference: Path) -> None:
        self._signatures = _signatures_of(spec, reference)
        self._watched = [*spec.changes, *spec.unchanged]
        conditions = " ".join([spec.answers or "", *spec.edges.values()])
        self._may_repeat = not spec.checker and "answer" not in conditions  # Those expect one.
        written = [(at, *part) for at, step in enumerate(spec.input or []) for part in step.items()]
        check_description(spec, self._signatures, reference)
        steps = [(at, name, self._adapted(name, part)) for at, name, part in written]
        if len(self._signatures) > 1:
            steps.insert(0, (-1, CHOSEN, Part.model_validate({"choice": list(self._signatures)})))
        self._parts = [(name, part) for _, name, part in steps if name != "where"]
        self._queries = [] if "answer" in conditions else self._free_queries(spec)
        spec = spec.with_input([(at, {name: part}) for at, name, part in steps])
        super().__init__(spec, spec.input or [])

    def read(self, text: str) -> Input:
        parsed = ParsedInput(self, text)
        values = self.named_values(text)
        if values is None:
            return Input(text, parsed=parsed)
        values = dict(values.items())  # A record's `in` looks at its values.
        names = list(self._signatures)
        signature = self._signatures[values[CHOSEN] if names[1:] else names[0]]
        if signature.methods is None:
            code = function_call(signature, values, self._watched)
        else:
            calls = [one for name in self._menus(signature) for one in values.get(name, ())]
            queries = [] if text in self.examples else self._queries
            code = object_calls(signature, values, calls, queries)
        return Input(code + AGAIN + code if self._is_repeated(text, code) else code, parsed=parsed)

    def _is_repeated(self, text: str, code: str) -> bool:
        """Some cases run their code twice, which shows what the first time left behind."""
        is_chosen = zlib.crc32(code.encode()) % _ONE_REPEATED_IN == 0
        is_short = len(code) <= _LONGEST_REPEATED
        return self._may_repeat and is_chosen and is_short and text not in self.examples

    def text_of(self, given: Input) -> str:
        if given.parsed:
            return given.text
        try:
            signature, values, calls = read_calls(given.stdin, self._signatures)
            values[CHOSEN] = signature.name
            return "".join(self._lines(values, calls, self._menus(signature)))
        except (SyntaxError, ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
            return given.stdin  # It is no call, and so no valid input either.

    def _lines(self, values: dict[str, Any], calls: list[Any], menus: list[str]) -> Iterator[str]:
        for name, part in self._parts:
            if name in menus:
                rows = part.line or any(one.line for one in part.either or ())
                values[name], calls = [one if rows else one[0] for one in calls], []
        for name, part in self._parts:
            if name in values:
                yield described_lines(part, values[name])
            elif sizes := list(_sizes_called(name, self._parts, values)):
                yield f"{sizes[0]}\n"

    def _menus(self, signature: Signature) -> list[str]:
        """The lists of calls on an object: those that are no argument of its class."""
        taken = {parameter.name for parameter in signature.parameters}
        lists = (name for name, part in self._parts if part.repeat and name not in taken)
        return list(lists) if signature.methods is not None else []

    def _free_queries(self, spec: ExerciseFile) -> list[str]:
        """The calls without arguments, unless the description says when a call may be made."""
        menus = [name for one in self._signatures.values() for name in self._menus(one)]
        lists = [part for name, part in self._parts if name in menus]
        calls = [one for part in lists for one in part.either or [part]]
        fields = [list((one.line or {"": one}).values()) for one in calls]
        parts = [*lists, *calls, *(one for row in fields for one in row)]
        is_ruled = any(one.where or one.when or one.distinct or one.order for one in parts)
        if is_ruled or len(lists) != 1 or any("where" in step for step in spec.input or []):
            return []
        names = (row[0].choice for row in fields if len(row) == 1)
        return [name for choice in names if isinstance(choice, list) for name in choice]

    def _parameters(self, name: str) -> dict[str, Parameter]:
        """By the name of each function that has a parameter of this name."""
        return {
            signature.name: parameter
            for signature in self._signatures.values()
            for parameter in signature.parameters
            if parameter.name == name
        }

    def _adapted(self, name: str, part: Part) -> Part:
        if name == "where":
            return part
        part, changes = _with_ends(part), {}
        parameters = self._parameters(name)
        if parameters and len(parameters) < len(self._signatures):
            is_taken = f"{CHOSEN} in {list(parameters)}"
            changes["when"] = f"{is_taken} and ({part.when})" if part.when else is_taken
        kinds = {kind_of(parameter.annotation)[0] for parameter in parameters.values()}
        if part.repeat and not part.distinct and kinds & {"set", "frozenset", "dict"}:
            changes["distinct"] = next(iter(part.line)) if "dict" in kinds and part.line else "true"
        return part.model_copy(update=changes)


def _signatures_of(spec: ExerciseFile, reference: Path) -> dict[str, Signature]:
    if not reference.is_file():
        raise GraderError(
            f"{spec.place('function')}: functions and classes need a reference in Python, "
            f"{reference}. For another language, use 'driver'."
        )
    defined = read_signatures(reference)
    for name in spec.targets:
        if name not in defined:
            raise GraderError(
                f"{spec.place('function')}: {reference} has no 'def {name}' or 'class {name}'. "
                + (suggestion(name, defined) if defined else "Write it there.")
            )
    return {name: defined[name] for name in spec.targets}


def _with_ends(part: Part) -> Part:
    """The part with one item a line, an end for each open list, and room for spaces in texts."""
    changes: dict[str, Any] = {}
    if part.count and not part.repeat:
        changes = {"repeat": part.count, "count": None, "separator": part.line and part.separator}
    repeat = part.repeat or part.count
    if repeat and repeat[0] != repeat[1] and part.until is None:
        changes["until"] = END
    has_texts = any(one.text for one in (part.line or {}).values())
    if not part.separator and (has_texts or (part.text and part.count and part.repeat)):
        changes["separator"] = _BETWEEN_TEXTS
    if part.either:
        changes["either"] = list(map(_with_ends, part.either))
    if part.lines:
        changes["lines"] = [
            {name: _with_ends(one) if len(step) == 1 else one for name, one in step.items()}
            for step in part.lines
        ]
    return part.model_copy(update=changes)


def _sizes_called(
    name: str, parts: list[tuple[str, Part]], values: Mapping[str, Any]
) -> Iterator[int]:
    """The lengths that a name such as `n` stands for, in the values of a call."""
    for other, part in parts:
        value = values.get(other)
        for size in exact_sizes(part) if other in values else ():
            if size == name:
                yield len(value or ())
            value = value[0] if value else None
