"""`grader audit`: say how strong a suite is, and what it misses."""

import argparse
import json
from pathlib import Path

from grader.author.audit import audit
from grader.author.audit.report import FORMAT, audit_json, audit_text
from grader.cli.options import add_evaluator_option, add_runner_options, runner_from
from grader.cli.progress import ProgressLine
from grader.course.folder import Course
from grader.errors import GraderError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="exercises (default: all)")
    parser.add_argument(
        "--cases", type=Path, metavar="FILE", help="the suite (default: casos/NAME.cases)"
    )
    parser.add_argument("--format", choices=("text", "json"), default="text")
    add_evaluator_option(parser)
    add_runner_options(parser)


def run(options: argparse.Namespace) -> int:
    course, audits = Course(), []
    names = _names(course, options.names, options.cases)
    with runner_from(options, own_code=True) as runner:
        for name in names:
            audits.append(
                audit(
                    course,
                    name,
                    cases_path=options.cases,
                    evaluator=options.evaluator,
                    runner=runner,
                    progress=ProgressLine(),
                )
            )
            if options.format == "text":
                print("\n" * (len(audits) > 1) + audit_text(audits[-1]), flush=True)
    if options.format == "json":
        print(json.dumps({"format": FORMAT, "audits": list(map(audit_json, audits))}, indent=1))
    return int(not all(each.passed for each in audits))


def _names(course: Course, typed: list[str], cases_path: Path | None) -> list[str]:
    if cases_path and len(typed) > 1:
        raise GraderError("--cases goes with one exercise. Name only the one that it tests.")
    if cases_path and not typed:
        return [course.find_name(cases_path.stem) or cases_path.stem]
    if cases_path and course.reference_path(typed[0]):  # It needs no suite of its own.
        return typed
    if not (typed or course.names()):
        raise GraderError(
            "There is no suite to audit. Run this in a course folder, or add --cases."
        )
    return [course.require_name(name) for name in typed] or course.names()
