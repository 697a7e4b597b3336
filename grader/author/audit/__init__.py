"""How strong and how fair a suite is, whoever wrote it."""

import ast
import functools
import itertools
import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from grader.author.audit.findings import Finding, Flaw, case_findings
from grader.author.fairness.oracle import Answer, Oracle
from grader.author.harness.rewrite import hook_branches
from grader.author.plan import plan_suite, variation_names
from grader.author.search.hunter import Hunter
from grader.author.search.pool import Pool, is_large
from grader.author.search.search import Search, mask_of, members
from grader.cases.case import Case, Evaluator
from grader.cases.lint import lint
from grader.cases.read import select_variation, variations_of
from grader.course.folder import Course
from grader.course.stamp import Stamp, read_stamp
from grader.errors import GraderError
from grader.progress import Progress, no_progress, of_exercise
from grader.run.runner import Runner, Sandbox
from grader.spec.file.model import ExerciseFile
from grader.spec.infer.guess import infer_description
from grader.spec.load import parse_spec
from grader.spec.shrink import shrink, size_of

_SMALLEST = 100
_BATCH = 40
_NO_REFERENCE = (
    "Only the file's form was checked. The rest needs a reference solution, such as "
    "reference/{name}.py."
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
    cases = course.exercise(name, evaluator=evaluator, cases_path=cases_path).cases
    path = cases_path or course.cases_path(name)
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
        oracle = stack.enter_context(Oracle(course, name, runner, evaluator, spec=guess))
        by_case = dict(zip(cases, case_findings(oracle, cases), strict=True))
        report = replace(report, findings=(*itertools.chain(*by_case.values()), *findings))
        wrong = [case for case in cases if any(f.kind is Flaw.DISAGREES for f in by_case[case])]
        try:
            search = _search(oracle, read_stamp(course.stamp_path(name)), progress)
        except GraderError as error:
            if is_described:
                raise
            return replace(report, skipped=f"{_NO_DESCRIPTION.format(name=name)}\n{error}")
        return _with_strength(report, search, cases, wrong, progress)


def _inferred(cases: Sequence[Case], path: Path) -> ExerciseFile | None:
    section = infer_description([case.input for case in cases])
    return parse_spec(section.encode(), path) if section else None


def _search(oracle: Oracle, stamp: Stamp | None, progress: Progress) -> Search:
    """The very search that `generate` makes, so that the two agree on what can be caught."""
    variations = variation_names(stamp.options.get("variants", 1) if stamp else 1)
    return plan_suite(oracle, (stamp and stamp.seed) or 0, variations, progress).search


def _with_strength(
    report: Audit, search: Search, cases: Sequence[Case], wrong: Sequence[Case], progress: Progress
) -> Audit:
    """The `wrong` cases, which even the reference fails, earn the suite no credit."""
    passing = {
        variation: _passing(
            search,
            [case for case in select_variation(cases, variation or None) if case not in wrong],
        )
        for variation in variations_of(cases) or [""]
    }
    targets = functools.reduce(operator.or_, passing.values())
    findings = (
        *_wrong_programs(search, passing, targets, progress),
        *_branches(search.pool, cases),
        *report.findings,
    )
    return replace(
        report,
        findings=findings,
        caught=(search.everyone & ~targets).bit_count(),
        indistinct=(targets & ~search.exposed).bit_count(),
    )


def _passing(search: Search, cases: Sequence[Case]) -> int:
    """The suspects that pass these cases, by the cases' own matchers."""
    oracle = search.pool.oracle
    texts = sorted(dict.fromkeys(case.input for case in cases), key=len)
    outputs = {case.input: case.outputs for case in cases}
    answers = {
        answer.input: replace(answer, outputs=outputs[answer.input], open_numbers=1)
        for answer in oracle.answers(texts)
        if not answer.fault
    }
    hunter = Hunter(oracle, lambda asked: {text: answers[text] for text in asked})
    found = hunter.expose(search.suspects, list(answers), most=len(answers) // 6 + 1)
    return mask_of(index for index, each in enumerate(found) if not each)


def _wrong_programs(
    search: Search, passing: dict[str, int], targets: int, progress: Progress
) -> Iterator[Finding]:
    inputs, targets = search.pool.oracle.inputs, targets & search.exposed
    search.attempt(targets, sorted(search.pool.answers, key=size_of)[:_SMALLEST], most=1)

    def smallest(index: int) -> tuple[int, str]:
        still = functools.partial(search.hunter.expose_all, [search.suspects[index]])
        text = min(search.witnesses(index), key=size_of)
        budget = search.pool.effort.trials // (4 if is_large(text) else 1)
        return index, shrink(inputs, text, still, budget=budget, batch=_BATCH)

    exposed, witnesses = list(members(targets)), dict[int, str]()
    for index, text in search.pool.oracle.bench.runner.map(smallest, exposed):
        witnesses[index] = text
        progress("shrinking", len(witnesses), len(exposed))
    for index, suspect in enumerate(search.suspects):
        passed = [variation for variation, mask in passing.items() if mask >> index & 1]
        where = f" (variation {', '.join(passed)})" if any(passed) else ""
        if index in witnesses:
            yield Finding(Flaw.PASSES, suspect.description + where, input=witnesses[index])
        elif passed and suspect.is_declared:
            yield Finding(Flaw.PASSES, f"{suspect.description}, and no fair input exposes it")


def _branches(pool: Pool, cases: Sequence[Case]) -> Iterator[Finding]:
    def taken(answers: Iterable[Answer]) -> dict[tuple[int, ...], str]:
        longest_first = sorted(answers, key=lambda answer: -len(answer.input))
        return {tuple(each): a.input for a in longest_first for each in a.seen.branches}

    if pool.oracle.lab is None:
        return
    run = taken(pool.oracle.answers([case.input for case in cases]))
    reachable = taken(pool.answers.values())
    decisions = hook_branches(ast.parse(pool.oracle.sources.reference.source))
    for position, (line, condition) in sorted(enumerate(decisions), key=lambda pair: pair[1]):
        for outcome in (True, False):
            if (position, outcome) not in run:
                text = reachable.get((position, outcome))
                message = f"line {line}: `{condition}` is never {str(outcome).lower()}"
                yield Finding(Flaw.BRANCH, message, input=text, fails=text is not None)
