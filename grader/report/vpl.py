"""The report in VPL's form: a block of comments, then the grade.

VPL takes a line for a command by how it starts, so every line here starts with text of our own:
`-` for a heading, `>` for preformatted text, `•` for a sentence. The view has already turned CRs
and other line breaks into symbols.

The editor's pane is narrow, and wraps only what is not preformatted. So only inputs and outputs
are, one above the other and broken to fit.
"""

from collections.abc import Iterable, Iterator

from grader.judge.result import Evidence, Result, Verdict
from grader.report import view
from grader.report.messages import Messages

MOST_FAILURES_SHOWN = 20  # As in stock VPL.
PANE_WIDTH = 20  # In a window of 1,300 pixels.
_TEXT_WIDTH = PANE_WIDTH - 2  # After the mark of a difference or of a broken line.


def render_vpl(result: Result, *, locale: str = "en") -> str:
    say = Messages(locale)
    lines = ["<|--", f"-{view.status_line(result, say)}"]
    lines += _sentences([*view.message_lines(result.message, say), view.withheld_line(result, say)])
    if causes := view.diagnosis_lines(result, say):
        lines += [f"-{say('what_is_wrong')}", *_sentences(causes)]
    if failure := result.failing_input:
        lines.append(f"-{view.failing_input_title(failure, say)}")
        lines += _evidence(*failure, say, in_focus=True)
    numbered = list(enumerate(result.cases, 1))
    # A hidden failure with nothing to show is named in the list of cases alone.
    failures = [(number, case) for number, case in numbered if case.evidence or case.message]
    focus = view.case_in_focus(result)
    failures.sort(key=lambda each: each[0] - 1 != focus)  # VPL folds each heading by itself.
    for number, case in failures[:MOST_FAILURES_SHOWN]:
        lines.append(f"-{view.case_title(number, case, say)}")
        if case.evidence:
            lines += _evidence(case.evidence, case.verdict, say, in_focus=number - 1 == focus)
        lines += _sentences(view.message_lines(case.message, say))
    if result.cases:
        lines.append(f"-{say('cases')}")
        lines += _sentences(view.case_title(number, case, say) for number, case in numbered)
    lines.append("--|>")
    if result.grade is not None and result.grade_range.minimum < result.grade_range.maximum:
        lines.append(f"Grade :=>> {view.format_grade(result.grade)}")
    return "\n".join(lines) + "\n"


def _evidence(
    evidence: Evidence, verdict: Verdict, say: Messages, *, in_focus: bool
) -> Iterator[str]:
    is_whole = view.is_short(evidence.input, in_focus=in_focus)
    details = view.details_of(evidence, verdict, say, whole_input=is_whole)
    for block in details.given:
        yield f"• {block.title}"
        for line in block.lines:
            yield from _broken(line)
    for side in ("expected", "printed") if details.rows else ():
        yield f"• {say(side)}"
        for row in details.rows:
            if row.is_gap:
                yield f"• {row.expected}"
            else:
                caret = row.printed_mark if side == "printed" else None
                yield from _broken(getattr(row, side), "≠" if row.differs else " ", caret)
    for block in details.errors:
        yield from _sentences([block.title, *block.lines])
    yield from _sentences(details.notes)


def _sentences(lines: Iterable[str]) -> Iterator[str]:
    """Without a compiler's underlines, which point at nothing once their line is wrapped."""
    return (f"• {line.strip()}" for line in lines if line.strip(" ^~|"))


def _broken(text: str, mark: str = " ", caret: int | None = None) -> Iterator[str]:
    for start in range(0, max(len(text), (caret or 0) + 1), _TEXT_WIDTH):
        yield f">{'↪' if start else mark} {text[start : start + _TEXT_WIDTH]}"
        if caret is not None and start <= caret < start + _TEXT_WIDTH:
            yield f">  {'':{caret - start}}^"
