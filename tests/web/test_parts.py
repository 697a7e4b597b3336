import re
import sqlite3
import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from string import Formatter

import pytest

import grader.web
from grader.errors import GraderError
from grader.report.messages import Messages, templates_in
from grader.service.database import MIGRATIONS, Database
from grader.service.exercises.statement import read_statement
from grader.service.jobs.jobs import BATCH_FILES
from grader.service.queue.rate import RateLimit
from grader.service.queue.scheduler import FairScheduler
from grader.service.refusal import Refusal
from grader.spec.grammar import problem
from grader.web.statuses import STATUSES, headers_of

LATER = (*MIGRATIONS, "ALTER TABLE people ADD COLUMN nickname TEXT DEFAULT 'none'")


def test_a_migration_keeps_the_data_and_a_newer_schema_is_refused(tmp_path):
    path = tmp_path / "service.db"
    with closing(Database(path)) as database, database.transaction() as changes:
        changes.execute("INSERT INTO people (name, key_digest) VALUES ('s01', 'digest')")
    with closing(Database(path, LATER)) as database:
        [row] = database.rows("SELECT name, nickname FROM people")
    assert tuple(row) == ("s01", "none")
    with pytest.raises(GraderError, match="upgrade"):
        Database(path)


def test_a_migration_that_fails_changes_nothing(tmp_path):
    path = tmp_path / "service.db"
    with pytest.raises(GraderError):
        Database(path, (*MIGRATIONS, "DROP TABLE jobs; nonsense"))
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
        assert connection.execute("SELECT * FROM jobs").fetchall() == []


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "service.db"
    path.write_text("not a database " * 20)
    with pytest.raises(GraderError, match=r"service\.db"):
        Database(path)
    assert path.read_text() == "not a database " * 20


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
    templates = (Path(grader.web.__file__).parent / "templates").glob("*.html")
    keys = {key for path in templates for key in re.findall(r'\bt\("([\w.]+\w)"', path.read_text())}
    keys |= {f"refusal.{reason}" for reason in STATUSES} | {f"file.{name}" for name in BATCH_FILES}
    say = Messages("en", "pages")
    english = {**templates_in("en", "pages"), **templates_in("en", "refusal")}
    details = {name: 1 for template in english.values() for name in blanks(template)}
    assert all(say(key, **details) for key in keys)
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
