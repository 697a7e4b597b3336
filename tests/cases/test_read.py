import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader import GraderError, read_cases
from grader.cases import read
from grader.cases.case import Case, Evaluator, Reduction
from grader.cases.lint import lint
from grader.cases.message import filled_fail_message
from grader.cases.read import parse_cases, select_variation, variations_of

CLEAN = "case=três\nfail message=não\ninput=1\n2\noutput=é 3\ncase=b\noutput=4\n"
VARIED = "case=all\noutput=1\ncase=a\nvariation= Red\noutput=2\ncase=b\nvariation=blue\noutput=3\n"
both = pytest.mark.parametrize("evaluator", Evaluator)


def parse(text, evaluator=Evaluator.BIOTES):
    data = text.encode() if isinstance(text, str) else text
    return parse_cases(data, source="x.cases", evaluator=evaluator)


def giotes(text):
    return parse(text, Evaluator.GIOTES)


@both
def test_every_shared_tag(evaluator):
    text = (
        "Case = sum \nVariation = A\nGrade reduction = 25%\nFail message = Try again\n"
        "Program to run = /bin/sh\nProgram arguments = -c 'echo \"hi\"' x\n"
        "Expected exit code = 3\nInput =1\n\n# 2\nOutput =3"
    )
    arguments = ("-c", 'echo "hi"', "x")
    assert parse(text, evaluator) == (
        Case(
            "sum",
            "1\n\n# 2\n",
            ("3",),
            Reduction(25, True),
            "Try again",
            "A",
            "/bin/sh",
            arguments,
            3,
        ),
    )


@pytest.mark.parametrize(
    ("value", "reduction"),
    [("100%o", (100, False)), ("2,5", (2, False)), ("abc", (0, False)), ("-.5e1 %", (-5, True))],
)
def test_a_reduction_is_its_leading_number(value, reduction):
    assert parse(f"case=\ngrade reduction={value}\n")[0].reduction == Reduction(*reduction)


def test_biotes_sees_only_the_letters_of_a_tag():
    cases = parse("#### case=a\n1. input=5\nGrade_Reduction=2\n# case=b\nnoise\nx=1\n")
    assert cases == (Case("a", "5\n", (), Reduction(2, False)), Case("b", "", ()))


def test_biotes_takes_most_tags_inside_a_value_for_data():
    (case,) = parse("case=a\ninput= 1\ninput=2\noutput=3\nfail message=m\n\ninput=4\n")
    assert case == Case("a", " 1\ninput=2\n4\n", ("3\nfail message=m\n",))


def test_biotes_before_the_first_case():
    assert [case.name for case in parse("output=1\ncase=a\n")] == ["", "a"]
    assert [case.fail_message for case in parse("fail message=m\ncase=a\ncase=b\n")] == ["m", None]


def test_biotes_markers_last_for_the_file():
    text = "inputend=$\noutputend=%\ncase=a\ninput=1\ncase=2$ gone\noutput=3%\ncase=b\ninput=4$\n"
    assert parse(text) == (Case("a", "1\ncase=2", ("3",)), Case("b", "4", ()))


def test_giotes_defaults_reach_every_case():
    first, second = giotes("time limit=1.5\noutput=0\ncase=a\ntime limit=0\noutput=1\ncase=b\n")
    assert (first.outputs, first.time_limit) == (("0\n", "1\n"), 1.5)
    assert (second.outputs, second.time_limit) == (("0\n",), 1.5)


def test_giotes_values():
    (case,) = giotes("# note\ncase=a\ninput=0\ninput=  1\n#### case=b\npass message=x\ny\n")
    assert case == Case("a", " 1\n#### case=b\n", ("",))


def test_giotes_marker_serves_one_value():
    (case,) = giotes("case=a\nmultiline end=END\ninput=1\noutput=2\nEND\noutput=3\nEND\n")
    assert (case.input, case.outputs) == ("1\noutput=2\n\n", ("3\nEND",))


def test_giotes_exit_codes_and_arguments():
    text = "expected exit code=-1\ncase=a\nexpected exit code=0\nprogram arguments=a\\ b '' 'c\\'d'"
    (case,) = giotes(text)
    assert (case.exit_code, case.needs_output_and_exit_code) == (0, True)
    assert case.arguments == ("a b", "c'd")


def test_giotes_placeholders_are_filled_once():
    (case,) = giotes("case=a\ninput=1\n2\nfail message=<<<input_inline>>>\n<<<program_output>>>\n")
    assert filled_fail_message(case, "<<<input>>>\n", 0) == "1↵2↵\n<<<input>>>"


@pytest.mark.parametrize("line", ["stray", "# a=b", "gradereduction=1"])
def test_what_is_fatal_to_giotes_names_its_line(line):
    with pytest.raises(GraderError, match=r"x\.cases:2: GIOTES knows no tag"):
        giotes(f"case=a\n{line}\n")


@both
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_change_nothing(evaluator, line_end):
    assert parse(CLEAN.replace("\n", line_end), evaluator) == parse(CLEAN, evaluator)


def test_a_byte_order_mark_is_harmless_or_named():
    assert parse("\ufeff" + CLEAN) == parse(CLEAN)
    with pytest.raises(GraderError, match="BOM"):
        giotes("\ufeff" + CLEAN)


@both
@pytest.mark.parametrize(("encoding", "cause"), [("latin-1", "Latin-1"), ("utf-16", "UTF-16")])
def test_another_encoding_is_named(evaluator, encoding, cause):
    with pytest.raises(GraderError, match=rf"x\.cases:1: .*{cause}.*UTF-8"):
        parse(CLEAN.encode(encoding), evaluator)


def test_latin_1_in_a_name_alone_does_not_stop_grading():
    assert parse("case=três\noutput=3\n".encode("latin-1")) == (Case("tr\ufffds", "", ("3",)),)


@both
@pytest.mark.parametrize("text", ["", "# nothing\n"])
def test_a_suite_without_cases_is_an_error(evaluator, text):
    with pytest.raises(GraderError, match="no cases"):
        parse(text, evaluator)


@pytest.mark.parametrize(("value", "cause"), [("/usr/bin", "flag"), ("/(/", "not closed")])
def test_a_pattern_that_would_stop_vpl_is_an_error(value, cause):
    with pytest.raises(GraderError, match=rf"x\.cases:2: in case 'b'.*{cause}"):
        parse(f"case=a\ncase=b\noutput={value}\n")


def test_an_oversized_file_is_refused():
    with pytest.raises(GraderError, match="64 MiB"):
        parse(b"\n" * (read.MOST_BYTES + 1))


def test_default_outputs_cannot_multiply_a_small_file():
    with pytest.raises(GraderError, match="before the first case"):
        giotes("output=\n" * 5000 + "case=\n" * 5000)


def test_variations():
    cases = parse(VARIED)
    assert variations_of(cases) == ("Red", "blue")
    assert [case.name for case in select_variation(cases, " RED")] == ["all", "a"]
    assert select_variation(cases[:1], "any") == cases[:1]


@pytest.mark.parametrize("variation", [None, "", "-", "green"])
def test_a_suite_with_variations_needs_one_of_them(variation):
    with pytest.raises(GraderError, match="Red, blue"):
        select_variation(parse(VARIED), variation)


def test_read_cases_gives_what_vpl_would_run(tmp_path):
    (path := tmp_path / "x.cases").write_text(VARIED)
    assert [case.name for case in read_cases(str(path))] == ["all"]
    assert [case.name for case in read_cases(path, variation="Blue")] == ["all", "b"]


FRAGMENTS = 'case= input= output= inputend= variation= / ( \\ " 1 - é'.split()


@both
@given(st.lists(st.sampled_from([*FRAGMENTS, "multiline end=", "\n", "\n", "\r", "\udce9"])))
def test_any_file_gives_cases_or_a_message_with_its_name(evaluator, fragments):
    data = "".join(fragments).encode(errors="surrogateescape")
    try:
        cases = parse(data, evaluator)
        findings = lint(data, source="x.cases", evaluator=evaluator)
    except GraderError as error:
        assert str(error).startswith("x.cases")
    else:
        assert all(item.line > 0 for item in (*cases, *findings))
