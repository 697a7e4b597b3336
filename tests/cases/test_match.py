import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from grader import GraderError, matches
from grader.cases.case import Evaluator
from grader.cases.matching.expected import readable, strict_outputs
from grader.cases.matching.kind import Kind, kind_of, pattern_and_flags
from grader.cases.matching.regex import Regex
from grader.cases.matching.strict import recognise, tidy


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (Kind.EXACT, ['""', ' *"a" ']),
        (Kind.REGEX, ["/a/", "//i", "/usr/bin"]),
        (Kind.NUMBERS, ["", "*", "1 * -2.5e3", "-", "3e"]),
        (Kind.TEXT, ['"', '*""', "//", "1,5", ".", "1.2.3"]),
    ],
)
def test_kinds(kind, values):
    assert {kind_of(value) for value in values} == {kind}


@pytest.mark.parametrize("evaluator", Evaluator)
@pytest.mark.parametrize(
    ("expected", "passing", "failing"),
    [
        ('"a b"', ["a b", "a b\r\n"], ["a b\n\n", "a b ", "A b"]),
        ('""', [""], ["\n"]),
        ('*"b"', ["ab\n"], ["ba"]),
        ("42", ["x=042;", "+42"], ["42.0", "42.", "42 1", "-42", ""]),
        ("1.0 0.0", ["1 0", "1.00009 -0.00009"], ["1.0002 0", "1 0.0002", "1"]),
        ("* 2 3", ["1 2 3", "9 " * 500 + "2 3" + " end" * 500], ["2 3 4", "3", "12 3"]),
        ("9223372036854775807", ["9" * 5000], ["-" + "9" * 5000]),
        ("", ["no numbers", "3-4 1.2.3"], ["0"]),
        ("Total: -3", ["the TOTAL = 3!"], ["total 3 more", "subtotal 3", "3"]),
        ("é", ["É é", "é" + "." * 500], ["É", "¿é", "a" * 500 + "é"]),
        ("---", ["", "anything"], []),
        ("/^ok$/", ["ok", "ok\0x"], ["ok\n", "x\nok"]),
        ("/^ok$/m", ["x\nok\n"], ["nok"]),
        ("/a$\n^b/", ["a\nb"], ["ab"]),
        ("/a.b[^c]/", ["a\nb\n"], ["a\nbc"]),
        ("/a.b/m", ["a b"], ["a\nb"]),
        ("/[a-c]É/i", ["BÉ"], ["bé"]),
        (r"/\d/", ["d"], ["1"]),
        (r"/\d/i", [], ["d", "D"]),
        (r"/^[]\-]+$/", ["]\\-"], ["a"]),
        (r"/\<[[:digit:]]{2,3}\>/", ["a 123."], ["1234", "a12", "1"]),
        ("/^(a|bc){,2})$/", [")", "bca)"], ["aaa)"]),
        (r"/^(a*)b\1$/", ["b", "aabaa"], ["aaba"]),
        (r"/(a)\1$/", ["aa"], ["aa\n"]),
    ],
)
def test_verdicts(evaluator, expected, passing, failing):
    accepted = [text for text in passing + failing if matches(expected, text, evaluator=evaluator)]
    assert accepted == passing


@pytest.mark.parametrize(
    ("expected", "printed"), [("1 2", "1 - 2"), (r"/a\nb/", "a\nb"), (r"/^a\\.$/", "a.")]
)
def test_what_only_giotes_passes(expected, printed):
    assert not matches(expected, printed)
    assert matches(expected, printed, evaluator=Evaluator.GIOTES)


@pytest.mark.parametrize(
    "pattern",
    ["*a", "^*", "(a", "a{", "a{2,1}", "a{40000}", "[a", "[b-a]", "[[:x:]]", r"(a)|\1", "a\\"],
)
def test_patterns_that_glibc_refuses(pattern):
    with pytest.raises(GraderError, match="is invalid"):
        matches(f"/{pattern}/", "a")


@pytest.mark.parametrize(
    ("pattern", "printed"),
    [
        ("^(a+)+$", "a" * 200_000 + "!"),
        ("(a|aa)*[bc]", "a" * 200_000),
        ("(.*){50}[xy]", "a" * 200_000),
        ("(a{1,100}){1,100}[bc]", "a" * 60),
        ("((a{1000}){1000}){1000}", "a" * 200_000),
        ("[01]*1[01]{30}[xy]", format(7**10_000, "b")),
        (r"^(a*)*\1$", "a" * 40 + "!"),
        (r"(a*)*(a*)*\1\2[bc]", "a" * 100_000),
    ],
    ids=lambda text: text[:20],
)
def test_patterns_that_make_other_engines_hang(pattern, printed):
    assert not matches(f"/{pattern}/", printed)


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        (r"^(a*)(a*)(a*)(a*)\1\2\3\4$", "too long"),
        ("(((a*){999}){999}){999}", "too large"),
        ("(" * 5000 + ")" * 5000, "nests"),
        ("a" + "*" * 5000, "nests"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_too_costly_is_an_error_and_never_a_verdict(pattern, cause):
    with pytest.raises(GraderError, match=cause):
        matches(f"/{pattern}/", "a" * 301)


PIECES = [*'a1A.,-[]\\()*+?{}|^$/"n \n\n\t=é', "case=", "x{0}", " *\n"]
texts = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@given(texts, texts, st.booleans(), st.sampled_from(Evaluator))
def test_strict_outputs_compare_line_by_line(text, other, ending, evaluator):
    values = strict_outputs(text, ending=ending)
    assert matches(values[-1], text.replace("\n", "  \r\n") + " \n\n", evaluator=evaluator)
    assert {readable(value) for value in values} == {tidy(text)}
    if not ending:
        assert any(matches(value, other) for value in values) == (tidy(other) == tidy(text))


@given(texts, texts, texts, st.booleans())
@example("\na", "", "", False)  # Spaces on an empty first line.
def test_the_shortcut_for_strict_lines_agrees_with_the_engine(text, before, after, ending):
    pattern = pattern_and_flags(strict_outputs(text, ending=ending)[-1])[0]
    engine = Regex(pattern.encode(), ignore_case=False, multiline=False)
    for printed in (before[:2] + text, text + after[:1], text.replace("\n", " \n"), before):
        assert recognise(pattern).search(printed.encode()) == engine.search(printed.encode())


@pytest.mark.parametrize(
    ("answer", "passing", "failing"),
    [
        ("5", ["n? 5", "n:5", "Wait...5", "7\n5"], ["15", "-5", "0.5", "5 more"]),
        ("valid", ["Word: valid"], ["invalid", "Invalid"]),
        ("PAR", ["Type a numberPAR"], ["IMPAR"]),
    ],
)
def test_a_prompt_may_come_first_but_not_change_the_answer(answer, passing, failing):
    values = strict_outputs(answer, ending=True)
    accepted = [text for text in passing + failing if any(matches(v, text) for v in values)]
    assert accepted == passing


def test_a_large_generated_answer_needs_no_engine():
    text = "".join(f"{n}. (x)\n" for n in range(25_000))
    pattern = strict_outputs(text)[-1]
    assert matches(pattern, text.replace("\n", " \n"))
    assert not matches(pattern, text.replace("777.", "778."))
