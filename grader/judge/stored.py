"""Programs, rules and exercises as JSON data, for the stamp, the hook and the results' store."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from grader.cases.case import Case, Evaluator, Reduction
from grader.judge.exercise import Exercise, Match, Mistake, Rules
from grader.run.limits import Limits
from grader.run.program import Program


def files_to_json(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: b2a_base64(files[name], newline=False).decode() for name in sorted(files)}


def files_from_json(data: Mapping[str, str]) -> dict[str, bytes]:
    return {name: a2b_base64(content) for name, content in data.items()}


def program_to_json(program: Program) -> dict[str, Any]:
    return {"entry": program.entry, "files": files_to_json(program.files)}


def program_from_json(data: Mapping[str, Any]) -> Program:
    return Program(data["entry"], files_from_json(data["files"]))


def rules_to_json(rules: Rules) -> dict[str, Any]:
    return {
        "limits": asdict(rules.limits),
        "match": rules.match.value,
        "tolerance": rules.tolerance,
        "checker": rules.checker and program_to_json(rules.checker),
        "mistakes": [
            {"name": mistake.name, "hint": mistake.hint, "outputs": dict(mistake.outputs)}
            for mistake in rules.mistakes
        ],
        "weight": rules.weight,
        "all_or_nothing": rules.all_or_nothing,
        "withheld_cases": rules.withheld_cases,
        "checks_memory": rules.checks_memory,
    }


def rules_from_json(data: Mapping[str, Any]) -> Rules:
    return Rules(
        limits=Limits(**{name: _number(value) for name, value in data["limits"].items()}),
        match=Match(data["match"]),
        tolerance=float(data["tolerance"]),
        checker=data["checker"] and program_from_json(data["checker"]),
        mistakes=tuple(Mistake(**mistake) for mistake in data["mistakes"]),
        weight=float(data["weight"]),
        all_or_nothing=bool(data.get("all_or_nothing")),
        withheld_cases=int(data["withheld_cases"]),
        checks_memory=bool(data.get("checks_memory")),
    )


def _number(value: Any) -> Any:
    if isinstance(value, str | list | dict):
        raise TypeError(f"{value!r} is not a number")
    return value


def exercise_to_json(exercise: Exercise) -> dict[str, Any]:
    return {
        "name": exercise.name,
        "cases": [asdict(case) for case in exercise.cases],
        "rules": rules_to_json(exercise.rules),
        "files": files_to_json(exercise.files),
        "evaluator": exercise.evaluator.value,
    }


def exercise_from_json(data: Mapping[str, Any]) -> Exercise:
    return Exercise(
        name=data["name"],
        cases=tuple(_case_from_json(case) for case in data["cases"]),
        rules=rules_from_json(data["rules"]),
        files=files_from_json(data["files"]),
        evaluator=Evaluator(data["evaluator"]),
    )


def _case_from_json(data: Mapping[str, Any]) -> Case:
    fields = {**data, "outputs": tuple(data["outputs"]), "arguments": tuple(data["arguments"])}
    fields["files"] = tuple(map(tuple, data.get("files", ())))
    fields["reduction"] = data["reduction"] and Reduction(**data["reduction"])
    return Case(**fields)
