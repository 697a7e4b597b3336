import json

from grader.author.audit import audit
from grader.author.audit.findings import Flaw
from grader.author.audit.report import audit_text
from grader.author.generate import generate
from grader.cli import main

FEE = """
age = int(input())
if age >= 65:
    print(f"Fee: {-age / 8:.2f}")
else:
    print("Fee: 10.00")
"""
AGE = "input:\n  - age: {int: [0, 120]}\n"


def found(report, kind):
    return [finding for finding in report.findings if finding.kind is kind]


def test_it_gives_each_passing_wrong_program_with_its_smallest_input(write_course, runner):
    suite = 'case=young\ninput=20\noutput="Fee: 10.00"\ncase=old\ninput=80\noutput="Fee: -10.00"\n'
    report = audit(write_course(FEE, AGE, others={"casos/ex.cases": suite}), "ex", runner=runner)
    passing = {finding.message: finding.input for finding in found(report, Flaw.PASSES)}
    assert passing["line 2: `age >= 65` becomes `age > 65`"] == "65\n"
    assert not any("`age < 65`" in message or "`age <= 65`" in message for message in passing)
    assert not report.passed
    assert "`age > 65`" in audit_text(report)


def test_a_loose_matcher_lets_more_programs_pass(write_course, runner):
    suite = "case=old\ninput=80\noutput=Fee: -10.00\n"
    report = audit(write_course(FEE, AGE, others={"casos/ex.cases": suite}), "ex", runner=runner)
    assert found(report, Flaw.LOOSE)
    assert any("`-age` becomes `age`" in each.message for each in found(report, Flaw.PASSES))
    (branch,) = found(report, Flaw.BRANCH)
    assert branch.message == "line 2: `age >= 65` is never false"
    assert int(branch.input) < 65


def test_it_names_invalid_wrong_and_unfair_cases(write_course, runner):
    suite = (
        'case=too old\ninput=160\noutput="Fee: -20.00"\n'
        'case=typo\ninput=20\noutput="Fee: 11.00"\n'
        'case=tie\ninput=65\noutput="Fee: -8.12"\n'
    )
    report = audit(write_course(FEE, AGE, others={"casos/ex.cases": suite}), "ex", runner=runner)
    about_cases = [(each.kind, each.case, each.line) for each in report.findings if each.case]
    assert about_cases == [
        (Flaw.INVALID, "too old", 1),
        (Flaw.DISAGREES, "typo", 4),
        (Flaw.UNFAIR, "tie", 7),
    ]


def test_a_generated_suite_has_nothing_to_mend(write_course, runner):
    course = write_course(FEE, AGE)
    generate(course, "ex", runner=runner)
    report = audit(course, "ex", runner=runner)
    assert report.findings == ()
    assert report.caught > 20


def test_without_an_exercise_file_the_input_is_inferred(write_course, runner):
    suite = 'case=young\ninput=20\noutput="Fee: 10.00"\ncase=old\ninput=80\noutput="Fee: -10.00"\n'
    course = write_course(FEE, AGE, others={"casos/ex.cases": suite})
    course.spec_path("ex").unlink()
    assert "65\n" in [each.input for each in found(audit(course, "ex", runner=runner), Flaw.PASSES)]


def test_a_suite_alone_has_its_form_checked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.cases").write_text("case=a\ninput=1\noutput=Total -5\n")
    assert main(["audit", "--cases", "old.cases", "--format", "json"]) == 1
    (report,) = json.loads(capsys.readouterr().out)["audits"]
    assert {finding["kind"] for finding in report["findings"]} == {"loose matcher"}
    assert "reference/old.py" in report["skipped"]


def test_a_reference_that_crashes_on_inferred_inputs_still_has_its_cases_checked(
    write_course, monkeypatch, capsys
):
    suite = 'case=a\ninput=27\noutput="3"\ncase=typo\ninput=8\noutput="7"\n'
    course = write_course("print({8: 2, 27: 3}[int(input())])", "", others={"old.cases": suite})
    course.spec_path("ex").unlink()
    monkeypatch.chdir(course.root)
    assert main(["audit", "ex", "--cases", "old.cases", "--format", "json"]) == 1
    (report,) = json.loads(capsys.readouterr().out)["audits"]
    assert [finding["case"] for finding in report["findings"]] == ["typo"]
    assert "KeyError" in report["skipped"]


def test_it_says_what_a_constant_answer_gets(write_course, runner):
    suite = "".join(f'case=c\ninput={age}\noutput="{age >= 65}"\n' for age in (1, 2, 3, 64, 65))
    course = write_course("print(int(input()) >= 65)", AGE, others={"casos/ex.cases": suite})
    report = audit(course, "ex", runner=runner)
    assert report.constant_score == 80
    assert "False" in found(report, Flaw.CONSTANT)[0].message
    assert "a constant answer gets 80 of 100" in audit_text(report)


def test_without_wrong_programs_it_does_not_call_the_suite_sound(write_course, runner):
    others = {
        "casos/ex.cases": 'case=a\noutput="hi"\n',
        "reference/ex/files/greet.py": "print('hi')",
    }
    text = audit_text(
        audit(write_course("import greet", "input: []", others=others), "ex", runner=runner)
    )
    assert "no wrong program could be made" in text
    assert "0 of 0" not in text and "nothing to mend" not in text


def test_the_order_of_cases_with_arguments_does_not_matter(write_course, runner):
    reference = "import sys\nx = int(input())\nprint(x * x if sys.argv[1] == 'square' else -x)"
    cases = [
        f'case={op}\nprogram arguments={op}\ninput=3\noutput="{answer}"\n'
        for op, answer in (("square", 9), ("negate", -3))
    ]
    reports = [
        audit(
            write_course(reference, AGE, others={"casos/ex.cases": "".join(each)}),
            "ex",
            runner=runner,
        )
        for each in (cases, cases[::-1])
    ]
    assert reports[0].findings == reports[1].findings
    assert reports[0].caught == reports[1].caught > 10
    assert not found(reports[0], Flaw.BRANCH) + found(reports[0], Flaw.DISAGREES)
