"""Inputs that wrong programs fail on, and that an even draw would hardly ever give."""

import random
import unicodedata

import pytest

from grader.errors import GraderError
from grader.spec.base import ALL_HIGHEST, ALL_LOWEST
from grader.spec.grammar.habits import Shape
from grader.spec.shrink import shrink

UNTIL_NEGATIVE = "input: [xs: {repeat: [0, 9], until: {int: [-50, -1]}, int: [-50, 50]}, k: done]"


def samples(inputs, count=300, **options):
    rng = random.Random(0)
    return [inputs.sample(rng, size=5, **options) for _ in range(count)]


def test_a_sentinel_may_be_any_value_of_a_range(described):
    inputs, rng = described(UNTIL_NEGATIVE), random.Random(0)
    texts = samples(inputs)
    texts += [*(inputs.neighbour(text, rng) for text in texts), *inputs.boundaries(rng).values()]
    rows = [list(map(int, text.split()[:-1])) for text in texts]
    assert all(stop < 0 <= min(values, default=0) for *values, stop in rows)
    assert len({row[-1] for row in rows}) > 10
    assert {len(row) for row in rows} >= {1, 10}
    assert shrink(inputs, "7\n-43\ndone\n", lambda texts: [True] * len(texts)) == "-1\ndone\n"


@pytest.mark.parametrize("text", ["7\ndone\n", "7\n-51\ndone\n", "-1\n7\n-1\ndone\n", "7\n"])
def test_a_list_must_end_at_its_first_sentinel(described, text):
    assert described(UNTIL_NEGATIVE).problem(text)


def test_a_fault_in_a_sentinel_is_named(described):
    with pytest.raises(GraderError, match=r"task.yaml:1: .*'itn'"):
        described("input: [xs: {repeat: [0, 9], until: {itn: [-5, -1]}, int: [0, 5]}]")


def test_multiples_of_a_constant_are_drawn_far_above_it(described):
    years = set(map(int, samples(described("input: [y: {int: [1601, 9001]}]"), constants=[300])))
    assert sum(year % 300 == 0 for year in years) > 10


def test_some_values_add_up_to_an_earlier_one(described):
    inputs = described("input: [t: {int: [10^5, 10^6]}, xs: {count: 8, int: [0, 10^6]}]")
    rows = [list(map(int, text.split())) for text in samples(inputs, 3000)]
    assert sum(any(t - x in xs for x in xs if 999 < x < t / 2) for t, *xs in rows) > 10


def test_some_phrases_are_palindromes_only_without_case_accents_and_marks(described):
    def needs_all(text):
        lower = [char for char in text.lower() if char.isalpha()]
        bare = [unicodedata.normalize("NFD", char)[0] for char in lower]
        return len(bare) > 3 and bare == bare[::-1] and lower != lower[::-1] and "!" in text

    inputs = described("input: [phrase: {text: [1, 40], chars: letters accents !}]")
    assert any(map(needs_all, samples(inputs, 1000)))


def test_one_graph_is_a_long_path(described):
    inputs = described("""
        input:
          - {n: {int: [2, 300]}, m: {int: [0, n - 1]}}
          - roads: {repeat: m, line: {u: {int: [1, n]}, v: {int: [1, n]}}, where: u != v}
        """)
    path = "300 299\n" + "".join(f"{town} {town + 1}\n" for town in range(1, 300))
    assert inputs.full(random.Random(0), Shape.COUNTING) == path


def test_most_graphs_with_few_edges_have_few_vertices(described):
    inputs = described("input: [n: {int: [2, 10^5]}, ends: {repeat: 5, count: 2, int: [1, n]}]")
    sizes = [int(text.split()[0]) for text in samples(inputs)]
    assert sum(size <= 5 for size in sizes) > len(sizes) / 2
    assert max(sizes) > 50_000


def test_a_few_values_stand_at_each_end_of_their_range(described):
    found = described("input: [xs: {count: [1, 99], int: [-50, 60]}]").boundaries(random.Random(0))
    assert (found[ALL_LOWEST], found[ALL_HIGHEST]) == ("-50 -50 -50\n", "60 60 60\n")


def test_the_largest_input_stays_under_three_megabytes(described):
    inputs = described("input: [xs: {repeat: [1, 4000], int: [10^999, 10^1000]}]")
    assert 1_000_000 < len(inputs.full(random.Random(0), Shape.EVEN)) <= 3_000_000
