"""An `input:` section for a suite's inputs, from those inputs and perhaps a reference.

The inputs give several structures, the simplest first. The reference picks the one that it reads
whole. Ranges are widened a little, and narrowed again by rules that all the inputs obey: those that
are too regular to be chance, and those without which the reference fails.
"""

import reprlib
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain, islice
from pathlib import Path

from grader.errors import GraderError
from grader.spec.base import Inputs
from grader.spec.grammar.cursor import Cursor
from grader.spec.infer.fields import Field, fields_of
from grader.spec.infer.probe import ENDLESS, Reference, samples_of, share_too_long, share_too_short
from grader.spec.infer.rules import Rule, rules_obeyed
from grader.spec.infer.search import find_structures
from grader.spec.infer.shapes import Block
from grader.spec.infer.variables import Reading
from grader.spec.infer.writing import input_section
from grader.spec.inputs import inputs_for
from grader.spec.load import parse_spec

MOST_STRUCTURES = 8
SAMPLES = 42
MOST_OLD_TRIED = 12
LONGEST_REREAD = 5000
MOST_SEARCHED = 100_000  # Characters. In a larger suite, the smaller inputs show the structure.
LEAST_SEARCHED = 4  # Inputs.
MOST_RULES_BY_FAILURE = 6
GOOD_FIT = 0.1
MISREAD_COST = 4  # For each share of the inputs that the reference reads past, or only in part.
SAMPLES_CUT_SHORT = 18
MOST_UNREAD = 0.15  # In fewer inputs than this, a last line may be read and make no difference.
FAILED_BY_VALUES = 0.5  # Failures up to this share are put down to ranges, which rules can mend.
RANK_COST = 0.03  # Of each simpler structure that is passed over.
UNMATCHED_COST = 0.08  # Of a structure that has not one field for each variable read.
ENDLESS_WEIGHT = 5  # An input that makes the reference loop also slows the search for cases.
MOST_ENDLESS = 0.25  # A greater share of such inputs means that the guess misses a rule.
OUTLIERS = 0.34  # The share of the inputs that may be malformed.
MOST_SEARCHED_FOR_OUTLIERS = 20
LEAST_GAIN = 2  # In the cost of a structure.


@dataclass(frozen=True)
class Guess:
    texts: Sequence[str]  # The inputs that it was made from.
    blocks: Sequence[Block]
    fields: Sequence[Field]
    obeyed: Sequence[Rule]  # By all the inputs.
    rules: Sequence[Rule] = ()  # Those that are kept.
    faulty: float = 0  # The share of its samples that the reference failed on.
    doubt: str = ""  # Why inputs drawn from it may be invalid, even where the reference answers.

    @cached_property
    def section(self) -> str:
        return input_section(self.blocks, self.fields, self.rules)

    @cached_property
    def inputs(self) -> Inputs | None:
        """None if the section does not accept all the inputs that it was made from."""
        path = Path("inferred.yaml")
        try:
            inputs = inputs_for(parse_spec(self.section.encode(), path), path)
        except GraderError:
            return None
        # Rules come from the inputs, and many are tried, so long inputs are not read for each.
        texts = (text for text in self.texts if not self.rules or len(text) <= LONGEST_REREAD)
        return None if any(map(inputs.problem, texts)) else inputs

    @property
    def remarks(self) -> list[str]:
        """What goes beyond the inputs, or rests on them alone."""
        remarks = []
        for field in self.fields:
            if field.kind and field.column.tokens:
                seen = [value for values in field.measures for value in values]
                remarks.append(f"{field.measure} was seen from {min(seen):f} to {max(seen):f}.")
        for rule in self.rules:
            reason = "as in every case" if rule.is_evident else "or the reference fails"
            remarks.append(f"{rule.wording}, {reason}.")
        return remarks

    def under(self, rule: Rule) -> "Guess":
        return replace(self, rules=(*self.rules, rule))

    def samples(self, count: int, seed: int = 0) -> list[str]:
        return samples_of(self.inputs, count, seed) if self.inputs else []


@dataclass(frozen=True)
class _Fit:
    """Whether the reference reads new inputs to their end and no further, as it does the old."""

    reference: Reference
    old: Sequence[str]

    @cached_property
    def _reads_to_end(self) -> bool:
        return share_too_short(self.reference, self.old) > 0

    @cached_property
    def _reads_whole(self) -> bool:
        return share_too_long(self.reference, self.old) == 0

    def too_short(self, samples: Sequence[str]) -> float:
        return 0 if self._reads_to_end else share_too_short(self.reference, samples)

    def too_long(self, samples: Sequence[str]) -> float:
        heights = {text.strip().count("\n") for text in (*samples, *self.old)}
        if len(heights) == 1 or not self._reads_whole:
            return 0
        share = share_too_long(self.reference, samples[:SAMPLES_CUT_SHORT])
        return share if share > MOST_UNREAD else 0


def infer_description(texts: Sequence[str]) -> str | None:
    """The section as YAML, from the inputs alone; None if none was found that fits them all."""
    guess = guess_from_cases(texts)
    return guess.section if guess else None


def guess_from_cases(texts: Sequence[str]) -> Guess | None:
    texts = list(dict.fromkeys(texts))
    guess = next(_guesses(_smaller(texts), Reading()), None)
    return _extended(guess, texts, Reading()) if guess else None


def guess_with_reference(texts: Sequence[str], reference: Reference) -> Guess | None:
    """The guess may leave out a few malformed inputs, such as one whose count is wrong."""
    texts = list(dict.fromkeys(_without_stray_blank_lines(texts)))
    fit = _Fit(reference, sorted(texts, key=len)[:MOST_OLD_TRIED])
    tried: list[tuple[float, Guess]] = []
    small = _smaller(texts)
    # A suite too large to search was written by a program, and has no malformed inputs.
    for some in _with_fewer_outliers(texts, reference.reading) if small == texts else [small]:
        well_formed = some if small == texts else texts
        best = _best_read(some, fit)
        if best and (guess := _extended(best[1], well_formed, reference.reading)):
            guess = _without_faults(guess, fit)
            cost = best[0] + guess.faulty + bool(guess.doubt)
            tried.append((cost + GOOD_FIT * (len(texts) - len(well_formed)), guess))
            if cost <= GOOD_FIT:
                break
    return min(tried, key=lambda each: each[0])[1] if tried else None


def _smaller(texts: list[str]) -> list[str]:
    """As many of the inputs as can be searched quickly, in their order."""
    ordered = sorted(texts, key=len)
    fitting = sum(total <= MOST_SEARCHED for total in accumulate(map(len, ordered)))
    chosen = set(ordered[: max(fitting, LEAST_SEARCHED)])
    return [text for text in texts if text in chosen]


def _extended(guess: Guess, texts: Sequence[str], reading: Reading) -> Guess | None:
    """A guess from some of the inputs, made again from all: with its structure, if that fits."""
    if len(texts) == len(guess.texts):
        return guess
    return next(chain(_guesses(texts, reading, guess.blocks), _guesses(texts, reading)), None)


def _best_read(texts: Sequence[str], fit: _Fit) -> tuple[float, Guess] | None:
    """The structure that the reference reads best, and how badly it reads even that."""
    best: tuple[float, float, Guess] | None = None
    for rank, guess in enumerate(_guesses(texts, fit.reference.reading)):
        if best and best[0] <= RANK_COST * rank:
            break
        cost = RANK_COST * rank + UNMATCHED_COST * any(not each.variable for each in guess.fields)
        if best is None or cost < best[0]:
            misfit = _misfit(guess.samples(SAMPLES), fit) + bool(guess.doubt)
            if best is None or cost + misfit < best[0]:
                best = cost + misfit, misfit, guess
    return best[1:] if best else None


def _misfit(samples: Sequence[str], fit: _Fit) -> float:
    failed = fit.reference.answers(samples).count(None) / len(samples) if samples else float("inf")
    misread = fit.too_short(samples) + fit.too_long(samples)
    return MISREAD_COST * misread + max(failed - FAILED_BY_VALUES, 0)


def _without_stray_blank_lines(texts: Sequence[str]) -> Sequence[str]:
    """Programs that read by `scanf` skip a blank first line, so suites come to have some."""
    bare = [text.lstrip("\r\n") for text in texts]
    heights = {
        text.strip().count("\n") for text, each in zip(texts, bare, strict=True) if text == each
    }
    is_stray = bool(heights) and all(
        text == each or len(heights) > 1 or each.strip().count("\n") in heights
        for text, each in zip(texts, bare, strict=True)
    )
    return bare if is_stray else texts


def _structures(
    texts: Sequence[str], reading: Reading, model: Sequence[Block] = ()
) -> Iterator[tuple[Block, ...]]:
    cursors = map(Cursor, texts)
    return find_structures([cursor.lines[: cursor.end] for cursor in cursors], reading, model)


def _guesses(
    texts: Sequence[str], reading: Reading, model: Sequence[Block] = ()
) -> Iterator[Guess]:
    """Each structure that fits the inputs, under the rules that are evident."""
    for blocks in islice(_structures(texts, reading, model), MOST_STRUCTURES):
        fields = fields_of(blocks, reading)
        guess = Guess(texts, blocks, fields, rules_obeyed(fields))
        if guess.inputs:
            for rule in guess.obeyed:
                draws = SAMPLES if rule.is_structure else 2
                if rule.is_evident and (narrower := guess.under(rule)).samples(draws):
                    guess = narrower
                elif rule.is_structure:
                    guess = replace(guess, doubt=f"in the old cases {rule.wording}, but not here")
            yield guess


def _with_fewer_outliers(texts: list[str], reading: Reading) -> Iterator[list[str]]:
    """All the inputs, and then fewer, wherever leaving some out makes the structure simpler."""

    def cost(some: Sequence[str]) -> float:
        return sum(block.cost for block in next(_structures(some, reading), ())) or float("inf")

    yield texts
    last_cost = cost(texts)
    for _ in range(int(OUTLIERS * len(texts)) * (len(texts) <= MOST_SEARCHED_FOR_OUTLIERS)):
        texts = min((texts[:at] + texts[at + 1 :] for at in range(len(texts))), key=cost)
        if cost(texts) < last_cost - LEAST_GAIN:
            last_cost = cost(texts)
            yield texts


def _without_faults(guess: Guess, fit: _Fit) -> Guess:
    """Add rules, one by one, while they rule out inputs on which the reference fails."""
    rules = [rule for rule in guess.obeyed if not rule.is_evident]
    for seed in range(MOST_RULES_BY_FAILURE + 1):
        samples = guess.samples(SAMPLES, seed)
        faults = dict(zip(samples, fit.reference.faults(samples), strict=True))
        rejected = fit.reference.rejected([text for text in samples if not faults[text]])
        invalid = faults | dict.fromkeys(rejected, "it is rejected")
        narrower = _best_narrowing(guess, rules, invalid) if seed < MOST_RULES_BY_FAILURE else None
        if narrower is None:
            break
        guess = narrower
    # Inputs on which the reference fails are left out later. Those that it misreads cannot be.
    answered = [text for text in samples if not faults[text]]
    guess = replace(guess, faulty=1 - len(answered) / max(len(samples), 1))
    if 10 * len(answered) <= len(samples):
        return replace(guess, doubt="the reference fails on nearly all inputs of the guessed form")
    if list(faults.values()).count(ENDLESS) > MOST_ENDLESS * len(samples):
        return replace(guess, doubt="the reference does not end on many inputs of the guessed form")
    if fit.too_short(answered) > GOOD_FIT / 2:
        return replace(guess, doubt="the reference reads past the end of some guessed inputs")
    if fit.too_long(answered):
        return replace(guess, doubt="the reference leaves the end of some guessed inputs unread")
    if rejected:
        example = reprlib.repr(min(rejected, key=len))
        return replace(guess, doubt=f"the problem's input validator rejects {example}")
    return guess


def _best_narrowing(guess: Guess, rules: Sequence[Rule], faults: Mapping[str, str]) -> Guess | None:
    """The guess under the rule that best parts the faulty inputs from the others, if any does."""
    best, best_gain = None, 0.0
    for narrower in map(guess.under, rules if any(faults.values()) else ()):
        if inputs := narrower.inputs:
            gain = _gain(faults, set(filter(inputs.problem, faults)))
            if gain > best_gain and narrower.samples(2):
                best, best_gain = narrower, gain
    return best


def _gain(faults: Mapping[str, str], ruled_out: Set[str]) -> float:
    """The worth of a rule. It has none if the reference fails about as often on other inputs."""

    def failing(texts: Set[str]) -> float:
        return sum(bool(faults[text]) for text in texts) / max(len(texts), 1)

    if failing(ruled_out) < min(2 * failing(faults.keys() - ruled_out), 1):
        return 0
    weights = {"": -0.5, ENDLESS: ENDLESS_WEIGHT}
    return sum(weights.get(faults[text], 1) for text in ruled_out)
