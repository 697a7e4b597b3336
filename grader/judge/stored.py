"""Programs, rules and exercises as JSON data, for the stamp, the hook and the results' store."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from grader.cases.case import Case, Evaluator, Reduction
from grader.judge.exercise import Exercise, Match, Mistake, Rules, Setup, SourceRule
from grader.languages.language import Language
from grader.run.limits import Limits
from grader.run.program import Program

_OPTIONAL_RULES = """targets drivers raises is_exact input_files output_files allowed_languages
    source_rules""".split()
_BLANK_CASE = asdict(Case("", "", ()))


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
        **({"practice": list(map(_case_briefly, rules.practice))} if rules.practice else {}),
        **({} if rules.gives_hints else {"gives_hints": False}),
        "weight": rules.weight,
        "all_or_nothing": rules.all_or_nothing,
        "withheld_cases": rules.withheld_cases,
        "checks_memory": rules.checks_memory,
        **({"setup": _setup_to_json(rules.setup)} if rules.setup != Setup() else {}),
        **{key: _plain(getattr(rules, key)) for key in _OPTIONAL_RULES if getattr(rules, key)},
    }


def rules_from_json(data: Mapping[str, Any]) -> Rules:
    optional = {key: _frozen(data[key]) for key in _OPTIONAL_RULES if key in data}
    optional["source_rules"] = tuple(SourceRule(*one) for one in data.get("source_rules", ()))
    return Rules(
        limits=Limits(**{name: _number(value) for name, value in data["limits"].items()}),
        match=Match(data["match"]),
        tolerance=float(data["tolerance"]),
        checker=data["checker"] and program_from_json(data["checker"]),
        mistakes=tuple(Mistake(**mistake) for mistake in data["mistakes"]),
        practice=tuple(_case_from_json(_BLANK_CASE | case) for case in data.get("practice", ())),
        gives_hints=bool(data.get("gives_hints", True)),
        weight=float(data["weight"]),
        all_or_nothing=bool(data.get("all_or_nothing")),
        withheld_cases=int(data["withheld_cases"]),
        checks_memory=bool(data.get("checks_memory")),
        setup=_setup_from_json(data["setup"]) if "setup" in data else Setup(),
        **optional,
    )


def _setup_to_json(setup: Setup) -> dict[str, Any]:
    defaults = Language._field_defaults
    languages = [
        {key: value for key, value in language._asdict().items() if value != defaults.get(key)}
        for language in setup.languages
    ]
    return {
        "flags": dict(setup.flags),
        "languages": languages,
        "locale": setup.locale,
        "unshared": setup.unshared,
    }


def _setup_from_json(data: Mapping[str, Any]) -> Setup:
    return Setup(
        flags={name: tuple(flags) for name, flags in data["flags"].items()},
        languages=tuple(
            Language(**{key: _frozen(value) for key, value in language.items()})
            for language in data["languages"]
        ),
        locale=data["locale"],
        unshared=tuple(data["unshared"]),
    )


def _plain(value: Any) -> Any:
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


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


def _case_briefly(case: Case) -> dict[str, Any]:
    return {key: value for key, value in vars(case).items() if value != _BLANK_CASE[key]}


def _case_from_json(data: Mapping[str, Any]) -> Case:
    fields = {**data, "outputs": tuple(data["outputs"]), "arguments": tuple(data["arguments"])}
    fields["reduction"] = data["reduction"] and Reduction(**data["reduction"])
    return Case(**fields)
