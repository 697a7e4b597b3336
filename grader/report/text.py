"""The report for a terminal or a text file."""

from collections.abc import Iterator, Sequence

from grader.judge.result import CaseResult, Evidence, Result, Verdict
from grader.report import view
from grader.report.messages import Messages
from grader.report.table import Row

INDENT = "    "
GREEN, RED, BOLD = "32", "31", "1"


def render_text(
    result: Result, *, locale: str = "en", colour: bool = False, every_case: bool = False
) -> str:
    """What is wrong comes first. Only the smallest failed case is shown, or `every_case`."""
    say = Messages(locale)

    def paint(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    lines = [paint(view.heading(result), BOLD)]
    if causes := view.diagnosis_lines(result, say):
        lines += ["", paint(say("what_is_wrong"), BOLD), *(f"  • {cause}" for cause in causes), ""]
    if failure := result.failing_input:
        lines.append(paint(view.failing_input_title(failure, say), BOLD))
        lines += [*_indented(evidence_lines(*failure, say, in_focus=True)), ""]
    focus = view.case_in_focus(result)
    for position, case in enumerate(result.cases):
        mark, style = ("✓", GREEN) if case.verdict is Verdict.PASSED else ("✗", RED)
        lines.append(paint(f"{mark} {view.case_title(position + 1, case, say)}", style))
        if every_case or position == focus or case.hidden:
            lines += _indented(case_lines(case, say, in_focus=position == focus))
    lines += ["", paint(view.status_line(result, say), GREEN if result.passed else RED)]
    lines += _indented(view.message_lines(result.message, say))
    lines += filter(None, (view.grade_line(result, say), view.withheld_line(result, say)))
    return "\n".join(lines) + "\n"


def case_lines(case: CaseResult, say: Messages, *, in_focus: bool = False) -> list[str]:
    evidence = case.evidence
    shown = evidence_lines(evidence, case.verdict, say, in_focus=in_focus) if evidence else []
    return shown + view.message_lines(case.message, say)


def evidence_lines(
    evidence: Evidence, verdict: Verdict, say: Messages, *, in_focus: bool = False
) -> list[str]:
    is_whole = view.is_short(evidence.input, in_focus=in_focus)
    details = view.details_of(evidence, verdict, say, whole_input=is_whole)
    table = _table(details.rows, say) if details.rows else ()
    return [*_blocks(details.given), *table, *_blocks(details.errors), *details.notes]


def _blocks(blocks: Sequence[view.Block]) -> Iterator[str]:
    for block in blocks:
        yield block.title
        yield from (f"  {line}" for line in block.lines)


def _table(rows: Sequence[Row], say: Messages) -> Iterator[str]:
    width = max(len(say("expected")), *(len(row.expected) for row in rows if not row.is_gap))
    yield f"  {say('expected'):{width}} │ {say('printed')}"
    for row in rows:
        if row.is_gap:
            yield f"  {row.expected}"
        else:
            yield f"{'≠' if row.differs else ' '} {row.expected:{width}} │ {row.printed}".rstrip()
        if row.printed_mark is not None:
            yield f"  {'':{width}} │ {'':{row.printed_mark}}^"


def _indented(lines: Sequence[str]) -> list[str]:
    return [INDENT + line for line in lines]
