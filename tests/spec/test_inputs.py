import os
import random
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import find, given, settings

from grader.errors import GraderError
from grader.spec.grammar.form import FormField
from grader.spec.grammar.habits import Shape
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec
from grader.spec.shrink import shrink

DESCRIPTIONS = Path(__file__).parent / "descriptions"
FILES = sorted(DESCRIPTIONS.glob("*.yaml"))
LIST = "input: [n: {int: [1, 100]}, xs: {count: n, int: [-1000, 1000]}]"


def inputs_of(name):
    path = DESCRIPTIONS / f"{name}.yaml"
    return inputs_for(load_spec(path), path)


def variety(inputs, count=150):
    """Inputs from every source: sampled, changed, shrunk and at the boundaries."""
    rng = random.Random(0)
    texts = [inputs.sample(rng, size=8, constants=[7, 0.5, "ab", -3]) for _ in range(count)]
    near = [inputs.neighbour(text, rng, [7, 0.5, "a b", 10**30, float("inf")]) for text in texts]
    small = [each for text in texts[:20] for each in islice(inputs.smaller(text), 10)]
    return [*texts, *near, *small, *inputs.boundaries(rng).values()]


def numbers(text):
    return [[int(token) for token in line.split()] for line in text.splitlines()]


@pytest.mark.parametrize("name", [path.stem for path in FILES])
def test_every_edge_is_found(name):
    inputs = inputs_of(name)
    for edge in inputs.edges:
        assert edge in inputs.edges_of(inputs.find_edge(edge, random.Random(0)))


def test_graphs_are_simple():
    for text in variety(inputs_of("graph")):
        [n, m], *roads, ends = numbers(text)
        assert len(roads) == m == len({frozenset(road[:2]) for road in roads})
        assert all(u != v and 1 <= cost <= 10**9 for u, v, cost in roads)
        assert all(1 <= vertex <= n for road in [*roads, ends] for vertex in road[:2])


def test_matrices_have_their_sizes():
    for text in variety(inputs_of("matrices")):
        [n, m, k], *rows = numbers(text)
        assert k % 2 == 1 and k <= min(n, m)
        assert list(map(len, rows)) == [m] * n + [k] * k


def test_trees_and_permutations():
    for text in variety(inputs_of("tree")):
        [n], parents, order = numbers(text)
        assert all(1 <= parent < child for child, parent in enumerate(parents, 2))
        assert sorted(order) == list(range(1, n + 1))


def test_sorted_lists_rise():
    for text in variety(inputs_of("sorted_queries"), 40):
        [t], *lines = numbers(text)
        assert len(lines) == 3 * t
        assert all(values == sorted(set(values)) for values in lines[1::3])


def test_the_sentinel_comes_only_last():
    for text in variety(inputs_of("sentinel")):
        assert numbers(text).index([0]) == text.count("\n") - 1


def test_a_menu_removes_only_what_was_added():
    for text in variety(inputs_of("menu")):
        commands = [line.split() for line in text.splitlines()]
        assert commands[0] != ["undo"] and commands[-1] == ["quit"]
        for at, command in enumerate(commands):
            assert command[0] != "remove" or ["add", command[1]] in [c[:2] for c in commands[:at]]


def test_no_input_starts_with_a_space():
    texts = variety(inputs_of("free_text"))
    assert any("\n " in text for text in texts)
    assert not any(text.startswith(" ") for text in texts)


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("graph", "2 1\n1 2 5 \r\n 1  2\n\n", "None"),
        ("graph", "2 1\n1 3 5\n1 2\n", "line 2, v: 3 is not from 1 to 2"),
        ("graph", "2 1\n1 1 5\n1 2\n", "line 2, roads: the condition u != v does not hold"),
        ("graph", "3 2\n1 2 5\n2 1 5\n1 2\n", "line 3, roads: this repeats an earlier one"),
        ("graph", "2 1\n1 2\n1 2\n", "line 2, cost: a value is missing"),
        ("graph", "2 1\n1 2 5 6\n1 2\n", "line 2, roads: '6' is left over at the line's end"),
        ("graph", "2 1\n", "line 2, roads: the input ends too early"),
        ("graph", "1 0\n1 1\n1 1\n", "line 3: the input should have ended before this line"),
        ("graph", "1 ٠\n1 1\n", "line 1, m: '٠' is not a whole number"),
        ("sentinel", "4\n", "line 2, numbers: '0' should come here, to end the list"),
        ("menu", "add pen 0\nquit\n", "line 1, amount: 0 is not from 1 to 500"),
        ("menu", "ad\nquit\n", "line 1, op: 'ad' is not one of add, remove, note, list"),
        ("ranking", "1\nAna 7,5\n", "line 2, mark: '7,5' is not a number such as 0.5"),
        ("ranking", "1\nAna 7.125\n", "line 2, mark: 7.125 should have from 0 to 2 decimal places"),
        ("ranking", "1\nR2 7\n", "line 2, name: the character '2' is not allowed"),
        ("optional", "right triangle\n4 3 5\n", "line 2, sides: this is out of order"),
        ("separators", "Bo;7:05\n\n1\n", "line 1, h: 7 should have 2 digits"),
        ("maze", "1 2\n.\nstop\n", "line 2, grid: '.' should have from 2 to 2 characters"),
    ],
)
def test_the_validator_names_the_line_and_field(name, text, problem):
    assert str(inputs_of(name).problem(text)) == problem


@pytest.mark.parametrize(
    "shape",
    [
        lambda xs: max(xs) < 0,
        lambda xs: len(set(xs)) == 1,
        lambda xs: len(set(xs)) == len(xs) and xs == sorted(xs),
        lambda xs: len(set(xs)) == len(xs) and xs == sorted(xs, reverse=True),
        lambda xs: xs.count(max(xs)) == 2,
        lambda xs: len(set(xs[:-1])) == 1 and xs[-1] != xs[0],
        lambda xs: 0 in xs,
        lambda xs: 1000 in xs,
        lambda xs: 617 in xs,
        lambda xs: 618 in xs,
    ],
)
def test_the_shapes_that_break_programs_are_common(described, shape):
    inputs, rng = described(LIST), random.Random(0)
    lists = [numbers(inputs.sample(rng, size=12, constants=[617]))[1] for _ in range(3000)]
    assert sum(shape(xs) for xs in lists if len(xs) >= 5) >= 9


def test_words_include_near_misses_of_the_choices(described):
    inputs = described(
        "input: [x: {either: [{choice: [yes, no]}, {word: [1, 9], chars: letters}]}]"
    )
    rng = random.Random(0)
    assert {"YES", "No", "ye", "yesno", "nono"} <= {inputs.sample(rng)[:-1] for _ in range(3000)}


def test_boundaries_reach_each_end(described):
    found = {
        name: numbers(text) for name, text in described(LIST).boundaries(random.Random(0)).items()
    }
    assert found["the smallest input"] == [[1], [0]]
    orders = {tuple(map(sorted(xs).index, xs)) for _, xs in found.values() if len(xs) == 3}
    assert len(orders) == 13
    assert found["highest n"][0] == [100]
    assert -1000 in found["lowest xs"][1] and 1000 in found["highest xs"][1]


@pytest.mark.parametrize(
    "description",
    [
        "[n: {int: [1, 10^9]}, xs: {repeat: n, int: [0, 9]}]",
        "[xs: {repeat: [1, 10^5], text: [1, 10^6]}]",
    ],
)
def test_a_huge_description_gives_inputs_of_a_usable_size(described, description):
    largest = described(f"input: {description}").full(random.Random(0), Shape.EVEN)
    assert 10_000 < len(largest) < 2_000_000


def test_each_shape_has_the_full_size(described):
    inputs = described(LIST)
    drawn = {shape: numbers(inputs.full(random.Random(0), shape))[1] for shape in list(Shape)[2:]}
    assert set(map(len, drawn.values())) == {100}
    assert len(set(drawn[Shape.EVEN])) > 90
    assert drawn[Shape.DESCENDING] == sorted(drawn[Shape.EVEN], reverse=True)
    assert (set(drawn[Shape.LOWEST]), set(drawn[Shape.HIGHEST])) == ({-1000}, {1000})


def test_two_inputs_join_under_one_count(described):
    inputs, rng = described(LIST), random.Random(0)
    assert inputs.joined("2\n1 2\n", "1\n7\n", rng, inside=False) == "3\n1 2 7\n"
    assert inputs.joined("2\n1 2\n", "1\n7\n", rng, inside=True) == "3\n1 7 2\n"


def test_a_word_that_grows_takes_its_length_along(described):
    inputs = described("input: [{n: {int: [1, 9]}, s: {word: n}}]")
    assert inputs.joined("2 ab\n", "1 c\n", random.Random(0), inside=False) == "3 abc\n"


def test_variations_move_one_number_at_a_time(described):
    inputs, rng = described("input: [xs: {count: 2, int: [1, 500]}]"), random.Random(0)
    near = {"4 250\n", "2 250\n", "3 251\n", "3 249\n", "250 3\n"}
    assert set(inputs.variations("3 250\n", rng, ())) == near
    assert {"100 250\n", "3 100\n", "3 200\n", "3 300\n"} < set(
        inputs.variations("3 250\n", rng, [100])
    )


def test_shrinking_drops_rows_and_columns_and_simplifies_values(described):
    inputs = described(
        "input: [{r: {int: [1, 9]}, c: {int: [1, 9]}}, m: {repeat: r, count: c, int: [0, 999]}]"
    )
    start = "3 4\n5 17 80 2\n9 41 733 6\n1 12 30 8\n"

    def still(texts):
        return [max(map(max, numbers(text)[1:])) >= 700 for text in texts]

    assert shrink(inputs, start, still) == "1 1\n700\n"


def test_shrinking_keeps_values_equal_and_stays_within_its_budget(described):
    asked = []

    def still(texts):
        asked.extend(texts)
        return [len(set(xs)) < len(xs) and 0 not in xs for _, xs in map(numbers, texts)]

    assert shrink(described(LIST), "5\n-817 4 99 -817 3\n", still) == "2\n1 1\n"
    asked.clear()
    shrink(described(LIST), "5\n-817 4 99 -817 3\n", still, budget=5)
    assert len(asked) == 5


def test_an_unreachable_edge_is_an_error(described, monkeypatch):
    monkeypatch.setattr("grader.spec.edge_search.SEARCH_WORK", 100_000)
    inputs = described(LIST + "\nedges: {never: n > 100}")
    with pytest.raises(GraderError, match=r"task\.yaml:2: .*'never'"):
        inputs.find_edge("never", random.Random(0))


def test_an_impossible_description_is_an_error(described):
    inputs = described("input:\n- xs: {count: 5, int: [1, 4], distinct: true}")
    with pytest.raises(GraderError, match=r"task\.yaml:2: xs ran out of different values"):
        inputs.sample(random.Random(0))


def test_examples_are_the_way_into_a_rare_condition(described):
    inputs = described("""
        input: [xs: {count: 9, int: [1, 10^6]}, where: sum(xs) == 7654321]
        examples: [1000000 1000000 1000000 1000000 1000000 1000000 1000000 654000 321]
    """)
    rng = random.Random(0)
    lists = {tuple(numbers(inputs.sample(rng))[0]) for _ in range(5)}
    assert len(lists) > 1 and set(map(sum, lists)) == {7654321}


def test_the_strategy_shrinks(described):
    smallest = find(described(LIST).strategy(), lambda text: text.count(" ") >= 2)
    assert numbers(smallest)[0] == [3]


@pytest.mark.parametrize(
    "description",
    [
        "[xs: {count: 6, int: [1, 6], distinct: true}]",
        "[a: {int: [0, 99]}, b: {int: [0, 99]}, where: a > b > 0]",
    ],
)
def test_the_strategy_meets_conditions_that_all_zeros_break(described, description):
    inputs, drawn = described(f"input: {description}"), set()

    @settings(max_examples=40)
    @given(inputs.strategy())
    def draw(text):
        drawn.add(text)

    draw()
    assert len(drawn) > 5
    assert not any(map(inputs.problem, drawn))


@pytest.mark.parametrize("text", ["2\n1  2\n", "2\n1 2\n\n", "2\n1 +2\n", "2\n1 2"])
def test_the_validator_forgives_spacing(described, text):
    assert described(LIST).problem(text) is None


def test_a_form_is_offered_only_for_a_fixed_shape(described):
    inputs = described(
        "input: [{a: {decimal: [0.5, 1e2], label: Size}, b: {int: [0, a]}}, c: {choice: [x, y]}]"
    )
    assert inputs.form().fields == [
        [FormField("a", "Size", "decimal", "0.5", "100"), FormField("b", "b", "int", "0", None)],
        [FormField("c", "c", "choice", choices=("x", "y"))],
    ]
    assert described(LIST).form() is inputs_of("optional").form() is None


def test_inputs_depend_on_the_seed_alone():
    code = """if True:
        import pathlib, random, sys
        from grader.spec.inputs import inputs_for
        from grader.spec.load import load_spec
        for path in map(pathlib.Path, sys.argv[1:]):
            inputs, rng = inputs_for(load_spec(path), path), random.Random(1)
            print(ascii([inputs.neighbour(inputs.sample(rng, size=6), rng) for _ in range(40)]))
    """
    command = [sys.executable, "-c", code, *FILES]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second and len(first.splitlines()) == len(FILES)
