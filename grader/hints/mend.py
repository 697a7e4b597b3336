"""Mending a program: trying small changes, and a few together, until it passes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.author.mutants.schemata.protocol import Bounds, PlainRun, Switch
from grader.author.mutants.schemata.schemata import Schemata
from grader.cases.case import Case

# How near an output is to passing a case: 1 if it passes, and down to 0.
Nearness = Callable[[Case, bytes | None], float]

MOST_CHANGES = 3  # In one mend.
MOST_ROUNDS = 6  # Of trying every change, in the search for one mend.
_PROBES = 5  # Failing cases that every change is tried on.
_FINALISTS = 60  # Changes that are then tried on every case.
_FIRST_STEPS = 3  # Changes that are built on, where none is enough by itself.


class Effect(NamedTuple):
    """What one change does to some cases."""

    switch: Switch
    mended: int  # Failing cases that now pass.
    spoiled: int  # Passing cases that now fail.
    gain: float  # In nearness, over them all.


class Round(NamedTuple):
    """The changes that bring the program nearer to passing, best first."""

    failing: int
    effects: list[Effect]

    @property
    def mends(self) -> list[Switch]:
        return [e.switch for e in self.effects if e.mended == self.failing and not e.spoiled]


class Mender:
    """`cases` come smallest first. Of changes that do as well, the one of lowest `rank` is best."""

    def __init__(
        self,
        schemata: Schemata,
        cases: Sequence[Case],
        bounds: Bounds,
        nearness: Nearness,
        rank: Callable[[Switch], int],
    ) -> None:
        self._schemata, self._cases, self._bounds = schemata, cases, bounds
        self._nearness, self._rank = nearness, rank
        self._rounds = 0

    def plain_runs(self, fixed: Sequence[Switch] = ()) -> list[PlainRun]:
        """With no changes but these. Empty if the program brings its server down."""
        reply = self._schemata.run([], [case.given for case in self._cases], self._bounds, fixed)
        return reply.plain if reply else []

    def round(self, fixed: Sequence[Switch] = ()) -> Round:
        """Try every further change on a few failing cases, and the best of them on all cases."""
        self._rounds += 1
        runs = zip(self._cases, self.plain_runs(fixed), strict=False)
        failing = [case for case, run in runs if self._nearness(case, run.printed) < 1]
        passing = [case for case in self._cases if case not in failing]
        taken = {slot for slot, _ in fixed}
        switches = [switch for switch in self._schemata.changes if switch[0] not in taken]
        for cases, kept in [
            (_spread(failing), 4 * _FINALISTS),
            (_spread(failing) + _spread(passing), _FINALISTS),  # Most mend a case by luck.
        ]:
            effects = self._effects(switches if failing else [], cases, fixed)
            switches = [effect.switch for effect in effects[:kept]]
        return Round(len(failing), self._effects(switches, self._cases, fixed))

    def longer_mend(self, first: Round, fixed: Sequence[Switch] = ()) -> list[Switch]:
        """Changes that mend the program together, the first from this round. None, if none do."""
        best_of_slot: dict[int, Switch] = {}
        for effect in first.effects:
            if effect.gain > 0:
                best_of_slot.setdefault(effect.switch[0], effect.switch)
        for switch in list(best_of_slot.values())[: 1 if fixed else _FIRST_STEPS]:
            if self._rounds >= MOST_ROUNDS:
                break
            so_far = [*fixed, switch]
            following = self.round(so_far)
            if following.mends:
                return [*so_far, following.mends[0]]
            if len(so_far) + 1 < MOST_CHANGES and (mend := self.longer_mend(following, so_far)):
                return mend
        return []

    def _effects(
        self, switches: Sequence[Switch], cases: Sequence[Case], fixed: Sequence[Switch]
    ) -> list[Effect]:
        """Of the changes that do some good, best first."""
        inputs = [case.given for case in cases]
        reply = self._schemata.run(switches, inputs, self._bounds, fixed) if switches else None
        if reply is None:
            return []
        before = [self._nearness(c, run.printed) for c, run in zip(cases, reply.plain, strict=True)]
        effects = []
        for switch, differences in zip(switches, reply.differences, strict=True):
            steps = [
                (before[at], self._nearness(cases[at], printed)) for at, printed in differences
            ]
            effect = Effect(
                switch,
                mended=sum(old < 1 == new for old, new in steps),
                spoiled=sum(new < 1 == old for old, new in steps),
                gain=round(sum(new - old for old, new in steps), 6),
            )
            effects += [effect] * (effect.mended > 0 or effect.gain > 0)
        return sorted(effects, key=lambda effect: (-effect.gain, self._rank(effect.switch)))


def _spread(cases: Sequence[Case]) -> list[Case]:
    """A few, from the smallest on."""
    return list(cases[:: max(len(cases) // (_PROBES + 1), 1)][:_PROBES])
