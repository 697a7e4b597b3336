"""`course.yaml`, which holds what every exercise shares, and the policy keys of an exercise file.

The tables of keys give the shape of each value. A shape is a
function that reads one piece of text and raises `ValueError`; `[shape]` for a list; `{str: shape}`
for a mapping with any keys; or `{"key": shape, ...}` for one with these keys.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.course.policy import POLICY_KEYS, Policy
from grader.course.tools import TOOL_KEYS, setup_from, shared_files
from grader.errors import GraderError
from grader.judge.exercise import Setup
from grader.languages.text import text_with_lf

if TYPE_CHECKING:
    from grader.spec.file.document import Keys, Places


@dataclass(frozen=True)
class CourseSettings:
    policy: Policy = field(default_factory=Policy)
    setup: Setup = field(default_factory=Setup)
    files: tuple[Path, ...] = ()  # Files and folders that are laid beside every program.
    checks_memory: bool = True


def read_settings(path: Path) -> CourseSettings:
    """The defaults, if there is no such file."""
    if not path.is_file():
        return CourseSettings()
    values, places = _read_file(path, {**POLICY_KEYS, **TOOL_KEYS}, has_other_keys=False)
    stated = {key: values.pop(key) for key in POLICY_KEYS if key in values}
    return CourseSettings(
        _checked(Policy(**stated), places),
        setup_from(values, path.parent, places),
        shared_files(values.get("files", ()), path.parent, places),
        values.get("memory_check", True),
    )


def exercise_policy(path: Path, shared: Policy) -> Policy:
    """The course's policy, with the keys that this exercise file gives in place of its own."""
    if not path.is_file():
        return shared
    # Loading YAML would double the time of `grader test`, and most files have no such key.
    keys = "|".join(POLICY_KEYS).replace("_", ".")
    text = text_with_lf(path.read_bytes())
    if not re.search(rf"""(?im)(^|[{{,])\s*["']?({keys})["']?\s*:""", text):
        return shared
    stated, places = _read_file(path, POLICY_KEYS, has_other_keys=True)
    stated["extensions"] = {**shared.extensions, **stated.get("extensions", {})}
    return _checked(replace(shared, **stated), places)


def _checked(policy: Policy, places: "Places") -> Policy:
    """A time without a zone would mean one thing on a laptop and another on the server."""
    times = {"deadline": policy.deadline, "opens": policy.opens}
    for key, time in times.items():
        if time and not (time.tzinfo or policy.zone):
            raise GraderError(
                f"{places.of(key)}: {key}: this time has no zone. Add a line such as "
                "'timezone: America/Sao_Paulo' to course.yaml, or write the zone after the time."
            )
    if policy.deadline and not policy.is_open(policy.deadline):
        key = "deadline" if ("deadline",) in places.lines else "opens"
        raise GraderError(f"{places.of(key)}: the deadline is before 'opens'. Change one of them.")
    return policy


def _read_file(
    path: Path, shapes: Mapping[str, Any], *, has_other_keys: bool
) -> tuple[dict[str, Any], "Places"]:
    from grader.spec.file.document import plain_key, read_document

    data, places = read_document(path.read_bytes(), path)
    if has_other_keys and isinstance(data, dict):
        data = {key: value for key, value in data.items() if plain_key(key) in shapes}
    return _value({} if data is None else data, shapes, places, ()), places


def _value(data: object, shape: Any, places: "Places", keys: "Keys") -> Any:
    try:
        if isinstance(shape, list):
            items = enumerate(data if isinstance(data, list) else [data])
            return tuple(_value(item, shape[0], places, (*keys, at)) for at, item in items)
        if isinstance(shape, Mapping):
            if not isinstance(data, dict):
                raise ValueError("write this as 'key: value' pairs, with a space after each colon.")
            return _mapping(data, shape, places, keys)
        if not isinstance(data, str):
            raise ValueError("this must be one piece of text.")
        return shape(data.strip())
    except ValueError as error:
        name = next((f"{key}: " for key in reversed(keys) if isinstance(key, str)), "")
        raise GraderError(f"{places.of(*keys)}: {name}{error}") from None


def _mapping(
    data: dict[str, object], shapes: Mapping[Any, Any], places: "Places", keys: "Keys"
) -> dict[str, Any]:
    """A known key with nothing after it counts as absent."""
    from grader.spec.file.document import plain_key

    if str in shapes:
        return {key: _value(item, shapes[str], places, (*keys, key)) for key, item in data.items()}
    values = {}
    for typed, item in data.items():
        key, place = str(plain_key(typed)), places.of(*keys, typed)
        if key not in shapes:
            from difflib import get_close_matches

            nearest = get_close_matches(key, shapes, 1)
            fix = f"Did you mean {nearest[0]!r}?" if nearest else f"Use {', '.join(shapes)}."
            raise GraderError(f"{place}: there is no key {typed!r}. {fix}")
        if key in values:
            raise GraderError(f"{place}: {key!r} is given twice. Remove one.")
        if item is not None:
            values[key] = _value(item, shapes[key], places, (*keys, key))
    return values
