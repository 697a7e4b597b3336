import re
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from string import Formatter

import pytest

import grader.web
from grader.report.messages import templates_in
from grader.service.exercises.statement import read_statement
from grader.service.jobs.jobs import BATCH_FILES
from grader.service.queue.rate import RateLimit
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal
from grader.spec.grammar import problem
from grader.web.statuses import STATUSES, headers_of


def test_owners_take_turns():
    order, go = [], threading.Event()
    with closing(FairScheduler(1, patience=600)) as scheduler:
        scheduler.submit("first", go.wait)
        tasks = [scheduler.submit(owner, partial(order.append, owner)) for owner in "aaabbc"]
        go.set()
        for task in tasks:
            task.result(30)
    assert "".join(order) == "abcaba"


def test_slow_tasks_give_up_their_places():
    go = threading.Event()
    with closing(FairScheduler(1, patience=0.01)) as scheduler:
        slow = [scheduler.submit(owner, go.wait) for owner in "abc"]
        assert scheduler.submit("quick", lambda: 7).result(30) == 7
        assert not any(task.done() for task in slow)
        go.set()


def test_a_rate_is_each_persons_own_and_recovers():
    now = 0
    rate = RateLimit(2, clock=lambda: now)
    rate.spend(1)
    now = 50
    rate.spend(1)
    rate.spend(2)
    with pytest.raises(Refusal) as refused:
        rate.spend(1)
    assert headers_of(refused.value)["Retry-After"] == "10"
    now = 60
    rate.spend(1)


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_that_is_asked_for_exists():
    templates = (Path(grader.web.__file__).parent / "templates").rglob("*.html")
    keys = {key for path in templates for key in re.findall(r'\bt\("([\w.]+\w)"', path.read_text())}
    keys |= {f"refusal.{reason}" for reason in STATUSES} | {f"file.{name}" for name in BATCH_FILES}
    topics = ("result", "pages", "refusal", "problem", "draft", "policy")
    english = {key: text for topic in topics for key, text in templates_in("en", topic).items()}
    assert keys <= english.keys()
    for kind, template in problem.MESSAGES.items():
        assert blanks(templates_in("en", "problem")[f"problem.{kind}"]) == blanks(template)


def rendered(tmp_path, text):
    (tmp_path / "a.md").write_bytes(text.encode())
    return read_statement(tmp_path / "a.md")


def test_a_statement_saved_on_windows_has_its_title_formulas_and_tables(tmp_path):
    text = "\ufeff# Média `x`\n\n$\\alpha < b$\n\n$$\n\\frac{1}{2}\n$$\n\n|a|\n|-:|\n|1|\n"
    statement = rendered(tmp_path, text.replace("\n", "\r\n"))
    assert statement.title == "Média x"
    for part in ("<mi>&#x003B1;</mi>", "<mfrac>", '<td class="align-right">'):
        assert part in statement.html


def test_prices_html_and_broken_formulas_stay_text(tmp_path):
    html = rendered(tmp_path, "R$ 5 or R$ 6 <script> $\\text{<b>x}$ $\\left( x^$").html
    assert "R$ 5 or R$ 6 &lt;script&gt;" in html
    assert "<b>" not in html
    assert "<code>\\left( x^</code>" in html


def test_only_pictures_in_the_statements_folder_are_embedded(tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("in/a b.png", "in/a.py", "out.png"):
        (tmp_path / name).write_bytes(b"abc")
    html = rendered(tmp_path / "in", "![](a%20b.png) ![](a.py) ![](../out.png) ![](%00.png)").html
    assert re.findall(r"data:[^\"]*", html) == ["data:image/png;base64,YWJj"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_statement_reads_the_same_in_any_encoding_of_windows(tmp_path, encoding):
    (tmp_path / "a.md").write_text("# Média", encoding=encoding)
    assert read_statement(tmp_path / "a.md").title == "Média"


@pytest.mark.parametrize("name", ["aligned", "gathered", "align*", "eqnarray*", "cases"])
@pytest.mark.parametrize("dollars", ["$$\n", ""])
def test_an_environment_has_a_row_for_each_line(tmp_path, name, dollars):
    text = f"So:\n\n{dollars}\\begin{{{name}}}\na &= b \\\\\nc &= d\n\\end{{{name}}}\n{dollars}"
    html = rendered(tmp_path, text).html
    assert (html.count("<mtr>"), "&amp;" in html) == (2, False)
