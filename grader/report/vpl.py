"""The report in VPL's form: a block of comments, then the grade.

VPL takes a line for a command by how it starts, so every line here starts with text of our own:
`-` for a heading, `>` for preformatted text, `•` for a sentence. The view has already turned CRs
and other line breaks into symbols.
"""

from grader.judge.result import Result
from grader.report import view
from grader.report.messages import Messages
from grader.report.text import case_lines

MOST_FAILURES_SHOWN = 20  # As in stock VPL.


def render_vpl(result: Result, *, locale: str = "en") -> str:
    say = Messages(locale)
    lines = ["<|--", f"-{view.status_line(result, say)}"]
    lines += [f">{line}" for line in view.message_lines(result.message, say)]
    if withheld := view.withheld_line(result, say):
        lines.append(f"• {withheld}")
    if causes := view.diagnosis_lines(result, say):
        lines.append(f"-{say('what_is_wrong')}")
        lines += [f"• {cause}" for cause in causes]
    numbered = list(enumerate(result.cases, 1))
    # A hidden failure with nothing to show is named in the list of cases alone.
    failures = [(number, case) for number, case in numbered if case.evidence or case.message]
    for number, case in failures[:MOST_FAILURES_SHOWN]:
        lines.append(f"-{view.case_title(number, case, say)}")
        lines += [f">{line}" for line in case_lines(case, say)]
    if result.cases:
        lines.append(f"-{say('cases')}")
        lines += [f">{view.case_title(number, case, say)}" for number, case in numbered]
    lines.append("--|>")
    if result.grade is not None and result.grade_range.minimum < result.grade_range.maximum:
        lines.append(f"Grade :=>> {view.format_grade(result.grade)}")
    return "\n".join(lines) + "\n"
