from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader import GraderError
from grader.cases.case import Case, Evaluator, Reduction
from grader.cases.matching.expected import strict_outputs
from grader.cases.read import parse_cases
from grader.cases.write import why_not_portable, write_cases

PLAIN = Case("a", "1\n", ("2",))
PIECES = [*"aaa11é=#'\"/\\- ", "\n", "\r", "\ncase=", "\nTime limit =", "\n# input="]
texts = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
rare_texts = st.one_of(st.just(""), st.just("x"), texts)
cases = st.builds(
    Case,
    name=rare_texts,
    input=texts.map(lambda text: text and text + "\n"),
    outputs=st.lists(texts, min_size=1, max_size=2).map(tuple),
    reduction=st.none() | st.builds(Reduction, st.floats(), st.booleans()),
    fail_message=rare_texts.map(lambda text: text or None),
    variation=rare_texts,
    arguments=st.lists(texts, max_size=2).map(tuple),
    exit_code=st.none() | st.integers(-1, 255),
)


def read(data, evaluator):
    return parse_cases(data, source="x.cases", evaluator=evaluator)


@settings(max_examples=400)
@given(cases)
def test_what_is_written_reads_back_the_same_or_is_refused(case):
    if reason := why_not_portable(case):
        with pytest.raises(GraderError) as refusal:
            write_cases([case])
        assert reason in str(refusal.value)
        return
    suite = (case, PLAIN, case)
    data = write_cases(suite)
    assert read(data, Evaluator.BIOTES) == suite
    assert [*map(Case.trimmed, read(data, Evaluator.GIOTES))] == [*map(Case.trimmed, suite)]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.booleans())
def test_any_answer_can_be_written_strictly(text, ending):
    assert why_not_portable(replace(PLAIN, outputs=strict_outputs(text, ending=ending))) is None


def test_the_portable_form():
    case = Case(
        "a", "1\n2\n", ("3", "4"), Reduction(5, True), "Hidden", "B", arguments=("x y", "z")
    )
    assert write_cases([case]).decode() == (
        'case=a\nvariation=B\ngrade reduction=5%\nprogram arguments="x y" z\n'
        "fail message=Hidden\ninput=1\n2\noutput=3\noutput=4\n"
    )


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"input": " 1\n"}, "begins with a space"),
        ({"input": "1"}, "does not end with a line break"),
        ({"input": "1\n# Output = 2\n"}, "looks like a tag"),
        ({"outputs": ("1\nvariation=2",)}, "looks like a tag"),
        ({"outputs": ()}, "no expected output"),
        ({"outputs": (r"/a\nb/",)}, "GIOTES rewrites"),
        ({"outputs": ("1 - 2",)}, "sign without digits"),
        ({"outputs": ("\udce9",)}, "only UTF-8"),
        ({"name": "a\nb"}, "one line"),
        ({"time_limit": 1.0}, "only GIOTES"),
        ({"arguments": ("",)}, "is empty"),
    ],
)
def test_a_refusal_gives_the_reason(change, reason):
    assert reason in why_not_portable(replace(PLAIN, **change))
