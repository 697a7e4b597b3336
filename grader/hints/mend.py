"""Mending a program: trying small changes, and a few together, until it passes."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from grader.author.mutants.schemata.protocol import Bounds, PlainRun, Switch
from grader.author.mutants.schemata.schemata import Schemata
from grader.cases.case import Case

# How near an output is to passing a case: 1 if it passes, and down to 0.
Nearness = Callable[[Case, bytes | None], float]

MOST_CHANGES = 3  # In one mend.
_PROBES = 5  # Failing cases that every change is tried on.
_FINALISTS = 60  # Changes that are then tried on every case.
_FIRST_STEPS = 3  # Changes that are built on, where none is enough by itself.


class Effort(NamedTuple):
    """What a search may cost, in counts."""

    changes: int  # In a round.
    rounds: int
    bounds: Bounds


class Effect(NamedTuple):
    """What one change does to some cases."""

    switch: Switch
    line: int
    mended: int  # Failing cases that now pass.
    spoiled: int  # Passing cases that now fail.
    gain: float  # In nearness, over them all.


class Round(NamedTuple):
    """The changes that bring the program nearer to passing, best first."""

    failing: int
    shortfall: float  # The nearness that the failing cases lack, in all.
    effects: list[Effect]

    @property
    def mends(self) -> list[Switch]:
        return [e.switch for e in self.effects if e.mended == self.failing and not e.spoiled]


class Mender:
    """Searches for changes that make a program pass `cases`, which come smallest first.

    Of changes that do as well, the one of lowest `rank` is best.
    """

    def __init__(
        self,
        schemata: Schemata,
        cases: Sequence[Case],
        effort: Effort,
        nearness: Nearness,
        rank: Callable[[Switch], int],
    ) -> None:
        self._schemata, self._cases, self._bounds = schemata, cases, effort.bounds
        self._nearness, self._rank = nearness, rank
        self._most_changes, self._rounds_left = effort.changes, effort.rounds

    def round(self, fixed: Sequence[Switch] = ()) -> Round:
        """Try every further change on a few failing cases, and the best of them on all cases."""
        self._rounds_left -= 1
        reply = self._schemata.run([], [case.given for case in self._cases], self._bounds, fixed)
        runs = list(zip(self._cases, reply.plain if reply else (), strict=False))
        lacking = [(case, 1 - self._nearness(case, run.printed)) for case, run in runs]
        failing = [case for case, lack in lacking if lack]
        passing = [case for case in self._cases if case not in failing]
        switches = self._worth_trying([run for case, run in runs if case in failing], fixed)
        for cases, kept in [
            (_spread(failing), 4 * _FINALISTS),
            (_spread(failing) + _spread(passing), _FINALISTS),  # Most mend a case by luck.
        ]:
            effects = self._effects(switches, cases, fixed)
            switches = _finalists(effects, len(_spread(failing)))[:kept]
        shortfall = sum(lack for _, lack in lacking)
        return Round(len(failing), shortfall, self._effects(switches, self._cases, fixed))

    def longer_mend(self, first: Round, fixed: Sequence[Switch] = ()) -> list[Switch]:
        """Changes that mend the program together, the first from this round. None, if none do."""
        best_of_slot: dict[int, Switch] = {}
        for effect in first.effects:
            if effect.gain > 0:
                best_of_slot.setdefault(effect.switch[0], effect.switch)
        for switch in list(best_of_slot.values())[: 1 if fixed else _FIRST_STEPS]:
            if not self._rounds_left:
                break
            so_far = [*fixed, switch]
            following = self.round(so_far)
            if following.mends:
                return [*so_far, following.mends[0]]
            if len(so_far) + 1 < MOST_CHANGES and (mend := self.longer_mend(following, so_far)):
                return mend
        return []

    def _worth_trying(self, failing: Sequence[PlainRun], fixed: Sequence[Switch]) -> list[Switch]:
        """The further changes that a failing run reaches, or a sample of them."""
        reached = {slot for run in failing for slot, is_run in enumerate(run.reached) if is_run}
        free = reached.difference(slot for slot, _ in fixed)
        switches = [switch for switch in self._schemata.changes if switch[0] in free]
        return sorted(Random(0).sample(switches, min(len(switches), self._most_changes)))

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
                self._schemata.changes[switch].line,
                mended=sum(old < 1 == new for old, new in steps),
                spoiled=sum(new < 1 == old for old, new in steps),
                gain=round(sum(new - old for old, new in steps), 6),
            )
            effects += [effect] * (effect.mended > 0 or effect.gain > 0)
        return sorted(effects, key=lambda effect: (-effect.gain, self._rank(effect.switch)))


def _finalists(effects: Sequence[Effect], failing: int) -> list[Switch]:
    """Those that may yet mend every case, then the best of each line, then its second best."""
    turns: dict[Switch, int] = {}
    seen: Counter[int] = Counter()
    for effect in effects:
        seen[effect.line] += 1
        may_mend = effect.mended == failing and not effect.spoiled
        turns[effect.switch] = 0 if may_mend else seen[effect.line]
    return sorted(turns, key=turns.__getitem__)


def _spread(cases: Sequence[Case]) -> list[Case]:
    """A few, from the smallest on."""
    return list(cases[:: max(len(cases) // (_PROBES + 1), 1)][:_PROBES])
