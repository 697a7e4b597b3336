"""The search for inputs that expose the suspects which a set of cases lets through."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from grader.author.harness.rounding import NOISE_SLIPS
from grader.author.mutants.edit import Topic
from grader.author.mutants.suspects import Origin, Suspect, printed_places
from grader.author.search.hunter import Hunter
from grader.author.search.pool import Pool, is_large
from grader.cases.case import Case
from grader.progress import Progress

ROUNDS = 3
_ROUND_WORK = 8_000_000  # Steps, shared between the suspects.
_LEAST_WORK = 20_000
_WITNESSES = 3
_SIFTED = 5
_SIZES = (4, 8, 12, 20, 40, 40, 70, 200)
_TIE_MULTIPLES, _TIE_SAMPLES, _TIE_BATCH = (1, 2, 5, 25), 600, 20


def members(mask: int) -> Iterator[int]:
    return (index for index in range(mask.bit_length()) if mask >> index & 1)


def mask_of(indices: Iterable[int]) -> int:
    return sum(1 << index for index in indices)


class Search:
    """A set of suspects is a bit mask over their positions."""

    def __init__(self, pool: Pool, suspects: Sequence[Suspect], progress: Progress) -> None:
        self.pool = pool
        self.suspects = suspects
        self.hunter = Hunter(pool.oracle, pool.admit)
        self.catches: dict[str, int] = {}
        self.everyone = (1 << len(suspects)) - 1
        self._progress = progress
        self._hunted: set[str] = set()

    def caught_by(self, texts: Sequence[str]) -> int:
        mask = 0
        for text in texts:
            mask |= self.catches.get(text, 0)
        return mask

    @property
    def exposed(self) -> int:
        return self.caught_by(list(self.catches))

    def those(self, test: Callable[[Suspect], bool]) -> int:
        return mask_of(index for index, suspect in enumerate(self.suspects) if test(suspect))

    def witnesses(self, index: int) -> list[str]:
        return [text for text, mask in self.catches.items() if mask >> index & 1]

    def attempt(self, targets: int, texts: Sequence[str], **bounds: int) -> None:
        """Try the targets on the inputs, within the bounds that `Hunter.expose` takes."""
        indices = list(members(targets))
        found = self.hunter.expose([self.suspects[index] for index in indices], texts, **bounds)
        self.pool.add([text for each in found for text in each])
        for index, each in zip(indices, found, strict=True):
            for text in each:
                self.catches[text] = self.catches.get(text, 0) | 1 << index

    def explore(self, targets: int) -> None:
        """Try the pool, the largest inputs, and then fresh inputs for those that are left."""
        self._progress("searching", 0, ROUNDS + 1)
        pooled = self.pool.most_varied_first()
        self.try_some(targets, pooled, trials=3 * self.pool.effort.trials)
        self._hunt_ties(targets & ~self.exposed)
        large = sorted(filter(is_large, self.pool.answers), key=self.pool.cost, reverse=True)
        self.try_sizes(targets & ~self.exposed, large)
        self.try_some(targets & ~self.exposed, large[:2])
        for done in range(1, ROUNDS + 1):
            self._progress("searching", done, ROUNDS + 1)
            self._hunt(targets)
        self._progress("searching", ROUNDS + 1, ROUNDS + 1)

    def compare(self, targets: int) -> None:
        """Try every exposed target on the best inputs, so that one case can serve for many."""
        targets &= self.exposed
        small = [text for text in self.catches if not is_large(text)]
        rarity = {index: len(self.witnesses(index)) for index in members(targets)}

        def worth(text: str) -> int:
            return sum(1000 // rarity[index] for index in members(self.catches[text] & targets))

        best = sorted(small, key=worth, reverse=True)
        self.try_all(targets, best[: self.pool.effort.compared])

    def try_some(self, targets: int, texts: Sequence[str], **bounds: int) -> None:
        """As many of the inputs as one round affords, until each target has a few witnesses."""
        work = max(_ROUND_WORK // max(targets.bit_count(), 1), _LEAST_WORK)
        usual = {"most": _WITNESSES, "work": work, "trials": self.pool.effort.trials}
        self.attempt(targets, texts, **{**usual, **bounds})

    def try_all(self, targets: int, texts: Sequence[str]) -> None:
        self.try_some(targets, texts, most=len(texts))

    def confirm(self, indices: Sequence[int], cases: Sequence[Case]) -> None:
        """Acquit those that the real runner passes: they took more steps, and that is all."""

        def passes(index: int) -> bool:
            own = [case for case in cases if self.catches.get(case.input, 0) >> index & 1]
            return not self.hunter.fails_alone(self.suspects[index], own)

        verdicts = self.pool.oracle.bench.map(passes, indices) if self.pool.oracle.lab else []
        acquitted = mask_of(itertools.compress(indices, verdicts))
        self.catches = {text: mask & ~acquitted for text, mask in self.catches.items()}

    def diversify(self, targets: int) -> None:
        """Find more inputs for the exposed targets, for one more variation of the suite."""
        targets &= self.exposed
        firsts = [self.witnesses(index)[-1] for index in members(targets)]
        near = [text for text in dict.fromkeys(firsts) if not self._is_huge(text)]
        texts = list(self.pool.neighbours(near, self.pool.effort.fresh))
        self.try_some(targets, [text for text in texts if text not in self.catches])

    def try_sizes(self, targets: int, large: Sequence[str]) -> None:
        """Large inputs are costly, so they are tried first for the suspects that need them."""
        sized = targets & self.those(lambda suspect: suspect.topic is Topic.SIZE)
        self.attempt(sized, large, work=_ROUND_WORK // 60, trials=_WITNESSES)

    def _is_huge(self, text: str) -> bool:
        return self.pool.cost(text) > _LEAST_WORK

    def _hunt(self, targets: int) -> None:
        """Near the inputs that expose other rare suspects is a good place to look."""
        witnesses = {index: self.witnesses(index) for index in members(targets)}
        rare = {index: each for index, each in witnesses.items() if len(each) < _WITNESSES}
        wanted = mask_of(index for index, each in rare.items() if self._needs_hunt(index, each))
        if wanted:
            count = self.pool.effort.fresh
            near = [text for each in rare.values() for text in each if not is_large(text)]
            texts = [*self._fresh(count), *self.pool.neighbours(near, count // 3)]
            texts = [text for text in dict.fromkeys(texts) if text not in self._hunted]
            self.pool.rng.shuffle(texts)
            self._hunted.update(texts[: count // 4])  # Every suspect gets about this far.
            self.try_some(wanted, texts)

    def _fresh(self, count: int) -> list[str]:
        """Outside the harness a run costs the same whatever its input, so let each hold much."""
        if self.pool.oracle.lab:
            return self.pool.samples(count, _SIZES)
        texts = itertools.filterfalse(is_large, self.pool.samples(_SIFTED * count, _SIZES))
        return sorted(texts, key=lambda text: len(set(text.split("\n"))), reverse=True)[:count]

    def _needs_hunt(self, index: int, witnesses: Sequence[str]) -> bool:
        """Unless a short input exposes it, or a long one does and length is the point."""
        suspect = self.suspects[index]
        if suspect.origin is Origin.MIXTURE:
            return False  # Readings differ on many inputs, or on none.
        return not witnesses or (all(map(is_large, witnesses)) and suspect.topic is not Topic.SIZE)

    def _hunt_ties(self, targets: int) -> None:
        """A ratio is a tie at p decimals only if its denominator is a multiple of 2 ** (p + 1)."""
        if not self.pool.oracle.sources.states_rounding:
            return
        slips = targets & self.those(lambda suspect: suspect.origin is Origin.SLIP)
        sample, rng = self.pool.oracle.inputs.sample, self.pool.rng
        for places in printed_places(self.pool.answers.values()):
            for multiple in _TIE_MULTIPLES[: None if self.pool.oracle.sources.spec.exact else -1]:
                size = multiple * 2 ** (min(places, 6) + 1)
                if waiting := slips & ~self.exposed:
                    texts = [sample(rng, size=size, constants=[size]) for _ in range(_TIE_SAMPLES)]
                    self.try_some(waiting, texts)
                    self._hunt_noisy_ties(waiting & ~self.exposed, texts, size)

    def _hunt_noisy_ties(self, slips: int, texts: Sequence[str], size: int) -> None:
        """Floats miss few ties, all of large denominators, so look around the inputs with one."""
        noisy = slips & self.those(lambda suspect: suspect.slip in NOISE_SLIPS)
        if noisy and size % _TIE_MULTIPLES[-1] == 0:
            sized = [text for text in texts if str(size) in text.split()]
            near = (self.pool.oracle.inputs.neighbour(text, self.pool.rng) for text in sized * 8)
            while noisy & ~self.exposed and (batch := list(itertools.islice(near, _TIE_BATCH))):
                self.try_some(noisy, batch, most=1)
