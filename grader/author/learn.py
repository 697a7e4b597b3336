"""Learning from submissions that pass the suite, and yet differ from the reference."""

from collections.abc import Sequence

from grader.author.counterexample import smallest_failing
from grader.author.mutants.collect import declared
from grader.author.mutants.runners import ProgramRunner
from grader.author.plan import Plan
from grader.author.search.coverage import coverage_of
from grader.author.search.matrix import KillMatrix, mask_of, members
from grader.author.search.pool import is_large
from grader.author.select.suite import Pick
from grader.cases.case import Input
from grader.progress import Progress
from grader.run.program import Program

_LEARNED = "learned from submissions"
_AT_ONCE = 8


def learned_picks(inputs: Sequence[Input]) -> list[Pick]:
    return [Pick(given, (_LEARNED,), hidden=True) for given in inputs]


def still_fair(plan: Plan, texts: Sequence[str]) -> list[Input]:
    """The description, the reference or `right/` may have changed since these were learned."""
    inputs = plan.pool.inputs
    valid = [inputs.read(text) for text in texts if not inputs.problem(text)]
    return [given for given, case in zip(valid, plan.pool.oracle.cases(valid), strict=True) if case]


def learn_inputs(
    plan: Plan, known: Sequence[Input], programs: Sequence[Program], progress: Progress
) -> list[Input]:
    """`known`, and the smallest inputs that expose the programs which would still pass.

    A learned input displaces a spare one, which may have been all that caught some other
    program. So the class is gone through until nothing more is learned.
    """
    pool = plan.pool
    distinct = {tuple(each.files.values()): each for each in programs}
    ordered = [pool.reference.prepared(distinct[source]) for source in sorted(distinct)]
    runner = ProgramRunner(pool.oracle, [(declared("a submission"), each) for each in ordered])
    trials, learned = _trial_inputs(plan), list(known)
    matrix = KillMatrix([runner], pool.admit)
    waiting = matrix.everyone
    while passing := list(members(_passing(plan, matrix, learned, waiting))):
        for start in range(0, len(passing), _AT_ONCE):
            progress("learning", len(ordered) - len(passing) + start, len(ordered))
            matrix.run(mask_of(passing[start : start + _AT_ONCE]), trials, most=3)
        before = len(learned)
        for index in members(mask_of(passing) & matrix.killable):
            matrix.run(1 << index, learned[before:])
            if not matrix.killed_by(learned[before:]) >> index & 1:
                case = smallest_failing(pool.oracle, ordered[index], failing=matrix.killers(index))
                learned += [pool.oracle.reference.input_of(case)] if case else []
        waiting &= ~mask_of(passing)
    progress("learning", len(ordered), len(ordered))
    return list(dict.fromkeys(learned))


def _passing(plan: Plan, matrix: KillMatrix, learned: Sequence[Input], targets: int) -> int:
    """Those that pass some variation of the suite."""
    picks, passing = plan.picks(learned_picks(learned)), 0
    for variation in plan.hidden:
        inputs = [pick.given for pick in picks if pick.variation in ("", variation)]
        matrix.run(targets & ~matrix.killed_by(inputs), inputs)
        passing |= targets & ~matrix.killed_by(inputs)
    return passing


def _trial_inputs(plan: Plan) -> list[Input]:
    """The spare cases, which may be displaced, and then the inputs least like the cases."""
    picks = plan.picks()
    coverage = coverage_of(plan.pool).after(pick.given for pick in picks)
    ranked = sorted(plan.pool.answers, key=lambda given: (is_large(given), -coverage.gain(given)))
    return list(dict.fromkeys([*(pick.given for pick in picks if pick.is_spare), *ranked]))
