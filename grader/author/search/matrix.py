"""The kill matrix: which fair input is known to make which mutant fail.

A set of mutants is a bit mask over their positions.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from grader.author.mutants.runner import Difference, Mutant, MutantRunner
from grader.cases.case import Input

AMPLE_WORK = 3_000_000
_SECOND_CHANCES = 6

# For each input that may be used, a test of whether a printed text passes.
Admit = Callable[[Sequence[Input]], Mapping[Input, Callable[[str | None], bool]]]


def members(mask: int) -> Iterator[int]:
    return (index for index, bit in enumerate(reversed(f"{mask:b}")) if bit == "1")


def mask_of(indices: Iterable[int]) -> int:
    return sum(1 << index for index in indices)


class KillMatrix:
    def __init__(self, runners: Sequence[MutantRunner], admit: Admit) -> None:
        self.runners = runners
        self.mutants = [mutant for runner in runners for mutant in runner.mutants]
        self.everyone = (1 << len(self.mutants)) - 1
        self.counted = self.those(lambda mutant: not mutant.is_optional)
        self.kills: dict[Input, int] = {}
        self._admit = admit

    def killed_by(self, inputs: Iterable[Input]) -> int:
        mask = 0
        for given in inputs:
            mask |= self.kills.get(given, 0)
        return mask

    @property
    def killable(self) -> int:
        """The rest are equivalent to the reference, for all that is known."""
        return self.killed_by(self.kills)

    def those(self, test: Callable[[Mutant], bool]) -> int:
        return mask_of(index for index, mutant in enumerate(self.mutants) if test(mutant))

    def killers(self, index: int) -> list[Input]:
        return [given for given, mask in self.kills.items() if mask >> index & 1]

    def run(
        self, targets: int, inputs: Sequence[Input], *, most: int = 1, work: int = AMPLE_WORK
    ) -> None:
        """Try each target on the inputs in order, until `most` kill it or it has used `work`."""
        offsets = itertools.accumulate((len(runner.mutants) for runner in self.runners), initial=0)
        for runner, offset in zip(self.runners, offsets, strict=False):
            indices = list(members(targets >> offset & (1 << len(runner.mutants)) - 1))
            # A difference may prove to be a permitted answer. If all do, look further, once.
            for wanted in (most, most * _SECOND_CHANCES):
                if indices and inputs:
                    found = runner.differences(indices, inputs, most=wanted, work=work)
                    killed = self._record([offset + index for index in indices], found, inputs)
                    outcomes = zip(indices, found, killed, strict=True)
                    indices = [
                        at for at, each, dead in outcomes if len(each) == wanted and not dead
                    ]

    def _record(
        self, indices: Sequence[int], found: Sequence[Sequence[Difference]], inputs: Sequence[Input]
    ) -> list[bool]:
        positions = sorted({position for each in found for position, _ in each})
        tests = self._admit([inputs[position] for position in positions])
        killed = []
        for index, differences in zip(indices, found, strict=True):
            pairs = ((inputs[position], printed) for position, printed in differences)
            killers = [given for given, text in pairs if given in tests and not tests[given](text)]
            for given in killers:
                self.kills[given] = self.kills.get(given, 0) | 1 << index
            killed.append(bool(killers))
        return killed
