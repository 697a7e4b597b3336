"""Choosing a suite's inputs, from the exercise's sources and a seed."""

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from grader.author.fairness.oracle import Oracle
from grader.author.mutants.collect import mutant_runners
from grader.author.search.coverage import coverage_of
from grader.author.search.matrix import KillMatrix
from grader.author.search.pool import Pool
from grader.author.search.rare import seek_rare
from grader.author.select.confirm import ReferenceRun, run_again
from grader.author.select.hidden import HiddenSelection
from grader.author.select.kept import example_picks, kept_picks
from grader.author.select.suite import Pick
from grader.author.select.visible import edge_candidates, edge_picks, made_examples, mistake_picks
from grader.cases.case import Input
from grader.errors import GraderError
from grader.progress import Progress

_VARIATIONS = string.ascii_uppercase


@dataclass(frozen=True)
class Plan:
    pool: Pool
    matrix: KillMatrix
    budget: int  # The most cases that a variation should have.
    common: list[Pick]  # To all variations.
    hidden: dict[str, list[Pick]]  # By variation; "" if there is only one.
    notes: list[str]
    runs: Sequence[ReferenceRun] = ()  # On the chosen inputs, through the real runner.

    def picks(self, learned: Sequence[Pick] = ()) -> list[Pick]:
        """Learned inputs take the places of the last spare ones."""
        picks = list(self.common)
        for variation, own in self.hidden.items():
            taken = {pick.given for pick in (*self.common, *own) if not pick.is_spare}
            added = [pick for pick in learned if pick.given not in taken]
            taken.update(pick.given for pick in added)
            room = max(sum(pick.is_spare for pick in own) - len(added), 0)
            spare = [pick for pick in own if pick.given not in taken][:room]
            hidden = [*(pick for pick in own if not pick.is_spare), *added, *spare]
            hidden.sort(key=lambda pick: len(pick.given.text))
            picks += [replace(pick, variation=variation) for pick in hidden]
        return picks


def variation_names(count: int) -> list[str]:
    if not 1 <= count <= len(_VARIATIONS):
        raise GraderError(f"There can be 1 to {len(_VARIATIONS)} variants, not {count}.")
    return list(_VARIATIONS[:count]) if count > 1 else [""]


def plan_suite(oracle: Oracle, seed: int, variations: Sequence[str], progress: Progress) -> Plan:
    """Costly checks are made on the chosen cases only. If one fails, the search starts over.

    A program that objects to a case then vets every input, and batches that misled are not used.
    """
    vetting: list[str] = []
    while True:
        plan = _plan(Pool(oracle, Random(seed), vetting), variations, progress)
        others = [label for label in oracle.judge.objectors if label not in vetting]
        answers = [plan.pool.answers[pick.given] for pick in plan.picks()]
        if objections := oracle.judge.objections([each.case for each in answers], others):
            vetting = sorted({*vetting, *(objection.label for objection in objections.values())})
        elif (runs := run_again(oracle, answers)) is None:
            oracle = Oracle(oracle.reference, oracle.judge, oracle.form, may_batch=False)
        else:
            return replace(plan, runs=runs)


def _plan(pool: Pool, variations: Sequence[str], progress: Progress) -> Plan:
    progress("sampling", 0, 1)
    notes: list[str] = []
    examples = example_picks(pool)
    kept = [pick for pick in kept_picks(pool, notes) if pick.given not in _inputs(examples)]
    pool.fill()
    seek_rare(pool)
    candidates = edge_candidates(pool)
    progress("sampling", 1, 1)

    coverage = coverage_of(pool)
    if not examples and all(pick.hidden for pick in kept):
        examples = made_examples(pool, coverage)
    matrix = KillMatrix(mutant_runners(pool.oracle, list(pool.answers.values())), pool.admit)
    shown = _inputs([pick for pick in (*kept, *examples) if not pick.hidden])
    for_edges = [given for inputs in candidates.values() for given in inputs]
    examples += mistake_picks(pool, matrix, shown, for_edges)
    common = _joined(kept, edge_picks(pool, coverage, candidates, examples))

    plan = Plan(pool, matrix, pool.reference.spec.cases + len(kept), common, {}, notes)
    hidden = sum(pick.hidden for pick in common)
    a_third = math.ceil((len(common) - hidden) / 2) - hidden
    room, used = max(plan.budget - len(common), a_third), set[Input]()
    for done, variation in enumerate(variations):
        progress("choosing", done, len(variations))
        if done:
            pool.fill()
            coverage = coverage_of(pool)
        selection = HiddenSelection(pool, matrix, coverage, _inputs(common), used)
        plan.hidden[variation] = selection.picks(room)
        used.update(_inputs(plan.hidden[variation]))
    progress("choosing", len(variations), len(variations))
    return plan


def _inputs(picks: Sequence[Pick]) -> list[Input]:
    return [pick.given for pick in picks]


def _joined(earlier: Sequence[Pick], visible: Sequence[Pick]) -> list[Pick]:
    """A kept case that shows an edge takes its name too, and is then visible."""
    picks = {pick.given: pick for pick in earlier}
    for pick in visible:
        names = picks[pick.given].names if pick.given in picks else ()
        picks[pick.given] = replace(pick, names=(*names, *pick.names))
    return list(picks.values())
