"""The hidden cases: first for the description's structure, then for the mutants that are left."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import mode

from grader.author.mutants.edit import Topic
from grader.author.search.coverage import Coverage
from grader.author.search.hunt import hunt, try_within_budget
from grader.author.search.matrix import KillMatrix, members
from grader.author.search.pool import Pool, is_huge, is_large
from grader.author.search.traits import richness
from grader.author.select.balance import most_alike
from grader.author.select.cover import set_cover
from grader.author.select.suite import Pick
from grader.cases.case import Input
from grader.spec.base import ODD_WORDS

VARIED = "varied input"
_DECLARED_WORTH = 1000
_RICH_TURNS = (1, 4)
_COMPARED = 100
_JOINING_ROUNDS, _JOINS = 3, 20


class HiddenSelection:
    """Of one variation. `used` are the inputs of the others, which are shared as a last resort."""

    def __init__(
        self,
        pool: Pool,
        matrix: KillMatrix,
        coverage: Coverage,
        common: Sequence[Input],
        used: Collection[Input],
    ) -> None:
        self._pool, self._matrix, self._coverage = pool, matrix, coverage
        self._common, self._used = common, used
        self._public = {*map(pool.inputs.typed, pool.reference.spec.playground.scenarios.values())}
        self._declared = matrix.those(lambda mutant: mutant.is_declared)
        self._answers = pool.different_answers

    def picks(self, room: int) -> list[Pick]:
        """At most `room`, the most important first."""
        matrix = self._matrix
        varied = self._varied([], room)
        self._find_killers(varied)
        # Give up as few of the varied inputs, from the last, as lets every mutant be killed.
        for kept in range(len(varied), -1, -1):
            wanted = matrix.everyone if 3 * kept > room else matrix.counted
            alive = matrix.killable & ~matrix.killed_by([*self._common, *varied[:kept]])
            if kept + len(needed := self._cover(alive & wanted)) <= room:
                break
        needed += self._cover(alive & ~matrix.killed_by(needed))
        chosen = self._balanced([*needed[: room - kept], *varied[:kept]], room)
        chosen += self._varied(chosen, room - len(chosen))
        spare = self._spare(chosen)
        others = matrix.killed_by([*self._common, *varied[:kept]])
        return [
            Pick(given, (self._topic(given, ~others),), hidden=True, is_spare=given in spare)
            for given in chosen
        ]

    def _varied(self, chosen: Sequence[Input], count: int) -> list[Input]:
        """Inputs for the goals that are left, and then those least like the ones before."""
        answers, taken = self._pool.answers, [*self._common, *chosen]
        coverage, first = self._coverage.after(taken), len(taken)
        counts = Counter(answers[given].printed for given in taken)
        most = most_alike(self._answers, len(taken) + count)
        waiting = [given for given in answers if given not in taken and self._may_hide(given)]

        def need(given: Input) -> tuple[bool | int, ...]:
            goals = coverage.new_goals(given)
            if len(taken) - first in _RICH_TURNS and not chosen:  # Goals must not crowd these out.
                goals = 0 if is_large(given) else richness(answers[given])
            is_balanced = counts[answers[given].printed] < most
            is_wanted = goals > 0 or not is_large(given)
            return is_wanted, given not in self._used, is_balanced, goals, not is_huge(given)

        while waiting and len(taken) < first + count:
            needs = list(map(need, waiting))
            highest = max(needs)
            best = max(
                itertools.compress(waiting, (each == highest for each in needs)), key=coverage.gain
            )
            if not (coverage.gain(best) or coverage.new_goals(best)):
                coverage = coverage.without_pairs()  # All are covered, so cover them again.
            waiting.remove(best)
            taken.append(best)
            coverage.add(best)
            counts[answers[best].printed] += 1
        return taken[first:]

    def _may_hide(self, given: Input) -> bool:
        return given.text not in self._public

    def _find_killers(self, varied: Sequence[Input]) -> None:
        """Fill in as much of the kill matrix as the choice needs."""
        pool, matrix, chosen = self._pool, self._matrix, [*self._common, *varied]
        small = list(itertools.filterfalse(is_large, chosen))
        matrix.run(matrix.everyone & ~matrix.killed_by(chosen), small)
        large = sorted(filter(is_large, chosen), key=lambda given: len(given.text))
        matrix.run(self._declared & ~matrix.killed_by(chosen), large)
        modest = list(itertools.filterfalse(is_huge, large))
        try_within_budget(matrix, matrix.everyone & ~matrix.killed_by(chosen), modest, most=1)
        hunt(pool, matrix, matrix.everyone & ~matrix.killed_by(chosen))
        alive = matrix.killable & ~matrix.killed_by(chosen)
        if not alive:
            return
        # The hard ones are tried on each other's killers, so that one case can serve for several.
        safe = chosen[: len(self._common) + len(varied) // 2]
        hard = matrix.killable & ~matrix.killed_by(safe)
        killers = [given for given, mask in matrix.kills.items() if mask & alive]
        inputs = [given for given in (*chosen[len(safe) :], *killers) if not is_large(given)]
        try_within_budget(matrix, hard, inputs[:_COMPARED], most=_COMPARED)
        for _ in range(_JOINING_ROUNDS):
            if len(cover := self._cover(alive)) > max(len(varied) // 4, 1):
                try_within_budget(matrix, hard, self._joined(cover), most=_JOINS)

    def _joined(self, inputs: Sequence[Input]) -> list[Input]:
        pairs = list(itertools.combinations(itertools.filterfalse(is_large, inputs), 2))
        return self._pool.joined(self._pool.rng.sample(pairs, min(len(pairs), _JOINS)))

    def _cover(self, targets: int) -> list[Input]:
        """What the instructor declared wrong comes before any mutant."""
        kills = {given: mask for given, mask in self._matrix.kills.items() if self._may_hide(given)}

        def rank(given: Input, killed: int) -> tuple[float, ...]:
            worth = killed.bit_count() + _DECLARED_WORTH * (killed & self._declared).bit_count()
            is_plain = self._pool.answers[given].is_plain
            return given not in self._used, worth, not is_large(given), is_plain, len(given.text)

        cover = set_cover(kills, targets, rank)
        return sorted(cover, key=lambda given: not kills[given] & targets & self._declared)

    def _spare(self, chosen: Sequence[Input]) -> list[Input]:
        """Those that no mutant needs, from the last."""
        matrix, needed = self._matrix, [*self._common, *chosen]
        killed = matrix.killed_by(needed)
        for given in reversed(chosen):
            if matrix.killed_by(others := [each for each in needed if each != given]) == killed:
                needed = others
        return [given for given in reversed(chosen) if given not in needed]

    def _balanced(self, chosen: list[Input], room: int) -> list[Input]:
        """Without the spare inputs of an answer that has too many."""
        answers = self._pool.answers
        counts = Counter(answers[given].printed for given in (*self._common, *chosen))
        for given in self._spare(chosen):
            if counts[answers[given].printed] > most_alike(self._answers, len(self._common) + room):
                counts[answers[given].printed] -= 1
                chosen.remove(given)
        return chosen

    def _topic(self, given: Input, others_miss: int) -> str:
        labels = self._pool.labels.get(given, set())
        if killed := self._matrix.kills.get(given, 0) & others_miss:
            return mode(self._matrix.mutants[index].topic for index in members(killed)).value
        if ODD_WORDS in labels:
            return Topic.TEXT.value
        if is_large(given):
            return Topic.SIZE.value
        return Topic.BOUNDARIES.value if labels else VARIED
