from decimal import Decimal

import pytest

from grader.errors import GraderError
from grader.spec.expressions.expression import Expression
from grader.spec.expressions.functions import Record

SCOPE = {
    "n": 3,
    "price": Decimal("0.10"),
    "word": "Level",
    "rows": [Record(u=1, v=2), Record(u=2, v=3), Record(u=2)],
}


def holds(source):
    return Expression(source, "task.yaml:7", SCOPE, ("u", "v")).holds(SCOPE)


@pytest.mark.parametrize(
    "source",
    [
        "price + 0.2 == 0.3",
        "1 / n * n == 1 and price / n < 0.034",
        "rows.u == [1, 2, 2] and rows.v == [2, 3]",
        "sum(r.v > 0 for r in rows) == 2",
        "word.lower() == reversed(word).lower() != word",
        "2 * 10^2 == 200 and '^01' == '^' + '01'",
        "tie(1 / 32, 4) and tie(-0.125, 2) and not tie(1 / 16, 4)",
        "connected([1, 2, 3], rows[:2]) and not connected([1, 2, 3, 4], rows[:2])",
        "distinct(rows) and not distinct(rows.u)",
        "prime(n) and not prime(1) and not prime(9)",
        "all(n < 3 for n in rows.u) and n == 3",
        "[u + v for u, v in rows[:2]] == [3, 5]",
        "3 in rows[1] and max(rows[1]) == 3",
        "mean([price, 1]) == 0.55",
    ],
)
def test_conditions_that_hold(source):
    assert holds(source)
    assert not holds(f"not ({source})")


@pytest.mark.parametrize("source", ["1 / (n - 3) > 0", "rows[9]", "max([]) < 1", "rows[2].v + 1"])
def test_an_undefined_condition_does_not_hold(source):
    assert not holds(source)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("__import__('os')", "unknown function"),
        ("open('file')", "unknown function"),
        ("word.format(n)", "unknown function"),
        ("word.__class__", "no field"),
        ("_get('n')", "unknown function"),
        ("_1", "unknown name"),
        ("(lambda: 1)()", "unknown function"),
        ("f'{n}'", "not allowed"),
        ("(n := 1)", "not allowed"),
        ("[1 for rows[0] in rows]", "for NAME in LIST"),
        ("n is 3", "Use =="),
        ("word == Level", "Text needs quotes"),
        ("word > 3", "numbers, text and lists"),
        ("9^9^9", "too large"),
        ("word * 10^9", "too large"),
        ("sum(range(10^12))", "too large"),
        ("-" * 3000 + "n", "nested too deeply"),
    ],
    ids=lambda value: value[-20:],
)
def test_anything_else_is_refused_with_the_place(source, words):
    with pytest.raises(GraderError, match=r"^task\.yaml:7: ") as caught:
        holds(source)
    assert words in str(caught.value)
