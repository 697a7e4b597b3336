"""A result as JSON data, and back."""

from collections.abc import Mapping
from typing import Any

from grader.judge.result import (
    CaseResult,
    Comparison,
    Diagnosis,
    Evidence,
    GradeRange,
    Result,
    Status,
    Verdict,
)
from grader.report.messages import Messages


def result_to_json(
    result: Result, *, locale: str = "en", fingerprints: bool = False
) -> dict[str, Any]:
    """Safe to give to the student, unless `fingerprints` is set.

    A fingerprint is a checksum of the output, so a hidden case's could be guessed back.
    """
    say = Messages(locale)
    return {
        "student": result.student,
        "exercise": result.exercise,
        "status": result.status.value,
        "grade": result.grade,
        "min_grade": result.grade_range.minimum,
        "max_grade": result.grade_range.maximum,
        "file": result.file,
        "language": result.language,
        "message": result.message,
        "withheld_cases": result.withheld_cases,
        "cases": [_case_to_json(case, fingerprints) for case in result.cases],
        "diagnoses": [
            {
                "kind": diagnosis.kind,
                "text": say.describe(diagnosis),
                "details": dict(diagnosis.details),
                "cases": list(diagnosis.cases),
            }
            for diagnosis in result.diagnoses
        ],
    }


def result_from_json(data: Mapping[str, Any]) -> Result:
    return Result(
        exercise=data["exercise"],
        status=Status(data["status"]),
        grade=data["grade"],
        grade_range=GradeRange(data["min_grade"], data["max_grade"]),
        student=data["student"],
        file=data["file"],
        language=data["language"],
        cases=tuple(_case_from_json(case) for case in data["cases"]),
        diagnoses=tuple(
            Diagnosis(entry["kind"], entry["details"], tuple(entry["cases"]))
            for entry in data["diagnoses"]
        ),
        message=data["message"],
        withheld_cases=data["withheld_cases"],
    )


def evidence_to_json(evidence: Evidence) -> dict[str, Any]:
    return dict(
        vars(evidence), comparison=evidence.comparison.value, arguments=list(evidence.arguments)
    )


def evidence_from_json(data: Mapping[str, Any]) -> Evidence:
    fields = {**data, "arguments": tuple(data["arguments"])}
    fields["comparison"] = Comparison(data["comparison"])
    return Evidence(**fields)


def _case_to_json(case: CaseResult, with_fingerprint: bool) -> dict[str, Any]:
    data: dict[str, Any] = {"name": case.name, "verdict": case.verdict.value, "hidden": case.hidden}
    if case.evidence is not None:
        data["evidence"] = evidence_to_json(case.evidence)
    if case.message:
        data["message"] = case.message
    if case.fingerprint and with_fingerprint:
        data["fingerprint"] = case.fingerprint
    return data


def _case_from_json(data: Mapping[str, Any]) -> CaseResult:
    return CaseResult(
        name=data["name"],
        verdict=Verdict(data["verdict"]),
        hidden=data["hidden"],
        evidence=evidence_from_json(data["evidence"]) if "evidence" in data else None,
        message=data.get("message", ""),
        fingerprint=data.get("fingerprint", ""),
    )
