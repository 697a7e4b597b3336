"""Ways to draw a whole number from a range. Decimals use them in units of their last place.

A style may miss the range; the caller then draws again.
"""

from collections.abc import Callable, Sequence

from grader.spec.grammar.habits import Habits

NumberStyle = Callable[[int, int], int]
WIDTHS = (1, 2, 3, 5, 9, 9, 20, 40, 100, 300)
MACHINE_LIMITS = (2**7, 2**8, 2**15, 2**16, 2**24, 2**31, 2**32, 2**53, 2**63, 2**64)


def mixed_style(habits: Habits, favoured: Sequence[int], unit: int) -> NumberStyle:
    """One to three styles, with skewed weights. `unit` stands for 1."""
    makers: list[Callable[[Habits], NumberStyle]] = [
        *(_even, _even, _small, _small, _small, _magnitudes, _magnitudes),
        *(_cluster, _ends, _round, _patterned, _complement),
        lambda habits: _whole(habits, unit),
    ]
    makers += [lambda habits: _favoured(habits, favoured)] * (4 if favoured else 0)
    if divisors := [number for number in favoured if number > 2 * unit]:
        makers += [lambda habits: _multiples(habits, divisors)] * 2
    styles = [habits.rng.choice(makers)(habits) for _ in range(habits.rng.choice((1, 1, 2, 2, 3)))]
    pick = habits.weighted(styles) if len(styles) > 1 else lambda: styles[0]
    sign = habits.rng.choice((0, 0, 0, 1, -1))
    chance = habits.rng.random

    def draw(low: int, high: int) -> int:
        if low < 0 and (high <= 0 or (sign < 0 if sign else chance() < 0.5)):
            return -pick()(max(-high, 0), -low)
        return pick()(max(low, 0), high)

    return draw


def _even(habits: Habits) -> NumberStyle:
    return habits.rng.randint


def _small(habits: Habits) -> NumberStyle:
    width, chance = habits.rng.choice(WIDTHS) + 1, habits.rng.random
    return lambda low, high: low + int(chance() * min(width, high - low + 1))


def _magnitudes(habits: Habits) -> NumberStyle:
    rng = habits.rng
    return lambda low, high: low + rng.getrandbits(rng.randint(0, (high - low).bit_length()))


def _cluster(habits: Habits) -> NumberStyle:
    """Values that differ only in their last digits."""
    centre, near = habits.rng.getrandbits(32), _small(habits)
    return lambda low, high: near(low + ((high - low) * centre >> 32), high)


def _ends(habits: Habits) -> NumberStyle:
    step = habits.weighted((0, 0, 0, 1, 2))
    top = habits.weighted((False, True))
    return lambda low, high: high - step() if top() else low + step()


def _favoured(habits: Habits, favoured: Sequence[int]) -> NumberStyle:
    pick = habits.weighted([*favoured, *(-number for number in favoured if number < 0)])
    step = habits.weighted((0, 1, -1), (6, 1, 1))
    return lambda low, high: pick() + step()


def _multiples(habits: Habits, divisors: Sequence[int]) -> NumberStyle:
    """A constant is often a divisor, and the range may lie far above it, as years do."""
    pick = habits.weighted(divisors)

    def draw(low: int, high: int) -> int:
        number = habits.rng.randint(low, high)
        return number - number % pick()

    return draw


def _whole(habits: Habits, unit: int) -> NumberStyle:
    """Whole numbers, halves and quarters among decimals; multiples among whole numbers."""
    step = (
        max(unit // habits.rng.choice((1, 1, 2, 4, 10)), 1)
        if unit > 1
        else habits.rng.randint(2, 12)
    )
    inner = habits.rng.choice((_even, _small))(habits)
    return lambda low, high: inner(low // step, high // step) * step


def _round(habits: Habits) -> NumberStyle:
    rng = habits.rng
    step = habits.weighted((0, 1, -1), (3, 1, 1))

    def draw(low: int, high: int) -> int:
        limits = [limit for limit in MACHINE_LIMITS if limit <= high + 1]
        if limits and rng.random() < 0.25:
            return rng.choice(limits) + step()
        if rng.random() < 0.5:
            return (1 << rng.randint(0, high.bit_length())) + step()
        return int(rng.choice((1, 1, 2, 4, 5)) * 10 ** rng.randrange(len(str(high)))) + step()

    return draw


def _patterned(habits: Habits) -> NumberStyle:
    """Squares, palindromes, one digit repeated, and zeros inside or at the end."""
    rng, magnitude = habits.rng, _magnitudes(habits)

    def draw(low: int, high: int) -> int:
        digits = str(magnitude(low, high))
        half, at = digits[: (len(digits) + 1) // 2], rng.randrange(len(digits))
        forms = (
            int(half) ** 2,
            half + half[::-1][len(digits) % 2 :],
            digits[0] * len(digits),
            digits[:at] + "0" + digits[at + 1 :],
            digits[: at + 1].ljust(len(digits), "0"),
        )
        return int(rng.choice(forms))

    return draw


def _complement(habits: Habits) -> NumberStyle:
    """Pairs that sum to a number such as 32 or 800, so that their ratios end in an exact 5."""
    total = 2 ** habits.rng.randint(2, 7) * habits.rng.choice((1, 1, 5, 25, 125, 625))
    part = habits.rng.randrange(total)
    pick = habits.weighted((part, total - part, total, 0), (4, 4, 1, 1))
    return lambda low, high: pick()
