from grader.judge.result import CaseResult, Evidence, Result, Status, Verdict
from grader.report.vpl import render_vpl


def test_the_report_fits_a_pane_of_twenty_characters():
    evidence = Evidence(
        "10 20 30 40 50 60 70 80\n",
        "n: 8\nThe mean of them is 45\n",
        "n: 8\nThe mean of them is 46\n",
    )
    case = CaseResult("eight", Verdict.WRONG_OUTPUT, evidence=evidence)
    lines = render_vpl(Result("e", Status.GRADED, 0, cases=(case,))).splitlines()
    assert lines[2:-4] == [
        "-1. eight: wrong output",
        "• Input",
        ">  10 20 30 40 50 60 ",
        ">↪ 70 80",
        "• Expected",
        ">  n: 8",
        ">≠ The mean of them i",
        ">↪ s 45",
        "• Printed",
        ">  n: 8",
        ">≠ The mean of them i",
        ">↪ s 46",
        ">     ^",
    ]
