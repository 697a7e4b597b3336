"""Whether an exercise file fits the functions or the class of its reference."""

import builtins
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.errors import GraderError
from grader.languages.text import text_with_lf
from grader.spec.calls.literals import kind_of
from grader.spec.calls.signature import SHOWN_BY, Signature
from grader.spec.file.description import Part
from grader.spec.file.model import ExerciseFile
from grader.spec.file.section import suggestion

_ITEM = "a 'line' of a key and a value. For a value of several parts, give it a 'line' of its own."


def check_description(
    spec: ExerciseFile, signatures: Mapping[str, Signature], reference: Path
) -> None:
    """Raises `GraderError` for the first misfit, with its line."""
    parts = {name: part for step in spec.input or [] for name, part in step.items()}
    words = set(re.findall(r"\w+", text_with_lf(reference.read_bytes())))
    problems = [*_parameter_problems(spec, signatures, parts)]
    for signature in signatures.values():
        problems += (("input", one) for one in _call_problems(signature, parts, words))
    known = {*words, *(name for name in dir(builtins) if name[0].isupper())}
    for name in sorted(set(spec.raises) - known):
        problems.append(("raises", f"there is no exception {name}. {suggestion(name, known)}"))
    if spec.destinations:
        problems.append(("input", "a call takes no 'to'. For arguments or files, use 'driver'."))
    if problems:
        key, problem = problems[0]
        raise GraderError(f"{spec.place(key)}: {problem}")


def exact_sizes(part: Part) -> list[str | None]:
    """What gives the length of a value, then that of its items, and so on, if exactly."""
    spans = filter(None, (part.repeat, part.count, part.word or part.text))
    return [low if low == high else None for low, high in spans]


def _parameter_problems(
    spec: ExerciseFile, signatures: Mapping[str, Signature], parts: Mapping[str, Part]
) -> Iterator[tuple[str, str]]:
    """Each with the key that it is about."""
    wanted = [one for signature in signatures.values() for one in signature.parameters]
    names = [parameter.name for parameter in wanted]
    for name in (one.name for one in wanted if not one.is_optional and one.name not in parts):
        line = f"- {name}: {{int: [1, 100]}}"
        yield "input", f"the parameter {name} is not described. Add a line such as '{line}'."
    is_class = any(signature.methods is not None for signature in signatures.values())
    sizes = {size for part in parts.values() for size in exact_sizes(part)}
    for name, part in parts.items():
        if name not in (*names, *sizes, "where") and not (is_class and (part.repeat or part.count)):
            advice = suggestion(name, names) if names else "The reference has no named parameter."
            yield "input", f"{name} is neither a parameter, nor the length of one. {advice}"
    dictionaries = {one.name for one in wanted if kind_of(one.annotation)[0] == "dict"}
    for name, part in parts.items():
        is_list = (part.repeat or part.count) and not (part.lines or part.either)
        if name in dictionaries and is_list and len((part.line or {}).keys() - {"where"}) != 2:
            yield "input", f"each item of the dictionary {name} is {_ITEM}"
    for key in ("changes", "unchanged"):
        for name in sorted(set(getattr(spec, key)).difference(names)):
            yield key, f"{name} is no parameter. {suggestion(name, names)}"


def _call_problems(owner: Signature, parts: Mapping[str, Part], words: set[str]) -> Iterator[str]:
    """Of the calls on an object. `words` are all that stand in the reference."""
    if owner.methods is None:
        return
    taken = {parameter.name for parameter in owner.parameters}
    menus = [one for name, one in parts.items() if name not in taken and (one.repeat or one.count)]
    if not menus:
        yield (
            f"no method of {owner.name} is called. Add a list such as "
            "'- calls: {repeat: [1, 12], line: {method: add, amount: {int: [1, 100]}}}'."
        )
    known = [*owner.methods, *(name for name in SHOWN_BY if SHOWN_BY[name] in owner.methods)]
    for call in (one for menu in menus for one in menu.either or [menu]):
        first, *given = [one for key, one in (call.line or {"": call}).items() if key != "where"]
        for name in first.choice if isinstance(first.choice, list) else ():
            method = owner.methods.get(name)
            parameters = method.parameters if method else ()
            if name not in (*known, *words, "str") and not owner.has_other_bases:
                yield f"{owner.name} has no method or attribute {name}. {suggestion(name, known)}"
            elif (
                not sum(not one.is_optional for one in parameters) <= len(given) <= len(parameters)
            ):
                listed = ", ".join(one.name for one in parameters) or "no argument"
                yield f"{name} takes {listed}, and its line gives {len(given)} after the name."
