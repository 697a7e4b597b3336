"""A result as JSON data, and back."""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.judge.result import (
    CaseResult,
    Comparison,
    Diagnosis,
    Evidence,
    Failure,
    GradeRange,
    Result,
    Status,
    Verdict,
    visible_failures,
)
from grader.report.messages import Messages

# Release 0.1.0 has no such key: its diagnoses drew on hidden cases too.
FROM_VISIBLE = "diagnosed_from_visible_cases"


def result_to_json(
    result: Result, *, locale: str = "en", fingerprints: bool = False
) -> dict[str, Any]:
    """Safe to give to the student, unless `fingerprints` is set.

    A fingerprint is a checksum of the output, so a hidden case's could be guessed back.
    """
    say, failing = Messages(locale), result.failing_input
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
            _diagnosis_to_json(diagnosis, say)
            for diagnosis in result.diagnoses
            if say.describe(diagnosis)
        ],
        FROM_VISIBLE: True,
        **({"failing_input": _failure_to_json(failing)} if failing else {}),
        **({"unread_files": list(result.unread_files)} if result.unread_files else {}),
    }


def result_from_json(data: Mapping[str, Any]) -> Result:
    cases = tuple(_case_from_json(case) for case in data["cases"])
    return Result(
        exercise=data["exercise"],
        status=Status(data["status"]),
        grade=data["grade"],
        grade_range=GradeRange(data["min_grade"], data["max_grade"]),
        student=data["student"],
        file=data["file"],
        language=data["language"],
        cases=cases,
        diagnoses=_diagnoses_from_json(data, cases),
        message=data["message"],
        withheld_cases=data["withheld_cases"],
        failing_input=failure_from_json(data.get("failing_input")),
        unread_files=tuple(data.get("unread_files", ())),
    )


def evidence_to_json(evidence: Evidence) -> dict[str, Any]:
    return dict(
        vars(evidence), comparison=evidence.comparison.value, arguments=list(evidence.arguments)
    )


def evidence_from_json(data: Mapping[str, Any]) -> Evidence:
    fields = {**data, "arguments": tuple(data["arguments"])}
    fields["comparison"] = Comparison(data["comparison"])
    return Evidence(**fields)


def _failure_to_json(failure: Failure) -> dict[str, Any]:
    return {"verdict": failure.verdict.value, "evidence": evidence_to_json(failure.evidence)}


def failure_from_json(data: Mapping[str, Any] | None) -> Failure | None:
    return Failure(evidence_from_json(data["evidence"]), Verdict(data["verdict"])) if data else None


def _diagnosis_to_json(diagnosis: Diagnosis, say: Messages) -> dict[str, Any]:
    return {
        "kind": diagnosis.kind,
        "text": say.describe(diagnosis),
        "details": dict(diagnosis.details),
        "cases": list(diagnosis.cases),
        **({"line": diagnosis.line} if diagnosis.line else {}),
    }


def _diagnoses_from_json(
    data: Mapping[str, Any], cases: Sequence[CaseResult]
) -> tuple[Diagnosis, ...]:
    """Those that may tell of a hidden case are made anew, from the stored visible failures."""
    if not data.get(FROM_VISIBLE) and any(case.hidden for case in cases):
        from grader.judge.diagnosis import diagnose  # Slow to import, and seldom needed here.

        return diagnose([case.verdict for case in cases], visible_failures(cases), {})
    return tuple(map(diagnosis_from_json, data["diagnoses"]))


def diagnosis_from_json(data: Mapping[str, Any]) -> Diagnosis:
    cases = tuple(data["cases"])
    return Diagnosis(data["kind"], data["details"], cases, data.get("line"), data["text"])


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
