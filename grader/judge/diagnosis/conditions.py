"""What the failed inputs have that the passed ones lack."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb

from grader.judge.attempt import Attempt
from grader.judge.diagnosis.prompts import LONGEST_SOURCE
from grader.judge.diagnosis.wording import VALUE
from grader.judge.result import Diagnosis, Verdict
from grader.run.program import Program

LONGEST_TEXT = 4000
FEWEST_PASSED = 4
CHANCE = 0.05  # That the failures would all fall on inputs with a trait that is not the cause.
CHANCE_IF_UNUSUAL = 0.15  # Such values are the first suspect, so less proof is needed.
LARGE = 100  # No capacity or integer type runs out below this.
MOST_COMMON_WORDS = 10
LONGEST_WORD = 20
LIMIT = r"(?![012]\b(?!\.\d*[1-9]))(\d+(?:\.\d+)?)"  # 0, 1 and 2 are in every program.
COMPARED = re.compile(rf"(?<![<>=-])[<>]=? *{LIMIT}|(?<![\w.]){LIMIT} *[<>](?![<>])")
INTEGER = re.compile(r"(?<![\d.])\d{3,18}")
UNUSUAL = "unusual_value"
TRAITS = {
    "negative": re.compile(r"(?<!\S)-\.?[0-9]"),
    "zero": re.compile(r"(?<!\S)0(?:\.0+)?(?!\S)"),
    "fraction": re.compile(r"[0-9]\.[0-9]*[1-9]"),
    "capitals": re.compile("[A-Z]"),
    "lower_case": re.compile("[a-z]"),
    "accents": re.compile(r"[^\x00-\x7f]"),
    "symbols": re.compile(r"[^\w\s.+-]|[.+-](?![0-9])"),
    "spaces": re.compile(r"\S \S"),
    "extra_spaces": re.compile(r"  |\t|^ ", re.M),
}


def shared_condition(attempts: Sequence[Attempt], program: Program) -> tuple[Diagnosis, ...]:
    failed = tuple(at for at, each in enumerate(attempts) if each.verdict is not Verdict.PASSED)
    if len(attempts) - len(failed) < FEWEST_PASSED:
        return ()
    inputs = [attempt.case.input for attempt in attempts]
    if _are_the_largest(failed, inputs):
        slow = all(attempts[position].verdict is Verdict.TIMEOUT for position in failed)
        return (Diagnosis("too_slow" if slow else "large_inputs", {}, failed),)
    # A trait is told only where the student can see it in an input.
    shown = tuple(position for position in failed if not attempts[position].case.hidden)
    usual = _usual_words([each.case.input for each in attempts if not each.case.hidden])
    trait = _telling_trait(failed, inputs, usual, program) if shown else None
    details = {"usual": ", ".join(sorted(usual))} if trait == UNUSUAL else {}
    return (Diagnosis(f"only_{trait}", details, shown),) if trait else ()


def _are_the_largest(failed: Sequence[int], inputs: Sequence[str]) -> bool:
    smallest = min(_size(inputs[position]) for position in failed)
    passed = (text for position, text in enumerate(inputs) if position not in failed)
    return smallest > LARGE and all(_size(text) < smallest for text in passed)


@lru_cache(maxsize=1024)  # Each program of a class meets the same inputs.
def _size(text: str) -> int:
    """The number of values, or the largest of them."""
    return max([len(text.split()), *map(int, INTEGER.findall(text))])


def _telling_trait(
    failed: Sequence[int], inputs: Sequence[str], usual: set[str], program: Program
) -> str | None:
    """The rarest trait of all the failed inputs, unless it is too common to mean anything."""
    source = program.source[:LONGEST_SOURCE].decode(errors="replace")
    constants = {float(after or before) for after, before in COMPARED.findall(source)}
    traits = [set(_traits(text[:LONGEST_TEXT], constants, usual)) for text in inputs]
    shared = set.intersection(*(traits[position] for position in failed))
    counts = {trait: sum(trait in each for each in traits) for trait in shared}

    def chance(trait: str) -> float:
        return comb(counts[trait], len(failed)) / comb(len(inputs), len(failed))

    if UNUSUAL in shared and chance(UNUSUAL) <= CHANCE_IF_UNUSUAL:
        return UNUSUAL
    rarest = [trait for trait in shared if counts[trait] == min(counts.values())]
    if len(rarest) != 1:
        return None
    return rarest[0] if counts[rarest[0]] == len(failed) or chance(rarest[0]) <= CHANCE else None


def _usual_words(inputs: Sequence[str]) -> set[str]:
    """The few words that most inputs are made of, such as menu options; else none."""
    counts = Counter(word for text in inputs for word in set(text[:LONGEST_TEXT].split()))
    common = (word for word, count in counts.items() if 2 * count > len(inputs))
    usual = {word for word in common if len(word) <= LONGEST_WORD and not VALUE.fullmatch(word)}
    return usual if 1 < len(usual) <= MOST_COMMON_WORDS else set()


def _traits(text: str, constants: set[float], usual: set[str]) -> Iterator[str]:
    values = _without_count(text)
    distinct = set(values)
    spelt = " ".join(distinct)
    yield from (
        trait for trait, form in TRAITS.items() if form.search(text if "spaces" in trait else spelt)
    )
    if len(distinct) < len(values):
        yield "repeats"
    if len(values) == 1:
        yield "one_value"
    yield "odd_count" if len(values) % 2 else "even_count"
    if constants.intersection(map(float, VALUE.findall(spelt))):
        yield "constant"
    if usual and not distinct <= usual:
        yield UNUSUAL


def _without_count(text: str) -> list[str]:
    """A first line that says how many lines or values follow is not itself data."""
    first, _, rest = text.strip().partition("\n")
    counts = (str(len(rest.split())), str(rest.count("\n") + 1))
    is_cut = len(text) == LONGEST_TEXT and first.isdigit()
    return (rest if rest and (is_cut or first.strip() in counts) else text).split()
