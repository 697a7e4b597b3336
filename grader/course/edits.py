"""What it means for grading that an exercise file was edited after its suite was generated."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cases.case import Case
from grader.course.policy import POLICY_KEYS
from grader.course.stamp import Origin, Stamp
from grader.errors import GraderError
from grader.judge.exercise import Match, Rules

if TYPE_CHECKING:
    from grader.spec.file.model import ExerciseFile

# Grading follows these keys at once. The others are built into the suite.
LIVE_KEYS = frozenset(
    """checker confirmed forbid languages limits match playground require review tolerance
    weight""".split()
).union(POLICY_KEYS)


def rules_after_edit(file: "ExerciseFile", root: Path, stamp: Stamp | None) -> Rules:
    """The file's own rules, with what only `generate` can know taken from the stamp."""
    rules = file.rules(root)
    if stamp is None:
        return rules
    mistakes = [one for one in stamp.rules.mistakes if one.name in file.mistakes]
    hinted = tuple(replace(one, hint=file.mistakes[one.name].hint) for one in mistakes)
    was = stamp.rules
    return replace(rules, mistakes=hinted, practice=was.practice, checks_memory=was.checks_memory)


def refuse_stale_grades(
    file: "ExerciseFile", path: Path, stamp: Stamp | None, cases: Sequence[Case]
) -> None:
    """Stop where the suite would weigh or compare otherwise than the file now says."""
    changed = (stamp and _changed_keys(Origin.of(path), stamp)) or set()
    has_weights = any(case.reduction for case in cases)
    was, now = (_written_match(rules) for rules in (stamp.rules if stamp else file, file))
    stale = {
        "case_weights": "case_weights" in changed or (bool(file.case_weights) and not has_weights),
        "match": was != now and (now is not None or bool({"match", "tolerance"} & changed)),
    }
    if key := next(filter(stale.get, stale), None):
        raise GraderError(
            f"{file.place(key)}: the suite was not generated with this '{key}', and the grades "
            f"would not follow it. Run `grader generate {path.stem}`, or undo the change."
        )


def _written_match(rules: "Rules | ExerciseFile") -> Match | None:
    """The comparison, if it is one that the cases themselves spell out."""
    return (
        rules.match
        if rules.match in (Match.ENDING, Match.NUMBERS) and not rules.tolerance
        else None
    )


def notice_of_edit(path: Path, stamp: Stamp) -> str:
    """Says which edits are not in the suite yet. Empty if all are."""
    origin = Origin.of(path)
    if origin.digest == stamp.spec_digest:
        return ""
    command = f"`grader generate {path.stem}`"
    if (changed := _changed_keys(origin, stamp)) is None:
        return (
            f"{path} was edited after the suite was generated. Its limits, tolerance, checker, "
            f"hints and policy apply now, and the rest only after {command}."
        )
    waiting = ", ".join(f"'{key}'" for key in sorted(changed - LIVE_KEYS))
    return waiting and f"{path}: the suite does not follow the edit of {waiting} until {command}."


def _changed_keys(origin: Origin, stamp: Stamp) -> set[str] | None:
    """None if the stamp does not record the keys, as those of release 0.1.0 do not."""
    if (before := stamp.options.get("keys")) is None:
        return None
    now = origin.keys
    return {key for key in {*before, *now} if before.get(key) != now.get(key)}
