"""The arithmetic that turns each right value of one answer into the printed one."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.cases.numbers import places_of
from grader.judge.diagnosis.fields import Cell, are_numbers, visible_cells, wrong_cells
from grader.judge.diagnosis.finding import Finding, plain
from grader.judge.diagnosis.values import LONGEST_NUMBER
from grader.judge.diagnosis.wording import VALUE

FEWEST_VALUES = 3  # Distinct wrong ones; fewer fit some rule by chance.
FACTORS = (*range(2, 11), 60, 100, 1000)
WORD_SIZES = (2**8, 2**16, 2**32, 2**64)
NEARLY_ALL = 0.8
LONGEST_INPUT = 2000
OVERFLOWING_INPUT = 10_000


class Sample(NamedTuple):
    expected: float
    printed: float
    unit: float  # Of the last printed decimal; 0 for an integer, which is exact.
    cell: Cell

    @property
    def given(self) -> list[float]:
        return list(map(float, VALUE.findall(self.cell.attempt.case.input[:LONGEST_INPUT])))

    def prints(self, value: float, factor: float = 1) -> bool:
        """`factor` magnifies the rounding of the expected value that `value` comes from."""
        return abs(self.printed - value) <= self.unit * (1 + factor) * 0.51


def arithmetic_relations(cells: Sequence[Cell], *, is_first: bool) -> Iterator[Finding]:
    samples = samples_of(cells)
    wrong = [sample for sample in samples if sample.printed != sample.expected]
    shown = [sample for sample in wrong if visible_cells([sample.cell])]
    if not shown:
        return
    if all(map(_wraps_around, wrong)) or _turns_negative(samples, wrong):
        yield plain("overflow")
    if is_first and _mistakes_only_zero(cells, wrong):
        yield plain("wrong_for_zero")
    for finding, fits in _rules(next((s for s in shown if s.cell.is_certain), shown[0])):
        if all(fits(each) for each in samples if each.cell.is_certain):
            hits = [each for each in wrong if fits(each) and not each.prints(each.expected)]
            if 2 * len(hits) > len(wrong) and len({s.expected for s in hits}) >= FEWEST_VALUES:
                yield finding


def samples_of(cells: Sequence[Cell]) -> list[Sample]:
    return [sample for cell in cells for sample in _samples(cell)]


def _samples(cell: Cell) -> Iterator[Sample]:
    if len(cell.expected.items) == len(cell.printed.items):
        for wanted, got in zip(cell.expected.items, cell.printed.items, strict=True):
            if are_numbers(wanted, got) and len(wanted + got) <= LONGEST_NUMBER:
                places = places_of(wanted)
                printed = _number(got if cell.is_wrong else wanted)
                yield Sample(_number(wanted), printed, 10.0**-places if places else 0, cell)


def _number(text: str) -> float:
    """An integer stays exact, as the test for overflow needs."""
    return int(text) if text.lstrip("+-").isdigit() else float(text)


def counts_are_off_by_one(cells: Sequence[Cell]) -> bool:
    """In nearly every case some whole number is wrong, and always by the same 1."""
    counts = [each for each in samples_of(cells) if not each.unit]
    wrong = [each for each in counts if each.printed != each.expected]
    cases, wrong_cases = ({each.cell.position for each in part} for part in (counts, wrong))
    return (
        {each.printed - each.expected for each in wrong} in ({1}, {-1})
        and len({each.expected for each in wrong}) >= FEWEST_VALUES
        and len(wrong_cases) >= NEARLY_ALL * len(cases)
    )


def _rules(shown: Sample) -> Iterator[tuple[Finding, Callable[[Sample], bool]]]:
    """The simplest first. Any number that one of them reports comes from a visible case."""
    gap = shown.printed - shown.expected
    yield plain("offset"), lambda each: each.prints(each.expected + gap)
    for factor in FACTORS:
        yield Finding("times_too_large", {"factor": str(factor)}), _scaled(factor)
        yield Finding("times_too_small", {"factor": str(factor)}), _scaled(1 / factor)
    yield plain("complement"), lambda each: each.prints(1 - each.expected)
    yield plain("complement"), lambda each: each.prints(100 - each.expected)
    yield plain("inverse"), _is_inverse
    yield plain("wrong_divisor"), _has_another_divisor
    yield plain("one_term"), _is_off_by_an_input


def _scaled(factor: float) -> Callable[[Sample], bool]:
    return lambda each: each.prints(each.expected * factor, factor)


def _is_inverse(sample: Sample) -> bool:
    if not sample.expected:
        return True
    inverse = 1 / sample.expected
    return sample.prints(inverse, abs(inverse / sample.expected))


def _has_another_divisor(sample: Sample) -> bool:
    """A mean of the `n` values that the input announces, divided by n + 1, n - 1 or nothing."""
    count = next(iter(sample.given), 0)
    factors = (count / divisor for divisor in (count + 1, count - 1, 1) if divisor > 0)
    return any(_scaled(factor)(sample) for factor in factors)


def _is_off_by_an_input(sample: Sample) -> bool:
    """A sum that leaves out or repeats a value from one end of the input."""
    given = sample.given
    ends = {*given[:2], *given[-1:]}
    return any(sample.prints(sample.expected + sign * end) for end in ends for sign in (1, -1))


def _wraps_around(sample: Sample) -> bool:
    gap = sample.printed - sample.expected
    return not sample.unit and any(
        gap % size == 0 and abs(sample.printed) < size <= 2 * abs(sample.expected)
        for size in WORD_SIZES
    )


def _turns_negative(samples: Sequence[Sample], wrong: Sequence[Sample]) -> bool:
    return (
        all(each.expected >= 0 for each in samples)
        and any(each.printed < 0 and each.printed != -each.expected for each in wrong)
        and len({each.expected for each in samples} - {each.expected for each in wrong}) > 1
        and all(max(each.given, default=0) >= OVERFLOWING_INPUT for each in wrong)
    )


def _mistakes_only_zero(cells: Sequence[Cell], wrong: Sequence[Sample]) -> bool:
    """One stand-in value is printed for 0, and every other value is right."""
    pairs = {(each.expected, each.printed) for each in wrong}
    others = {each.expected for each in samples_of(cells) if not each.cell.is_wrong}
    return (
        len(pairs) == 1
        and wrong[0].expected == 0
        and len(others) >= FEWEST_VALUES
        and (wrong[0].unit > 0 or 0 not in others)  # A ratio can also be 0 in the ordinary way.
        and len(wrong_cells(cells)) == len(wrong) > 1
    )
