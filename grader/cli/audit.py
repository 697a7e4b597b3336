"""`grader audit`: say how strong a suite is, and what it misses."""

import argparse
import json
from functools import partial
from pathlib import Path

from grader.author.audit import audit
from grader.author.audit.report import FORMAT, audit_json, audit_text
from grader.author.survey import Cache, Standing
from grader.cli import BAD_INPUT
from grader.cli.options import add_evaluator_option, add_runner_options, runner_from
from grader.cli.progress import ProgressLine
from grader.cli.survey import print_standings, surveyed, with_jobs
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
    if not (options.names or options.cases):
        return _run_on_course(course, names, options)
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


def _run_on_course(course: Course, names: list[str], options: argparse.Namespace) -> int:
    cache = Cache(course, "audit", (options.evaluator, options.python))
    standings = surveyed("auditing", names, partial(_standing, course, options), options, cache)
    done = [standing.details for standing in standings if not standing.error]
    errors = {standing.name: standing.error for standing in standings if standing.error}
    if options.format == "json":
        report = {"format": FORMAT, "audits": [each["json"] for each in done]}
        print(json.dumps(report | ({"errors": errors} if errors else {}), indent=1))
    else:
        print("".join(f"{each['text']}\n\n" for each in done), end="")
        print_standings(standings)
    return BAD_INPUT if errors else int(not all(standing.is_sound for standing in standings))


def _standing(course: Course, options: argparse.Namespace, name: str, jobs: int) -> Standing:
    with runner_from(with_jobs(options, jobs), own_code=True) as runner:
        found = audit(course, name, evaluator=options.evaluator, runner=runner)
    flaws = sum(finding.fails for finding in found.findings)
    return Standing(
        name,
        f"{flaws} to mend" if flaws else found.skipped.partition("\n")[0] or "nothing to mend",
        cases=found.cases,
        caught=found.caught,
        missed=found.missed,
        constant_score=found.constant_score,
        is_sound=found.passed,
        details={"text": audit_text(found), "json": audit_json(found)},
    )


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
