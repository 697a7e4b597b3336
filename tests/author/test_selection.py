"""The parts of search and selection, each alone and with no program run."""

import re
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.author.fairness.answer import Answer
from grader.author.fairness.form import OutputForm
from grader.author.fairness.numbers import fixed_range
from grader.author.mutants.edit import Topic
from grader.author.mutants.runner import Difference, Mutant, MutantRunner
from grader.author.search.coverage import Coverage
from grader.author.search.kinds import kinds_of
from grader.author.search.matrix import KillMatrix, members
from grader.author.select.balance import balanced_weights, most_alike
from grader.author.select.cover import set_cover
from grader.cases.case import Input
from grader.cases.matching.match import matches
from grader.cases.matching.regex import Regex

QUICK = settings(max_examples=60, derandomize=True, deadline=None)
INPUTS = [Input(f"{number}\n") for number in range(10)]


class Thresholds(MutantRunner):
    """Each mutant differs from its threshold on."""

    def __init__(self, *thresholds):
        self.mutants = [Mutant(Topic.BOUNDARIES, str(each)) for each in thresholds]

    def differences(self, indices, inputs, *, most, work):
        thresholds = [int(self.mutants[index].description) for index in indices]
        return [
            [Difference(at, "?") for at, each in enumerate(inputs) if int(each.stdin) >= low][:most]
            for low in thresholds
        ]


def rejecting(usable=INPUTS):
    return lambda inputs: {each: lambda printed: False for each in inputs if each in usable}


def test_the_matrix_numbers_the_mutants_of_all_its_runners():
    matrix = KillMatrix([Thresholds(3, 99), Thresholds(8)], rejecting())
    matrix.run(matrix.everyone, INPUTS, most=2)
    assert list(members(matrix.killable)) == [0, 2]
    assert (matrix.killers(0), matrix.killers(2)) == (INPUTS[3:5], INPUTS[8:])


def test_an_unfair_input_kills_nothing_and_the_search_goes_past_it():
    matrix = KillMatrix([Thresholds(3)], rejecting(INPUTS[6:7]))
    matrix.run(matrix.everyone, INPUTS)
    assert matrix.killers(0) == [INPUTS[6]]


@QUICK
@given(st.lists(st.integers(0, 255), max_size=8), st.integers(0, 255))
def test_a_cover_kills_all_that_it_can_and_has_nothing_spare(masks, targets):
    def killed(keys):
        return {index for key in keys for index in members(masks[key] & targets)}

    cover = set_cover(dict(enumerate(masks)), targets, lambda _, mask: (mask.bit_count(),))
    assert killed(cover) == killed(range(len(masks)))
    assert all(killed(set(cover) - {key}) != killed(cover) for key in cover)


def test_coverage_prefers_a_new_pair_of_traits_and_counts_goals_once():
    a, b, c, d = INPUTS[:4]
    traits = {a: {"x", "y"}, b: {"x", "y"}, c: {"x", "z"}, d: {"y", "z"}}
    coverage = Coverage(traits, {a: {"goal"}, b: {"goal"}}, {})
    assert coverage.new_goals(b) == 1
    after = coverage.after([a])
    assert (after.new_goals(b), after.gain(b)) == (0, 0)
    assert after.gain(c) > 0


def test_answers_of_one_wording_are_of_one_kind():
    printed = [*(f"root {number}" for number in range(20)), "no roots"]
    kinds = kinds_of([Answer(Input(text), readings=(text,)) for text in printed])
    assert sorted(Counter(kinds.values()).values()) == [1, 20]


@pytest.mark.parametrize(("answers", "most"), [(1, 20), (2, 12), (3, 7), (50, 7)])
def test_one_answer_has_a_limited_number_of_cases(answers, most):
    assert most_alike(answers, 20) == most


@QUICK
@given(st.lists(st.sampled_from("aaaabbcd"), min_size=2, max_size=20))
def test_weights_hold_each_answer_to_its_share(printed):
    answers = len(set(printed))
    weights = balanced_weights(printed, answers)
    totals = Counter()
    for text, weight in zip(printed, weights, strict=True):
        totals[text] += weight
    share = {1: 1, 2: 0.6}.get(answers, 0.35)
    assert max(totals.values()) <= share * sum(weights) + 1e-6
    assert min(weights) == 1 or max(Counter(printed).values()) > share * len(printed)


@QUICK
@given(st.integers(-(10**7), 10**7), st.integers(2, 300), st.integers(-2000, 2000))
def test_a_range_accepts_the_numbers_in_it_and_few_others(units, error, offset):
    def spelt(number):
        return f"{Decimal(number).scaleb(-6):f}"

    number = fixed_range([spelt(units), spelt(units + error)])
    is_accepted = matches(f"/^{number.pattern}$/", spelt(units + offset))
    assert is_accepted == number.accepts(spelt(units + offset))
    assert is_accepted if abs(offset) <= 2 * error else not is_accepted or abs(offset) < 4 * error


TABLES = st.text("12-.a:é( \t\n", min_size=1, max_size=10).map(str.strip).filter(bool)


@QUICK
@given(TABLES, TABLES, st.booleans(), st.booleans(), st.data())
def test_any_spacing_means_here_what_it_means_to_vpl(text, other, spacing, blank_start, data):
    (pattern,) = OutputForm(spacing=spacing, blank_start=blank_start).patterns(text)
    padded = re.sub(r"[ \t]+|^|$", lambda _: " " * data.draw(st.integers(1, 3)), text, flags=re.M)
    engine = Regex(pattern[1:-1].encode(), ignore_case=False, multiline=False)
    assert matches(pattern, padded if spacing else text)
    assert matches(pattern, f" \n\n{text}") == blank_start
    for printed in (text, padded, other, text.replace(" ", ""), f"\n {text}", f"{other}\n{text}"):
        assert matches(pattern, printed) == engine.search(printed.encode())
