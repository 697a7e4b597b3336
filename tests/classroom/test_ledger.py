"""The ledger's own operations, and the grade that counts."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta, timezone

import pytest

from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import INSTRUCTOR, Origin, Override
from grader.classroom.ledger.standing import standing
from grader.classroom.people.student import Student
from grader.course.policy import Penalty, Policy
from grader.judge.result import Result, Status

DUE = datetime(2026, 3, 1, 12, tzinfo=timezone.utc)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def ledger(tmp_path):
    with closing(Ledger(tmp_path)) as ledger:
        yield ledger


def attempts(ledger, *timed_grades):
    person = ledger.add_person(Student("s1"))
    for number, (after, grade) in enumerate(timed_grades):
        attempt = ledger.add_attempt(person, "e", {"e.py": b"%d" % number}, DUE + after)
        if grade is not None:
            ledger.record(attempt, Result("e", Status.GRADED, grade), "today")
    return ledger.attempts(person=person)


def test_two_connections_and_many_threads_lose_no_attempt(ledger):
    with closing(Ledger(ledger.out)) as other, ThreadPoolExecutor(4) as threads:

        def send(number):
            one = (ledger, other)[number % 2]
            [(person, _)] = one.enrol([Student("s", email=f"s{number % 5}@example.com")])
            return one.add_attempt(person, "e", {"e.py": b"%d" % number}, DUE)

        assert len(set(threads.map(send, range(20)))) == 20
    assert len(ledger.people()) == 5
    contents = {ledger.handin(one.handin).files["e.py"] for one in ledger.attempts()}
    assert contents == {b"%d" % number for number in range(20)}


def test_a_failed_transaction_leaves_nothing(ledger):
    with pytest.raises(KeyError), ledger.transaction():
        ledger.add_person(Student("s1"))
        raise KeyError
    assert ledger.people() == {}


def test_a_merge_keeps_the_work_and_the_keys_of_both(ledger):
    one = ledger.add_person(Student("a", email="a@example.com"))
    other = ledger.add_person(Student("b", email="b@example.com"))
    ledger.add_attempt(other, "e", {"e.py": b"1"}, DUE)
    ledger.set_override(other, "e", Override(grade=5))
    ledger.merge(one, other)
    assert ledger.person(other)[0] == one and len(ledger.attempts(person=one)) == 1
    assert list(ledger.overrides()) == [(one, "e")]
    assert ledger.enrol([Student("b", email="B@example.com")]) == [(one, False)]


def test_a_removed_student_leaves_no_file_and_no_id_to_use_again(ledger):
    [attempt] = attempts(ledger, (HOUR, 50))
    kept = ledger.add_attempt(INSTRUCTOR, "e", {"e.py": b"mine"}, DUE, id=7)
    ledger.remove(attempt.person)
    ledger.sweep()
    assert [one.id for one in ledger.attempts()] == [kept] == [7]
    assert [content for (content,) in ledger.rows("SELECT content FROM blobs")] == [b"mine"]
    assert ledger.add_person(Student("s2")) > attempt.person


A_TENTH_A_DAY = {"deadline": DUE, "late_penalty": Penalty(10, DAY)}


@pytest.mark.parametrize(
    ("policy", "sent", "expected"),
    [
        ({}, [(-DAY, 100), (HOUR, 40)], ("graded", 40)),
        ({}, [(HOUR, 40), (-DAY, 100)], ("graded", 40)),
        ({"attempt": "best"}, [(-DAY, 100), (HOUR, 40)], ("graded", 100)),
        ({"attempt": "best"}, [(-DAY, 90), (HOUR, None)], ("waiting", None)),
        ({"attempt": "best"}, [(-DAY, 100), (HOUR, None)], ("graded", 100)),
        ({"deadline": DUE}, [(-DAY, 60), (HOUR, 100)], ("graded", 60)),
        ({"deadline": DUE}, [(HOUR, 100)], ("late", 0)),
        ({"deadline": DUE, "grace": HOUR}, [(HOUR, 100)], ("graded", 100)),
        (A_TENTH_A_DAY, [(DAY + HOUR, 50)], ("late", 40)),
        (A_TENTH_A_DAY, [(-HOUR, 50), (HOUR, 50)], ("graded", 50)),  # The same result again.
        (A_TENTH_A_DAY, [(-HOUR, 50), (20 * DAY, 100)], ("graded", 50)),
        (A_TENTH_A_DAY | {"attempt": "best"}, [(-HOUR, 95), (HOUR, 100)], ("graded", 95)),
        ({"opens": DUE}, [(-HOUR, 100)], ("error", None)),
        ({}, [], ("missing", 0)),
    ],
)
def test_the_policy_says_which_attempt_counts_and_for_how_much(ledger, policy, sent, expected):
    assert standing(attempts(ledger, *sent), Policy(**policy), "today")[:2] == expected


def test_an_extension_and_an_override_and_a_changed_suite(ledger):
    own, policy = attempts(ledger, (DAY, 80)), Policy(deadline=DUE)
    assert standing(own, policy, "today").late == DAY
    extended = {Origin.PAGE: Override(extension="1 day")}
    assert standing(own, policy, "today", overrides=extended, maximum=10)[:2] == ("graded", 8)
    assert standing(own, policy, "tomorrow", overrides=extended).outdated
    nine = Override(grade=9, out_of=10)
    assert standing(own, policy, "today", overrides={Origin.FILE: nine}).grade == 90
    assert standing(own, Policy(), "today", overrides={Origin.WORKSHEET: nine}).grade == 80
    assert standing([], Policy(), "today", overrides={Origin.WORKSHEET: nine}).grade == 90
