"""The report as an HTML fragment, for a notebook or a page. It has no script or inline style."""

from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from grader.cases.text import encode
from grader.judge.result import CaseResult, Evidence, Failure, Result, Verdict
from grader.report import view
from grader.report.messages import Messages
from grader.report.table import Row

# Translucent colours, and the page's own for text, suit light and dark themes alike.
STYLE = """
.grader-report { line-height: 1.45; max-width: 62rem; overflow-wrap: anywhere; }
.grader-report p { margin: .35em 0; }
.grader-report .heading, .grader-report .title { font-weight: 600; }
.grader-report .total, .grader-report .causes {
  margin: .5em 0; padding: .5em .8em; border-left: 4px solid; border-radius: 4px; }
.grader-report .total { font-weight: 600; border-color: #d1453b; background: #d1453b1c; }
.grader-report .total.passed { border-color: #2b9348; background: #2b93481c; }
.grader-report .causes { border-color: #d99000; background: #d990001c; }
.grader-report .causes ul { margin: .2em 0; padding-left: 1.3em; }
.grader-report .smallest {
  margin: .8em 0; padding: .5em .8em; border: 2px solid #3b6fd4; border-radius: 8px; }
.grader-report .case { padding: .25em .3em; border-bottom: 1px solid #8883; }
.grader-report summary { cursor: pointer; display: list-item; list-style-position: inside; }
.grader-report div.case { padding-left: 1.35em; }
.grader-report .mark { font-weight: 700; color: #d1453b; }
.grader-report .case.passed .mark { color: #2b9348; }
.grader-report .title { font-size: .9em; }
.grader-report pre, .grader-report td {
  font: .85em/1.45 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; }
.grader-report pre {
  margin: .2em 0 .6em; padding: .4em .6em; max-height: 26em; overflow-y: auto;
  background: #8881; color: inherit; }
.grader-report table {
  width: 100%; margin: .2em 0 .6em; border-collapse: collapse; table-layout: fixed; }
.grader-report table th, .grader-report table td {
  padding: .1em .6em; border: 0; text-align: left; vertical-align: top; }
.grader-report table th { font-size: .9em; border-bottom: 1px solid #8886; }
.grader-report table td { height: 1.45em; }
.grader-report table tbody tr { background: #8881; }
.grader-report .differs td:first-child { background: #2b934826; }
.grader-report .differs td:last-child { background: #d1453b26; }
.grader-report mark { background: #f5c400; color: #000; padding: 0; }
"""


def render_html(result: Result, *, locale: str = "en", before_cases: str = "") -> str:
    """`before_cases` is the caller's own HTML, placed between the causes and the cases."""
    say = Messages(locale)
    total = " ".join(filter(None, (view.status_line(result, say), view.grade_line(result, say))))
    focus = view.case_in_focus(result)
    parts = [
        _paragraph(view.heading(result), "heading"),
        _paragraph(total, "total passed" if result.passed else "total"),
        _paragraph(view.withheld_line(result, say)),
        _preformatted(view.message_lines(result.message, say)),
        _causes(result, say),
        before_cases,
        _failing_input(result.failing_input, say) if result.failing_input else "",
        *(
            _case(number, case, say, is_open=number - 1 == focus)
            for number, case in enumerate(result.cases, 1)
        ),
    ]
    return _report("".join(parts), locale)


def render_evidence_html(evidence: Evidence, verdict: Verdict, *, locale: str = "en") -> str:
    """One failure by itself, with its whole input for the student to copy."""
    return _report(_details(evidence, verdict, Messages(locale), whole_input=True), locale)


def render_notes_html(notes: Iterable[str], *, locale: str = "en") -> str:
    return _report("".join(map(_paragraph, notes)), locale)


def _report(content: str, locale: str) -> str:
    # The two ignore classes stop a notebook from reading `$` in an output as a formula.
    classes = "grader-report tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}" lang="{locale}">{content}</div>'


def _causes(result: Result, say: Messages) -> str:
    lines = view.diagnosis_lines(result, say)
    if not lines:
        return ""
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f'<div class="causes">{_paragraph(say("what_is_wrong"), "title")}<ul>{items}</ul></div>'


def _case(number: int, case: CaseResult, say: Messages, *, is_open: bool) -> str:
    passed = case.verdict is Verdict.PASSED
    mark = f'<span class="mark" aria-hidden="true">{"✓" if passed else "✗"}</span>'
    title = f"{mark} {escape(view.case_title(number, case, say))}"
    message = _preformatted(view.message_lines(case.message, say))
    if case.evidence is None:
        return f'<div class="case{" passed" * passed}">{title}{message}</div>'
    is_whole = view.is_short(case.evidence.input, in_focus=is_open)
    body = _details(case.evidence, case.verdict, say, whole_input=is_whole) + message
    return f'<details class="case"{" open" * is_open}><summary>{title}</summary>{body}</details>'


def _failing_input(failure: Failure, say: Messages) -> str:
    is_whole = view.is_short(failure.evidence.input, in_focus=True)
    title = _paragraph(view.failing_input_title(failure, say), "heading")
    return f'<div class="smallest">{title}{_details(*failure, say, whole_input=is_whole)}</div>'


def _details(evidence: Evidence, verdict: Verdict, say: Messages, *, whole_input: bool) -> str:
    details = view.details_of(evidence, verdict, say, whole_input=whole_input)
    link = "" if view.is_short(evidence.input, in_focus=False) else _download(evidence.input, say)
    given, notes = _blocks(details.given) + link, "".join(map(_paragraph, details.notes))
    return given + _table(details.rows, say) + _blocks(details.errors) + notes


def _download(given: str, say: Messages) -> str:
    address = "data:text/plain;charset=utf-8," + quote(encode(given))
    return f'<p><a download="input.txt" href="{address}">{escape(say("save_input"))}</a></p>'


def _blocks(blocks: Iterable[view.Block]) -> str:
    return "".join(_paragraph(title, "title") + _preformatted(lines) for title, lines in blocks)


def _table(rows: list[Row], say: Messages) -> str:
    if not rows:
        return ""
    head = "".join(f'<th scope="col">{escape(say(key))}</th>' for key in ("expected", "printed"))
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(map(_row, rows))}</tbody></table>"


def _row(row: Row) -> str:
    if row.is_gap:
        return f'<tr><td colspan="2">{escape(row.expected)}</td></tr>'
    cells = _cell(row.expected, row.expected_mark) + _cell(row.printed, row.printed_mark)
    return f'<tr class="differs">{cells}</tr>' if row.differs else f"<tr>{cells}</tr>"


def _cell(text: str, column: int | None) -> str:
    if column is None:
        return f"<td>{escape(text)}</td>"
    before, at, after = text[:column], text[column : column + 1] or " ", text[column + 1 :]
    return f"<td>{escape(before)}<mark>{escape(at)}</mark>{escape(after)}</td>"


def _paragraph(text: str, style: str = "note") -> str:
    return f'<p class="{style}">{escape(text)}</p>' if text else ""


def _preformatted(lines: list[str]) -> str:
    text = escape("\n".join(lines))
    return f"<pre>\n{text}</pre>" if lines else ""  # HTML drops one newline after the tag.
