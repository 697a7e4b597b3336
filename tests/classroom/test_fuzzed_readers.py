"""Whatever an instructor's file holds, its reader gives a value or a message."""

from contextlib import suppress
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.classroom.intake.overrides import read_overrides
from grader.classroom.people.roster import read_roster
from grader.classroom.table import csv_bytes
from grader.course.policy import POLICY_KEYS
from grader.course.settings import read_settings
from grader.errors import GraderError
from grader.submission.naming import Naming

WHEN = "Saturday, 2 January 2027, 4:12 PM"
WORKSHEET = [
    "Identifier|Full name|Email address|Status|Grade|Maximum grade|Grade can be changed"
    "|Last modified (submission)|Last modified (grade)|Feedback comments",
    f"Participant 1|Ana|a@x.org|Submitted - Extension granted until: {WHEN}|5|10.00|Yes|{WHEN}|-|",
    "Participant 2|Bo|b@x.org|No submission - -||10.00|Yes|-|-|",
]
OVERRIDES = ["student|exercise|file|grade|note|extension", "ana|double|a.py|7/10|Ill|3 days"]
PIECES = """0|1|7|24|31|60|9999|99999999|1E+99|²|٣|2026-03-01|2999-12-31|23:59|0000| |-|+|/|:|.|,|%
    |UTC|Europe/Rome|../|a day|per|weeks|s|none|Participant|January|1   2|@|(""".split("|")
VALUE = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
QUICK = settings(max_examples=150)


@st.composite
def damaged(draw, lines):
    """The table with some cells, or whole columns, replaced or removed."""
    rows = [line.split("|") for line in lines]
    for _ in range(draw(st.integers(1, 3))):
        at, new = draw(st.integers(0, len(rows[0]))), draw(st.lists(VALUE, max_size=1))
        for row in draw(st.sampled_from([rows, rows[1:], rows[:1], rows[1:2]])):
            row[at : at + 1] = new
    return csv_bytes(rows)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzzed") / "file"


@QUICK
@given(damaged(WORKSHEET))
def test_a_worksheet(path, content):
    path.write_bytes(content)
    with suppress(GraderError):
        roster = read_roster(path)
        assert 1 <= len(roster.students) <= 2
        for listing in roster.worksheet.listings.values() if roster.worksheet else ():
            assert (roster.worksheet.share_of(listing.grade) or 0) >= 0


@QUICK
@given(damaged(OVERRIDES))
def test_overrides(path, content):
    path.write_bytes(content)
    with suppress(GraderError):
        assert all(one.override.out_of > 0 for one in read_overrides(path, Naming(["double"])))


@QUICK
@given(st.sampled_from(list(POLICY_KEYS)), VALUE)
def test_the_policy(path, key, value):
    keys = {"timezone": "UTC", "deadline": "2026-03-01", "late_penalty": "10% a day"}
    keys[key] = f"{{ana: '{value}'}}" if key == "extensions" else f"'{value}'"
    path.write_text("".join(f"{key}: {value}\n" for key, value in keys.items()), encoding="utf-8")
    with suppress(GraderError):
        policy = read_settings(path).policy
        late = policy.lateness(datetime(2026, 3, 5), policy.extensions.get("ana"))
        assert late >= timedelta() and 0 <= policy.share_kept(late) <= 1
