"""Learning from submissions that pass the suite, and yet differ from the reference."""

from collections.abc import Sequence

from grader.author.counterexample import smallest_failing
from grader.author.mutants.suspects import Suspect, given
from grader.author.plan import Plan
from grader.author.search.effort import ALONE
from grader.author.search.pool import is_large
from grader.author.select.suite import Pick
from grader.progress import Progress
from grader.run.program import Program

LEARNED = "learned from submissions"
_AT_ONCE = 8


def learned_picks(texts: Sequence[str]) -> list[Pick]:
    return [Pick(text, (LEARNED,), hidden=True) for text in texts]


def learn_inputs(
    plan: Plan, known: Sequence[str], programs: Sequence[Program], progress: Progress
) -> list[str]:
    """`known`, and the smallest inputs that expose the programs which would still pass.

    A learned input displaces a varied one, which may have been all that caught some other
    program. So the class is gone through until nothing more is learned.
    """
    files = plan.search.pool.oracle.sources.files
    distinct = {tuple(each.files.values()): each.with_files(files) for each in programs}
    waiting = [given("a submission", distinct[source]) for source in sorted(distinct)]
    trials, learned = _trial_inputs(plan), list(known)
    total = len(waiting)
    while passing := _passing(plan, learned, waiting):
        witnesses = []
        for start in range(0, len(passing), _AT_ONCE):
            progress("learning", total - len(passing) + start, total)
            witnesses += _witnesses(plan, passing[start : start + _AT_ONCE], trials)
        exposed = [pair for pair in zip(passing, witnesses, strict=True) if pair[1]]
        before = len(learned)
        for suspect, found in exposed:
            if not plan.search.hunter.expose([suspect], learned[before:], most=1)[0]:
                learned += _smallest(plan, suspect, found)
        waiting = [suspect for suspect in waiting if suspect not in passing]
    progress("learning", total, total)
    return list(dict.fromkeys(learned))


def _passing(plan: Plan, learned: Sequence[str], suspects: Sequence[Suspect]) -> list[Suspect]:
    """Those that pass some variation of the suite."""
    picks, passes = plan.picks(learned_picks(learned)), [False] * len(suspects)
    for variation in plan.needed:
        texts = [pick.input for pick in picks if pick.variation in ("", variation)]
        found = plan.search.hunter.expose(suspects, texts, most=1)
        passes = [before or not each for before, each in zip(passes, found, strict=True)]
    return [suspect for suspect, passed in zip(suspects, passes, strict=True) if passed]


def _trial_inputs(plan: Plan) -> list[str]:
    """The varied cases, which may be displaced, and then the inputs least like each other."""
    pool = plan.search.pool
    varied = [pick.input for picks in plan.varied.values() for pick in picks]
    variety = pool.variety(pick.input for pick in plan.picks())
    ranked = sorted(pool.answers, key=lambda text: (is_large(text), -variety.gain(text)))
    return list(dict.fromkeys([*varied, *ranked]))


def _witnesses(plan: Plan, suspects: Sequence[Suspect], trials: Sequence[str]) -> list[list[str]]:
    def hunt(suspect: Suspect) -> list[str]:
        count = 2 * ALONE[suspect.program.language].samples
        return plan.search.hunter.expose([suspect], trials, most=3, trials=count)[0]

    return plan.search.pool.oracle.bench.map(hunt, suspects)


def _smallest(plan: Plan, suspect: Suspect, witnesses: Sequence[str]) -> list[str]:
    """Empty if the programs in `right/` show every witness to be unfair."""
    failure = smallest_failing(plan.search.pool.oracle, suspect.program, failing=witnesses)
    return [failure.evidence.input] if failure else []
