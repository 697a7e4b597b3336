"""An audit as text, and as JSON."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from grader.author.audit import Audit
from grader.author.audit.findings import Finding, Flaw
from grader.report.table import visible

FORMAT = 1
_MOST_PLACES = 4
_LONGEST_INPUT = 400
_ABOUT_NO_LINE = (Flaw.PASSES, Flaw.CONSTANT, Flaw.BRANCH)
HEADINGS = {
    Flaw.PASSES: "Wrong programs that pass",
    Flaw.CONSTANT: "Marks for no work",
    Flaw.BRANCH: "Branches of the reference that no case runs",
    Flaw.INVALID: "Invalid inputs",
    Flaw.DISAGREES: "Expected outputs that disagree with the reference",
    Flaw.UNFAIR: "Cases that may fail a right program",
    Flaw.LOOSE: "Matchers that are looser than they look",
    Flaw.DIFFERENT: "Forms that VPL's two evaluators read differently",
    Flaw.MISREAD: "Lines that VPL reads otherwise than they seem",
}


def audit_json(audit: Audit) -> dict[str, Any]:
    findings = [{**asdict(finding), "kind": finding.kind.value} for finding in audit.findings]
    return {**asdict(audit), "path": str(audit.path), "passed": audit.passed, "findings": findings}


def audit_text(audit: Audit) -> str:
    lines = [f"{audit.path}: {audit.cases} cases"]
    total = audit.caught + audit.missed
    if total:
        lines[0] += f", which catch {audit.caught} of {total} wrong programs"
    if audit.constant_score is not None:
        lines[0] += f"; a constant answer gets {audit.constant_score:.0f} of 100"
    for kind, heading in HEADINGS.items():
        if findings := [finding for finding in audit.findings if finding.kind is kind]:
            entries = _by_input(findings) if kind in _ABOUT_NO_LINE else _by_message(findings)
            lines += ["", f"{heading} ({len(findings)})", textwrap.indent("\n".join(entries), "  ")]
    if audit.skipped:
        lines += ["", audit.skipped]
    elif not audit.findings:
        lines[0] += "; nothing to mend"
    return "\n".join(map(visible, "\n".join(lines).split("\n")))


def _by_input(findings: Sequence[Finding]) -> Iterator[str]:
    groups: dict[str | None, list[str]] = {}
    for finding in findings:
        groups.setdefault(finding.input, []).append(finding.message)
    for text, messages in groups.items():
        yield from messages
        if text is not None:
            cut = " (cut; --format json has all of it)" if len(text) > _LONGEST_INPUT else ""
            # In this form it can be pasted under `examples:`.
            yield f"    input: {json.dumps(text[:_LONGEST_INPUT], ensure_ascii=False)}{cut}"


def _by_message(findings: Sequence[Finding]) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for finding in findings:
        place = f"line {finding.line}" + (f" ({finding.case})" if finding.case else "")
        groups.setdefault(finding.message, []).append(place)
    for message, places in groups.items():
        more = f" and {len(places) - _MOST_PLACES} more" if places[_MOST_PLACES:] else ""
        yield f"{', '.join(places[:_MOST_PLACES])}{more}: {message}"
