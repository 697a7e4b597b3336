"""How strong and how fair a suite is, whoever wrote it."""

import itertools
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from grader.author.audit.findings import Finding, Flaw, case_findings
from grader.author.audit.strength import (
    branch_findings,
    constant_findings,
    survivor_findings,
    survivors,
)
from grader.author.fairness.form import OutputForm
from grader.author.fairness.oracle import Oracle, open_oracle
from grader.author.plan import Plan, plan_suite, variation_names
from grader.author.reference.sources import command_lines
from grader.author.select.balance import constant_score
from grader.cases.case import Case, Evaluator
from grader.cases.lint import lint
from grader.cases.read import parse_cases, select_variation, variations_of
from grader.course.folder import Course
from grader.course.stamp import Stamp, read_stamp
from grader.errors import GraderError
from grader.progress import Progress, no_progress, of_exercise
from grader.run.runner import Runner, Sandbox
from grader.spec.file.model import ExerciseFile
from grader.spec.infer.guess import infer_description
from grader.spec.load import parse_spec

_NO_REFERENCE = (
    "Only the file's form was checked. The rest needs a reference solution, such as "
    "reference/{name}.py."
)
_NO_WRONG_PROGRAMS = (
    "Its strength is unknown, since no wrong program could be made from the reference. "
    "Put some in reference/{name}/wrong/."
)
_NO_DESCRIPTION = (
    "No wrong programs were tried, since the input could not be inferred from the cases. "
    "Describe it in generators/{name}.yaml."
)


@dataclass(frozen=True)
class Audit:
    name: str
    path: Path
    cases: int
    findings: tuple[Finding, ...]
    caught: int = 0  # Wrong programs that the suite rejects.
    missed: int = 0  # Those that pass it.
    constant_score: float | None = None  # Of the best program that always prints the same.
    indistinct: int = 0  # Changes of the reference that no fair input was found to expose.
    skipped: str = ""  # What could not be checked, and why.

    @property
    def passed(self) -> bool:
        return not any(finding.fails for finding in self.findings)


def audit(
    course: Course,
    name: str,
    *,
    cases_path: Path | None = None,
    evaluator: Evaluator = Evaluator.BIOTES,
    runner: Runner | None = None,
    progress: Progress = no_progress,
) -> Audit:
    """Audit the exercise's own suite, or the one in `cases_path`."""
    progress = of_exercise(name, progress)
    path = cases_path or course.cases_path(name)
    if cases_path is None and not path.is_file():
        course.exercise(name)  # It raises, and says what to do.
    cases = parse_cases(path.read_bytes(), source=str(path), evaluator=evaluator)
    linted = lint(path.read_bytes(), source=str(path), evaluator=evaluator)
    findings = [
        Finding(Flaw(each.concern.value), each.message, each.line, each.case) for each in linted
    ]
    report = Audit(name, path, len(cases), tuple(findings))
    if course.reference_path(name) is None:
        return replace(report, skipped=_NO_REFERENCE.format(name=name))
    is_described = course.spec_path(name).is_file()
    guess = None if is_described else _inferred(cases, path)
    if not (is_described or guess):
        return replace(report, skipped=_NO_DESCRIPTION.format(name=name))
    with ExitStack() as stack:
        if runner is None:
            runner = stack.enter_context(Runner(sandbox=Sandbox.IF_AVAILABLE))
        stamp = read_stamp(course.stamp_path(name))
        replaced = OutputForm(**(stamp.options.get("form", {}) if stamp else {}))
        opened = open_oracle(course, name, runner, evaluator, spec=guess, replaced=replaced)
        oracle = _with_arguments_of(cases, stack.enter_context(opened))
        by_case = dict(zip(cases, case_findings(oracle, cases), strict=True))
        report = replace(report, findings=(*itertools.chain(*by_case.values()), *findings))
        wrong = [case for case in cases if any(f.kind is Flaw.DISAGREES for f in by_case[case])]
        try:
            plan = _plan(oracle, stamp, progress)
        except GraderError as error:
            if is_described:
                raise
            return replace(report, skipped=f"{_NO_DESCRIPTION.format(name=name)}\n{error}")
        return _with_strength(report, plan, cases, wrong, progress)


def _inferred(cases: Sequence[Case], path: Path) -> ExerciseFile | None:
    section = infer_description([case.input for case in cases])
    return parse_spec(section.encode(), path) if section else None


def _with_arguments_of(cases: Sequence[Case], oracle: Oracle) -> Oracle:
    """New inputs get the suite's command lines, since the reference may need one."""
    reference = oracle.reference
    if reference.arguments or not (arguments := command_lines(reference.inputs, cases)):
        return oracle
    return Oracle(replace(reference, arguments=arguments), oracle.judge, oracle.form)


def _plan(oracle: Oracle, stamp: Stamp | None, progress: Progress) -> Plan:
    """The very search that `generate` makes, so that the two agree on what can be caught."""
    variations = variation_names(stamp.options.get("variants", 1) if stamp else 1)
    return plan_suite(oracle, (stamp and stamp.seed) or 0, variations, progress)


def _with_strength(
    report: Audit, plan: Plan, cases: Sequence[Case], wrong: Sequence[Case], progress: Progress
) -> Audit:
    """The `wrong` cases, which even the reference fails, earn the suite no credit."""
    pool, matrix, passing, alive = plan.pool, plan.matrix, {}, 0
    for variation in variations_of(cases) or [""]:
        own = [case for case in select_variation(cases, variation or None) if case not in wrong]
        passing[variation] = survivors(pool, matrix, own)
        alive |= passing[variation]
    passes = list(survivor_findings(pool, matrix, passing, progress))
    constant = constant_score(pool.oracle, list(map(pool.reference.input_of, cases)), cases)
    others = *constant_findings(pool, constant), *branch_findings(pool, cases)
    return replace(
        report,
        findings=(*passes, *others, *report.findings),
        caught=(matrix.counted & ~alive).bit_count(),
        missed=len(passes),
        constant_score=constant.score,
        indistinct=(alive & ~matrix.killable).bit_count(),
        skipped=""
        if passes or matrix.counted & ~alive
        else _NO_WRONG_PROGRAMS.format(name=report.name),
    )
