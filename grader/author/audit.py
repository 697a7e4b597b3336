"""How strong and how fair a suite is, whoever wrote it."""

import ast
import functools
import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from grader.author.findings import Finding, Flaw, case_findings
from grader.author.harness.rewrite import hook_branches
from grader.author.hunter import Hunter
from grader.author.oracle import Answer, Oracle
from grader.author.pool import Pool
from grader.author.progress import Progress, no_progress, of_exercise
from grader.author.search import Search, members
from grader.author.suspects import suspects_for
from grader.cases.case import Case, Evaluator
from grader.cases.lint import lint
from grader.cases.read import select_variation, variations_of
from grader.course.folder import Course
from grader.course.stamp import read_stamp
from grader.run.runner import Runner, Sandbox
from grader.spec.shrink import shrink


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
    if course.reference_path(name) is None or not course.spec_path(name).is_file():
        return replace(report, skipped=_advice(name, path))
    with ExitStack() as stack:
        if runner is None:
            runner = stack.enter_context(Runner(sandbox=Sandbox.IF_AVAILABLE))
        oracle = stack.enter_context(Oracle(course, name, runner, evaluator))
        stamp = read_stamp(course.stamp_path(name))
        return _with_reference(report, oracle, cases, (stamp and stamp.seed) or 0, progress)


def _advice(name: str, path: Path) -> str:
    return (
        "Only the file's form was checked. The rest needs a reference solution and a description "
        f"of the input: `grader new {name} --from {path}` starts both."
    )


def _with_reference(
    report: Audit, oracle: Oracle, cases: Sequence[Case], seed: int, progress: Progress
) -> Audit:
    progress("checking cases", 0, 1)
    by_case = dict(zip(cases, case_findings(oracle, cases), strict=True))
    sound = [c for c in cases if not any(each.kind is Flaw.DISAGREES for each in by_case[c])]
    pool = Pool(oracle, Random(seed), list(oracle.sources.right))
    pool.fill()
    search = Search(pool, suspects_for(oracle, list(pool.answers.values())), progress)
    progress("checking cases", 1, 1)
    variations = variations_of(cases) or [""]
    suites = {
        each: [case for case in select_variation(cases, each or None) if case in sound]
        for each in variations
    }
    passing = {variation: _passing(search, own) for variation, own in suites.items()}
    targets = functools.reduce(operator.or_, passing.values())
    search.explore(targets)
    findings = [
        *_wrong_programs(search, passing, progress),
        *_branches(pool, sound),
        *(finding for each in by_case.values() for finding in each),
        *report.findings,
    ]
    return replace(
        report,
        findings=tuple(findings),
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
    return sum(1 << index for index, each in enumerate(found) if not each)


def _wrong_programs(
    search: Search, passing: dict[str, int], progress: Progress
) -> Iterator[Finding]:
    inputs = search.pool.oracle.inputs

    def smallest(index: int) -> tuple[int, str]:
        still = functools.partial(search.hunter.expose_all, [search.suspects[index]])
        budget = search.pool.effort.trials
        return index, shrink(
            inputs, min(search.witnesses(index), key=inputs.size), still, budget=budget
        )

    exposed, witnesses = list(members(search.exposed)), dict[int, str]()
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
