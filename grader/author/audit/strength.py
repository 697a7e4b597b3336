"""The findings about a suite as a whole: what passes it, and what it never runs."""

import ast
import functools
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from grader.author.audit.findings import Finding, Flaw
from grader.author.fairness.answer import Answer
from grader.author.harness.rewrite import hook_branches
from grader.author.reference.faults import quoted
from grader.author.search.matrix import KillMatrix, members
from grader.author.search.pool import Pool, is_large
from grader.author.select.balance import Constant, largest_share
from grader.cases.case import Case, Input
from grader.progress import Progress
from grader.spec.shrink import shrink, size_of

_SMALLEST = 100
_BATCH = 40
_SHRINK_BUDGET = 160


def survivors(pool: Pool, matrix: KillMatrix, cases: Sequence[Case]) -> int:
    """The mutants that pass these cases, by the cases' own matchers."""
    by_input: dict[Input, list[Case]] = {}
    for case in sorted(cases, key=lambda case: (len(case.input), case.input, case.arguments)):
        by_input.setdefault(pool.reference.input_of(case), []).append(case)

    def passes(given: Input, printed: str | None) -> bool:
        return all(pool.oracle.judge.accepts(case, printed) for case in by_input[given])

    def admit(inputs: Sequence[Input]) -> dict[Input, Callable[[str | None], bool]]:
        return {given: functools.partial(passes, given) for given in inputs}

    own = KillMatrix(matrix.runners, admit)
    inputs = [answer.given for answer in pool.oracle.answers(list(by_input)) if not answer.fault]
    small = [given for given in inputs if not is_large(given)]
    own.run(own.counted, small, most=len(small) // 6 + 1)
    for given in filter(is_large, inputs):
        own.run(own.counted & ~own.killable, [given])
    return own.counted & ~own.killable


def survivor_findings(
    pool: Pool, matrix: KillMatrix, passing: Mapping[str, int], progress: Progress
) -> Iterator[Finding]:
    """`passing` holds the mutants that pass, by variation."""
    targets = functools.reduce(operator.or_, passing.values()) & matrix.killable
    matrix.run(targets, sorted(pool.answers, key=lambda given: size_of(given.text))[:_SMALLEST])
    killers: dict[int, Input] = {}
    for index in members(targets):
        killers[index] = _smallest_killer(pool, matrix, index)
        progress("shrinking", len(killers), targets.bit_count())
    for index, mutant in enumerate(matrix.mutants):
        passed = [variation for variation, mask in passing.items() if mask >> index & 1]
        where = f" (variation {', '.join(passed)})" if any(passed) else ""
        if given := killers.get(index):
            where += f", with the arguments {' '.join(given.arguments)}" if given.arguments else ""
            yield Finding(Flaw.PASSES, mutant.description + where, input=given.shown)
        elif passed and mutant.is_declared:
            yield Finding(Flaw.PASSES, f"{mutant.description}, and no fair input exposes it")


def _smallest_killer(pool: Pool, matrix: KillMatrix, index: int) -> Input:
    def smallest() -> Input:
        return min(matrix.killers(index), key=lambda given: (size_of(given.text), given.arguments))

    def kills(texts: list[str]) -> list[bool]:
        inputs = [pool.reference.changed(start, text) for text in texts]
        matrix.run(1 << index, inputs)
        return [bool(matrix.kills.get(given, 0) >> index & 1) for given in inputs]

    start = smallest()
    budget = _SHRINK_BUDGET // (4 if is_large(start) or not pool.oracle.observer.is_batched else 1)
    shrink(pool.inputs, start.text, kills, budget=budget, batch=_BATCH)
    return smallest()


def constant_findings(pool: Pool, constant: Constant) -> Iterator[Finding]:
    """The instructor's own `case_weights` may give it more."""
    most = 100 * max(largest_share(pool.different_answers), 1 / pool.different_answers)
    if round(constant.score) > most:
        printed = (
            f"always prints:\n{quoted(constant.printed)}\n"
            if constant.printed
            else "prints nothing "
        )
        message = (
            f"A program that {printed}gets {constant.score:.0f}. Add cases with other answers."
        )
        is_mendable = not pool.reference.spec.case_weights and pool.reference.spec.cases > 2
        yield Finding(Flaw.CONSTANT, message, fails=is_mendable)


def branch_findings(pool: Pool, cases: Sequence[Case]) -> Iterator[Finding]:
    def taken(answers: Iterable[Answer]) -> dict[tuple[int, ...], str]:
        longest_first = sorted(answers, key=lambda answer: -len(answer.given.text))
        return {tuple(each): a.given.shown for a in longest_first for each in a.seen.branches}

    if not pool.oracle.observer.harness:
        return
    run = taken(pool.oracle.answers(list(map(pool.reference.input_of, cases))))
    reachable = taken(pool.answers.values())
    decisions = hook_branches(ast.parse(pool.reference.program.source))
    for position, (line, condition) in sorted(enumerate(decisions), key=lambda pair: pair[1]):
        for outcome in (True, False):
            if (position, outcome) not in run:
                text = reachable.get((position, outcome))
                message = f"line {line}: `{condition}` is never {str(outcome).lower()}"
                yield Finding(Flaw.BRANCH, message, input=text, fails=text is not None)
