"""The ledger against a plain model, under any order of what happens in a course."""

import json
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from grader.classroom.grade import grade_class
from grader.classroom.gradebook import Gradebook
from grader.classroom.ledger.migration import open_ledger
from grader.course.folder import Course
from tests.classroom.samples import write_tree

NAMES, EXERCISES = ("ana maria", "maria ana", "bo", "cy"), ("one", "two")
STUDENT, EXERCISE, SKILL = st.sampled_from(NAMES), st.sampled_from(EXERCISES), st.integers(0, 4)
WORK = st.dictionaries(st.tuples(STUDENT, EXERCISE), SKILL, min_size=1, max_size=4)
# Grades a download, and is killed inside the given transaction or as it puts a file in place.
KILLED_RUN = """
import itertools, os, pathlib, signal, sys
import grader
from grader.classroom.ledger.database import Database
steps, transaction, replace = itertools.count(), Database.transaction, pathlib.Path.replace
def step(function):
    def counted(*arguments, **options):
        if next(steps) == int(sys.argv[2]):
            os.kill(os.getpid(), signal.SIGKILL)
        return function(*arguments, **options)
    return counted
Database.transaction, pathlib.Path.replace = step(transaction), step(replace)
course, out = grader.Course("."), pathlib.Path("results")
grader.grade_class(course, pathlib.Path(sys.argv[1]), out=out, grades_only=True)
"""


class Term(RuleBasedStateMachine):
    """A program of skill k is right for inputs up to k, and a suite of size n tries 1 to n."""

    def __init__(self, runner):
        super().__init__()
        self.runner, self.root = runner, Path(tempfile.mkdtemp())
        self.course, self.out = Course(self.root), self.root / "results"
        self.sizes, self.skills, self.overrides = {}, {}, {}
        self.people, self.programs, self.downloads = set(), set(), set()
        for exercise in EXERCISES:
            self.edit_suite(exercise, 4)

    def teardown(self):
        shutil.rmtree(self.root)

    def program(self, student, exercise, skill):
        text = f"print(min(int(input()), {skill}))  # {len(self.programs)}"
        self.people.add(student)
        self.programs.add((student, text))
        self.skills[student, exercise] = skill
        return text

    def download(self, work, name=None):
        name = name or f"download {len(self.programs)}"
        shutil.rmtree(self.root / name, ignore_errors=True)
        files = {f"{name}/{at[0]}/{at[1]}.py": self.program(*at, work[at]) for at in work}
        write_tree(self.root, files)
        self.downloads.add(name)
        return self.root / name

    def run(self, path, **options):
        options |= {"out": self.out, "runner": self.runner, "grades_only": True}
        grade_class(self.course, path, **options).ledger.close()

    def expected(self, student, exercise):
        size = self.sizes[exercise]
        earned = min(self.skills.get((student, exercise), 0), size) / size
        return self.overrides.get((student, exercise), earned)

    def check_the_files(self):
        entries = json.loads((self.out / "results.json").read_bytes())["submissions"]
        shown = {(one["student"], one["exercise"]): one for one in entries}
        assert {student for student, _ in shown} == self.people
        assert shown.keys() >= self.skills.keys() | self.overrides.keys()
        for at, entry in shown.items():
            assert abs(entry["grade"] / entry["max_grade"] - self.expected(*at)) < 0.002
            assert "outdated" not in entry

    @rule(
        work=WORK, name=st.sampled_from([None, "submissions"]), maximum=st.sampled_from([10, 100])
    )
    def grade_a_download(self, work, name, maximum):
        exercises = sorted({exercise for _, exercise in work})
        self.run(self.download(work, name), exercises=exercises, max_grade=maximum)
        self.check_the_files()

    @precondition(lambda self: self.downloads)
    @rule(data=st.data())
    def grade_an_old_download_again(self, data):
        self.run(self.root / data.draw(st.sampled_from(sorted(self.downloads))))
        self.check_the_files()

    @rule(students=st.tuples(STUDENT, STUDENT), skill=SKILL)
    def grade_two_at_once(self, students, skill):
        paths = [self.download({at: skill}) for at in zip(students, EXERCISES, strict=True)]
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(lambda path, name: self.run(path, exercises=[name]), paths, EXERCISES))
        self.check_the_files()

    @rule(work=WORK, step=st.integers(0, 25))
    def be_killed_and_start_again(self, work, step):
        before, path = set(self.programs), self.download(work)
        command = [sys.executable, "-c", KILLED_RUN, path, str(step)]
        assert subprocess.run(command, cwd=self.root, timeout=60).returncode in (0, -signal.SIGKILL)
        assert self.stored_programs() >= before
        self.run(path)
        self.check_the_files()

    @rule(students=st.sets(STUDENT, min_size=1), domain=st.sampled_from(["old", "new"]))
    def give_a_roster(self, students, domain):
        lines = [f"{name},{NAMES.index(name)}@{domain}.example\n" for name in sorted(students)]
        write_tree(self.root, {"roster.csv": "".join(["Username,Email\n", *lines])})
        self.people |= students
        self.run(None, roster=self.root / "roster.csv")

    @precondition(lambda self: self.people)
    @rule(data=st.data(), exercise=EXERCISE, points=st.none() | st.integers(0, 10))
    def set_or_withdraw_an_override(self, data, exercise, points):
        at = data.draw(st.sampled_from(sorted(self.people))), exercise
        self.overrides.pop(at, None)
        self.overrides |= {} if points is None else {at: points / 10}
        lines = [f"{s},{e},{10 * share:g}/10\n" for (s, e), share in self.overrides.items()]
        write_tree(self.out, {"overrides.csv": "".join(["student,exercise,grade\n", *lines])})
        self.run(None)

    @rule(exercise=EXERCISE, size=st.integers(1, 4))
    def edit_suite(self, exercise, size):
        cases = "".join(f'case={n}\ninput={n}\noutput="{n}"\n' for n in range(1, size + 1))
        write_tree(self.root, {f"casos/{exercise}.cases": cases})
        self.sizes[exercise] = size

    @precondition(lambda self: self.people)
    @rule(data=st.data(), exercise=EXERCISE, skill=SKILL)
    def send_to_the_service(self, data, exercise, skill):
        student = data.draw(st.sampled_from(sorted(self.people)))
        files = {"main.py": self.program(student, exercise, skill).encode()}
        with closing(open_ledger(self.out, self.course)) as ledger:
            [person] = [id for id, one in ledger.people().items() if one.label == student]
            ledger.add_attempt(person, exercise, files, datetime.now(timezone.utc))

    def stored_programs(self):
        with closing(open_ledger(self.out, self.course)) as ledger:
            people = ledger.people()
            return {
                (people[attempt.person].label, content.decode())
                for attempt in ledger.attempts()
                for content in ledger.handin(attempt.handin).files.values()
            }

    @precondition(lambda self: self.people)
    @invariant()
    def nothing_is_lost_and_each_grade_is_todays_or_says_that_it_is_not(self):
        assert self.stored_programs() == self.programs
        with closing(open_ledger(self.out, self.course)) as ledger:
            book = Gradebook.of(ledger, self.course)
        assert sorted(one.label for one in book.students.values()) == sorted(self.people)
        for person, exercise, found in book.standings():
            if found.grade is not None and not found.outdated:
                expected = self.expected(book.students[person].label, exercise)
                assert abs(found.grade / 100 - expected) < 0.002


def test_no_order_of_events_loses_anything(runner):
    quick = settings(
        max_examples=8,
        stateful_step_count=12,
        deadline=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Term(runner), settings=quick)
