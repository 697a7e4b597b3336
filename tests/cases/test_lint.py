import pytest

from grader.cases.case import Case
from grader.cases.lint import Concern, lint
from grader.cases.matching.expected import strict_outputs
from grader.cases.write import write_cases

LOOSE, DIFFERENT, MISREAD = Concern.LOOSE, Concern.DIFFERENT, Concern.MISREAD


@pytest.mark.parametrize(
    ("body", "concern", "words"),
    [
        ("output=Total: -3", LOOSE, "a number's sign"),
        ("output=a\n***\nb", LOOSE, "the whole line '***'"),
        ("output=12345.67", LOOSE, "a wrong last digit"),
        ("output=---", LOOSE, "passes any output"),
        ("output=/a*/", LOOSE, "passes any output"),
        ("output=/^1.5$/", LOOSE, "what stands at a '.'"),
        ("output=/15/", LOOSE, "text before it"),
        ('expected exit code=0\noutput="a"', LOOSE, "Exit code 0 alone"),
        ('input= 1\noutput="a"', DIFFERENT, "its input"),
        ('time limit=1\noutput="a"', DIFFERENT, "its time limit"),
        (r"output=/a\nb/", DIFFERENT, "GIOTES rewrites"),
        ('output="a"\n#### case=b\noutput="b"', DIFFERENT, "BIOTES finds 2 cases"),
        ('weight=1\noutput="a"', DIFFERENT, "would run no case"),
        ('output="a"\n# case=b', MISREAD, "does not comment it out"),
        ("output=1\nfail message=m", MISREAD, "is part of its output"),
        ('grade reduction=2,5\noutput="a"', MISREAD, "leading digits"),
        ("input=1", MISREAD, "no 'output='"),
    ],
)
def test_findings(body, concern, words):
    findings = lint(f"case=a\n{body}\n".encode(), source="x.cases")
    assert [found.concern for found in findings if words in found.message] == [concern]


def test_a_finding_says_where_and_claims_only_what_is_so():
    (finding,) = lint(b'case=a\noutput="1"\ncase=b\noutput=-7\n', source="x.cases")
    assert (finding.line, finding.case) == (3, "b")
    assert "sign" not in finding.message


@pytest.mark.parametrize("ending", [False, True])
def test_a_generated_suite_is_clean(ending):
    outputs = strict_outputs("Total: -3.50\n---\ncase = 1\n", ending=ending)
    assert lint(write_cases([Case("a", "1\n", outputs, fail_message="m")]), source="x") == ()
