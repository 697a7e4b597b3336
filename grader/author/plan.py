"""Choosing a suite's inputs, from the exercise's sources and a seed."""

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from grader.author.fairness.oracle import Oracle
from grader.author.mutants.suspects import suspects_for
from grader.author.reference.checks import require_one_answer
from grader.author.search.nested import hunt_nested
from grader.author.search.pool import Pool, is_large
from grader.author.search.search import Search
from grader.author.select.needed import needed_picks
from grader.author.select.suite import Pick
from grader.author.select.varied import varied_picks
from grader.author.select.visible import (
    edge_candidates,
    edge_picks,
    example_picks,
    kept_picks,
    made_examples,
    merge_edges,
    needs_size,
)
from grader.errors import GraderError
from grader.progress import Progress

VARIATIONS = string.ascii_uppercase
_REPEATED = 100


@dataclass(frozen=True)
class Plan:
    search: Search
    budget: int  # The most cases that a variation should have.
    common: list[Pick]  # To all variations.
    needed: dict[str, list[Pick]]  # By variation; "" if there is only one.
    varied: dict[str, list[Pick]]
    notes: list[str]

    def picks(self, learned: Sequence[Pick] = ()) -> list[Pick]:
        """Learned inputs take the places of the last varied ones."""
        picks = list(self.common)
        for variation, needed in self.needed.items():
            taken = {pick.input for pick in (*self.common, *needed)}
            added = [pick for pick in learned if pick.input not in taken]
            taken.update(pick.input for pick in added)
            room = max(len(self.varied[variation]) - len(added), 0)
            varied = [pick for pick in self.varied[variation] if pick.input not in taken][:room]
            hidden = sorted((*needed, *added, *varied), key=lambda pick: len(pick.input))
            picks += [replace(pick, variation=variation) for pick in hidden]
        return picks


def variation_names(count: int) -> list[str]:
    if not 1 <= count <= len(VARIATIONS):
        raise GraderError(f"There can be 1 to {len(VARIATIONS)} variants, not {count}.")
    return list(VARIATIONS[:count]) if count > 1 else [""]


def plan_suite(oracle: Oracle, seed: int, variations: Sequence[str], progress: Progress) -> Plan:
    """A right program that fails a chosen case makes the search start over, with it as a filter."""
    vetting: list[str] = []
    while True:
        pool = Pool(oracle, Random(seed), vetting)
        plan = _plan(pool, variations, progress)
        others = [label for label in oracle.sources.right if label not in vetting]
        cases = [pool.answers[pick.input].case for pick in plan.picks()]
        if not (objections := oracle.objections(cases, others)):
            return plan
        vetting = sorted({*vetting, *objections.values()})


def _plan(pool: Pool, variations: Sequence[str], progress: Progress) -> Plan:
    progress("sampling", 0, 1)
    notes: list[str] = []
    examples = example_picks(pool)
    taken = {pick.input for pick in examples}
    kept = [pick for pick in kept_picks(pool, notes) if pick.input not in taken]
    require_one_answer(pool.oracle, pool.oracle.observer.probes)
    pool.fill()
    require_one_answer(pool.oracle, list(pool.answers)[: min(_REPEATED, pool.effort.trials)])
    if not examples and all(pick.hidden for pick in kept):
        examples = made_examples(pool)
    candidates = edge_candidates(pool)
    progress("sampling", 1, 1)
    search = Search(pool, suspects_for(pool.oracle, list(pool.answers.values())), progress)
    search.attempt(search.everyone, [pick.input for pick in kept], most=1)
    visible = _visible(search, examples, candidates)
    budget = pool.oracle.sources.spec.cases + len(kept)
    plan = Plan(search, budget, _joined(kept, visible), {}, {}, notes)
    hidden = sum(pick.hidden for pick in plan.common)
    a_third = math.ceil((len(plan.common) - hidden) / 2) - hidden
    _add_hidden(plan, variations, max(budget - len(plan.common), a_third), progress)
    return plan


def _joined(kept: Sequence[Pick], visible: Sequence[Pick]) -> list[Pick]:
    """A kept case that shows an edge takes its name too, and is then visible."""
    picks = {pick.input: pick for pick in kept}
    for pick in visible:
        earlier = picks[pick.input].names if pick.input in picks else ()
        picks[pick.input] = replace(pick, names=(*earlier, *pick.names))
    return list(picks.values())


def _add_hidden(plan: Plan, variations: Sequence[str], room: int, progress: Progress) -> None:
    search, common = plan.search, [pick.input for pick in plan.common]
    targets = search.everyone & ~search.caught_by(common)
    search.explore(targets)
    hunt_nested(search, targets)
    for _ in variations[1:]:
        search.pool.fill()
        search.diversify(targets)
    search.compare(targets)
    used: set[str] = set()
    for done, variation in enumerate(variations):
        progress("choosing", done, len(variations))
        needed = plan.needed[variation] = needed_picks(search, common, room, used)
        chosen = [*common, *(pick.input for pick in needed)]
        varied = plan.varied[variation] = varied_picks(search, chosen, room - len(needed), used)
        used.update(pick.input for pick in (*needed, *varied))
    progress("choosing", len(variations), len(variations))


def _visible(search: Search, examples: list[Pick], candidates: dict[str, list[str]]) -> list[Pick]:
    """Half the suite if that is enough, and two thirds at the most.

    Small inputs come first: they expose most suspects cheaply, and the large ones are then chosen
    for what is left.
    """
    pool, budget = search.pool, search.pool.oracle.sources.spec.cases
    large = {name: texts for name, texts in candidates.items() if needs_size(texts)}
    small = {name: texts for name, texts in candidates.items() if name not in large}
    room = budget // 2 - len(large)
    picks = edge_picks(pool, small, examples, room)
    if len(picks) + len(large) > budget * 2 // 3:
        merge_edges(pool, small)
        picks = edge_picks(pool, small, examples, room)
    # The richest input first, since most suspects are then run only once.
    shown = sorted((pick.input for pick in picks), key=lambda text: (is_large(text), -len(text)))
    search.attempt(search.everyone & ~search.exposed, shown, most=1)
    if not large:
        return picks
    waiting = search.everyone & ~search.exposed
    search.try_sizes(waiting, list(dict.fromkeys(t for texts in large.values() for t in texts)))

    def merit(text: str) -> tuple[int, ...]:
        return search.catches.get(text, 0).bit_count(), *pool.outgrows(text)

    return edge_picks(pool, large, picks, budget // 2, merit)
