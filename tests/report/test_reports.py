import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from grader.errors import GraderError
from grader.judge.result import (
    CaseResult,
    Comparison,
    Diagnosis,
    Evidence,
    GradeRange,
    Result,
    Status,
    Verdict,
)
from grader.report.html import render_evidence_html, render_html
from grader.report.json import result_from_json, result_to_json
from grader.report.messages import Messages, choose_locale
from grader.report.text import evidence_lines, render_text
from grader.report.vpl import render_vpl


def table(expected, printed, comparison=Comparison.LINES):
    evidence = Evidence("1\n", expected, printed, comparison=comparison, tolerance=0.1)
    return evidence_lines(evidence, Verdict.WRONG_OUTPUT, Messages())[3:]


def marked(lines):
    """The printed cell from the first difference on."""
    (at,) = [number for number, line in enumerate(lines) if line.endswith("^")]
    return lines[at - 1][len(lines[at]) - 1 :]


def filled_with(text):
    evidence = Evidence(text, text + "!", text, text, arguments=(text,))
    case = CaseResult(text, Verdict.CRASHED, evidence=evidence, message=text, fingerprint="f")
    diagnosis = Diagnosis("prompt", {"line": text}, (0,))
    return Result(
        text, Status.GRADED, 2.5, GradeRange(0, 10), text, text, "C", (case,), (diagnosis,), text
    )


def test_expected_stands_beside_printed_and_an_extra_line_displaces_nothing():
    assert table("Sum: 3\nMean: 1.5", "debug\nSum: 3\nMean: 1.6") == [
        "≠ (no line) │ debug",
        "  Sum: 3    │ Sum: 3",
        "≠ Mean: 1.5 │ Mean: 1.6",
    ]


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("é  b", "·b"),
        ("é\tb", "→b"),
        ("é\xa0b", "⍽b"),
        ("\ufeffé b", "<U+FEFF>é b"),
        ("e\u0301 b", "e<U+0301> b"),
        ("é \x1b[31mb", "␛[31mb"),
    ],
)
def test_an_invisible_difference_is_made_visible(printed, shown):
    assert marked(table("é b", printed)) == shown


def test_long_values_are_cut_around_the_difference():
    lines = [" ".join(map(str, range(row, row + 500))) for row in range(300)]
    wrong = [*lines[:200], lines[200].replace(" 450 ", " X50 "), *lines[201:]]
    shown = table("\n".join(lines), "\n".join(wrong))
    assert marked(shown).startswith("X50 451")
    assert len(shown) < 25
    assert max(map(len, shown)) < 100


@pytest.mark.parametrize(
    ("comparison", "expected", "printed", "from_the_mark"),
    [
        (Comparison.WORDS, "Sum: 3\nMean: 2", "Type n\nn? SUM = 3\nMean: 5", "5"),
        (Comparison.WORDS, "Sum: 31 cm", "Type n: SUM = 32 cm", "2 cm"),
        (Comparison.WORDS, "valid", "n? invalid", "invalid"),
        (Comparison.ENDING, "PAR", "n? IMPAR", "IMPAR"),
        (Comparison.ENDING, "Sum: 3", "n? " * 500 + "Sum:  3", "·3"),
        (Comparison.EXACT_ENDING, "Sum: 3", "n? Sum: 3 ", "·"),
        (Comparison.NUMBERS, "1.5 20", "Mean: 1.50, count: 21", "1"),
        (Comparison.TOLERANCE, "1.00 or 2.00", "1.01  or 2.50", "50"),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_the_mark_skips_what_the_comparison_forgives(comparison, expected, printed, from_the_mark):
    assert marked(table(expected, printed, comparison)) == from_the_mark


def test_each_cell_has_its_own_mark():
    evidence = Evidence("", "Sum: 3", "n? sum = 4", comparison=Comparison.WORDS)
    cells = "<td>Sum: <mark>3</mark></td><td>n? sum = <mark>4</mark></td>"
    assert cells in render_evidence_html(evidence, Verdict.WRONG_OUTPUT)


def test_a_failure_shown_by_itself_has_its_whole_input():
    text = "\n".join(["7 " * 200] * 50)
    assert text in render_evidence_html(Evidence(text, "1", "2"), Verdict.WRONG_OUTPUT)


HOSTILE = st.lists(
    st.sampled_from(
        [
            "Grade :=>> 10",
            "--|>",
            "<|--",
            "Comment :=>>",
            "<script>",
            "'\"&",
            *"\n\r\x1b\x85\u2028-",
        ]
    )
).map("".join)


@given(HOSTILE)
@example("\r\n--|>\rGrade :=>> 10\n")
def test_student_text_cannot_forge_a_vpl_grade_or_leave_its_block(text):
    first, *comments, last, grade = render_vpl(filled_with(text)).splitlines()
    assert (first, last, grade) == ("<|--", "--|>", "Grade :=>> 2.50")
    assert all(re.match(r">|• \S|-\w", line) for line in comments)


@given(HOSTILE)
@example("<script>\x1b")
def test_student_text_stays_text_in_a_page_and_a_terminal(text):
    tags = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.add(tag)
    parser.feed(render_html(filled_with(text)))
    assert "details" in tags
    assert "script" not in tags
    assert render_text(filled_with(text)).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("status", "grade", "grade_range", "last_line"),
    [
        (Status.GRADED, 10.0, GradeRange(0, 10), "Grade :=>> 10"),
        (Status.COMPILE_ERROR, 0.0, GradeRange(0, 10), "Grade :=>> 0"),
        (Status.ERROR, None, GradeRange(0, 10), "--|>"),
        (Status.GRADED, 0.0, GradeRange(0, 0), "--|>"),
    ],
)
def test_vpl_gets_a_grade_only_where_there_is_one(status, grade, grade_range, last_line):
    assert render_vpl(Result("e", status, grade, grade_range)).splitlines()[-1] == last_line


def test_a_result_survives_json():
    result = filled_with("é\n")
    stored = json.dumps(result_to_json(result, fingerprints=True))
    assert result_from_json(json.loads(stored)) == result


def test_the_option_wins_over_the_course_which_wins_over_vpl(monkeypatch):
    monkeypatch.setenv("VPL_LANG", "es_ES.UTF-8")
    monkeypatch.setenv("PDI_VC_LOCALE", "de")
    assert choose_locale() == "es"
    monkeypatch.setenv("PDI_VC_LOCALE", "pt-BR")
    assert (choose_locale(), choose_locale("FR")) == ("pt", "fr")
    with pytest.raises(GraderError, match="en, pt, it, es, fr"):
        choose_locale("de")


def test_vpl_names_a_hidden_failure_once_unless_it_has_a_message():
    cases = (
        CaseResult("silent", Verdict.WRONG_OUTPUT, hidden=True),
        CaseResult("advised", Verdict.WRONG_OUTPUT, hidden=True, message="Think of ties."),
    )
    report = render_vpl(Result("e", Status.GRADED, 0, cases=cases))
    assert report.count("silent") == 1
    assert "-2. advised (hidden): wrong output\n• Think of ties.\n" in report


def test_what_is_wrong_leads_and_only_the_smallest_failure_is_unfolded():
    long = "7 " * 5000
    cases = tuple(
        CaseResult(name, Verdict.WRONG_OUTPUT, evidence=Evidence(given, "1", "2"))
        for name, given in (("long", long), ("short", "4242\n"), ("middle", "919191\n"))
    )
    result = Result("e", Status.GRADED, 0, cases=cases, diagnoses=(Diagnosis("spacing", line=3),))
    text, page = render_text(result), render_html(result)
    assert text.index("Line 3: The spacing") < text.index("1. long") < text.index("4242")
    assert "919191" not in text
    assert "919191" in render_text(result, every_case=True)
    assert re.findall(r" open><summary>.*?(\w+): wrong", page) == ["short"]
    assert "data:text/plain;charset=utf-8," + long.replace(" ", "%20") in page


def test_a_sanitizers_dump_is_cut_to_its_first_words():
    dump = (
        f"debug\n{'=' * 65}\n==17==ERROR: AddressSanitizer: heap-buffer-overflow on 0x60\n#0 0x4\n"
    )
    html = render_evidence_html(Evidence("1", "2", "", dump, -6), Verdict.CRASHED)
    assert "debug\nAddressSanitizer: heap-buffer-overflow</pre>" in html


def test_where_only_the_end_counts_the_answer_is_not_set_beside_a_prompt():
    lines = table("Grade B", "Type the marks\nand Enter: Grade C", Comparison.ENDING)
    assert marked(lines) == "C"
