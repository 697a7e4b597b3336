"""The service and `grader grade` keep one gradebook, by one policy."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from grader.errors import GraderError
from grader.service.service import open_service
from grader.service.settings import Settings

RIGHT = "print(2 * int(input()))"


def hours_from_now(hours):
    return f"{datetime.now(timezone.utc) + timedelta(hours=hours):%Y-%m-%d %H:%M} UTC"


def grade_of(student):
    return student.get("/grades").json()["double"]


def grade_by_command(server, *arguments):
    command = [sys.executable, "-m", "grader", "grade", "--grades-only", *arguments]
    subprocess.run(command, cwd=server.course, check=True, capture_output=True)
    return (server.course / "results" / "grades.csv").read_text()


def test_the_policy_set_here_gives_the_grades_that_the_command_gives(own_server):
    server = own_server()
    server.write({"course.yaml": "# Ours.\nattempt: last  # For now.\n"})
    instructor, (best, late, extended, set_) = (
        server.instructor,
        (server.student() for _ in range(4)),
    )
    assert instructor.put("/policy", json={"deadline": "Friday"}).json()["reason"] == "bad_policy"
    instructor.put("/exercises/double/policy", json={"opens": hours_from_now(1)})
    assert (best.get("/exercises").json(), best.submit(RIGHT).status_code) == ([], 404)
    instructor.put("/exercises/double/policy", json={"opens": ""})

    first, _ = best.submit(RIGHT).json(), best.submit("print(0)")
    assert grade_of(best)["grade"] == 0
    instructor.put("/policy", json={"attempt": "best"})
    assert (grade_of(best)["grade"], grade_of(best)["submission_id"]) == (100, first["id"])
    assert (server.course / "course.yaml").read_text() == "# Ours.\nattempt: best  # For now.\n"

    instructor.put("/policy", json={"deadline": hours_from_now(-30), "late_penalty": "10% a day"})
    ids = [one.submit(RIGHT).json()["student_id"] for one in (late, extended, set_)]
    instructor.put(f"/students/{ids[1]}/grades/double", json={"extension": "2 days"})
    instructor.put(f"/students/{ids[2]}/grades/double", json={"grade": 35})
    assert [grade_of(one)["grade"] for one in (late, extended, set_)] == [80, 100, 35]
    assert grade_of(late)["status"] == "late"

    server.write({"submissions/u5/double.py": "print(8)"})
    server.enrol("Username\nu5\n")
    instructor.put("/policy", json={"deadline": "", "grade": "all or nothing"})
    by_command = grade_by_command(server)
    assert by_command.splitlines() == instructor.get("/grades.csv").text.splitlines()
    assert [line.split(",")[-1] for line in by_command.split()[1:]] == "100 100 100 35 0".split()


def test_a_zip_joins_the_gradebook_and_is_graded_again_without_an_upload(own_server, zipped):
    server = own_server()
    instructor, [student] = server.instructor, server.enrol("Username\nana\n")
    archive = zipped({"ana/double.py": "print(8)", "bo/a.py": "print(input())", "bo/b.py": RIGHT})
    job = instructor.job(
        "/batches", files={"archive": ("a.zip", archive)}, data={"exercise": "double"}
    )
    assert grade_of(student)["grade"] == 50
    [row] = job["outcome"]["data"]["ungraded"]
    assert "overrides.csv" not in job["outcome"]["text"]
    instructor.put(f"/students/{row['student_id']}/grades/double", json={"file": "b.py"})
    server.write({"casos/double.cases": "case=c\ninput=4\noutput=8\n"})
    assert "Grades have changed" in instructor.get(f"{server.site}/batches/{job['id']}").text
    again = instructor.job(f"/batches/{job['id']}/again")
    grades = instructor.get(f"/jobs/{again['id']}/files/grades.csv").text
    assert grades.split()[1:] == ["ana,ana,100,100", "bo,,100,100"]
    assert "ana" in instructor.get(f"/jobs/{again['id']}/files/feedback/ana.html").text


def test_students_are_edited_merged_and_removed(server):
    instructor = server.instructor
    one, twin = server.enrol(
        "Full name,Email address\nA Twin,t1@example.org\nB Twin,t2@example.org\n"
    )
    ids = [each.submit(RIGHT).json()["student_id"] for each in (one, twin)]
    taken = instructor.patch(f"/students/{ids[0]}", json={"email": "t2@example.org"})
    assert taken.json()["reason"] == "account_taken"
    instructor.patch(f"/students/{ids[0]}", json={"name": "Á. Twin", "email": "t3@example.org"})
    assert len(instructor.get("/submissions", params={"student": "a. twin"}).json()) == 1
    instructor.post(f"/students/{ids[0]}/merge", json={"other_id": ids[1]})
    assert [sent["student"] for sent in twin.get("/submissions").json()] == ["Á. Twin"] * 2
    renewed = server.client(instructor.post(f"/students/{ids[0]}/link").json()["link"])
    assert [each.get("/exercises").status_code for each in (one, twin, renewed)] == [401, 401, 200]
    instructor.delete(f"/students/{ids[0]}")
    assert renewed.get("/exercises").status_code == 401
    assert instructor.get("/submissions", params={"student": "twin"}).json() == []


def test_only_the_instructor_sees_what_was_printed_in_a_hidden_case(server, student):
    path = f"/submissions/{student.submit('print(input())').json()['id']}/cases/1"
    assert server.instructor.get(path).json()["evidence"]["printed"].strip() == "738291"
    assert student.get(path).status_code == student.get(server.site + path).status_code == 403


@pytest.fixture
def old_state(small_course):
    state = small_course / ".grader" / "service"
    (state / "batches" / "week" / "results").mkdir(parents=True)
    (state / "batches" / "week" / "results" / "grades.csv").write_text("s9,50,50")
    (state / "instructor.key").write_text("instructor\n")
    with closing(sqlite3.connect(state / "service.db")) as database:
        database.executescript((Path(__file__).parent / "service-0.1.0.sql").read_text())
    return state


def test_the_database_of_the_first_release_opens_whole(old_state, own_server):
    with closing(sqlite3.connect(old_state / "service.db")) as database:
        query = "SELECT id, person_id, grade, created, result FROM submissions WHERE status NOTNULL"
        before = database.execute(query).fetchall()
    server = own_server()
    for number, person, grade, created, result in before:
        now = server.instructor.get(f"/submissions/{number}").json()
        assert (now["student_id"], now["grade"], now["outdated"]) == (person, grade, False)
        assert now["created"] == created.replace("+00:00", "Z")
        verdicts = [[c["verdict"] for c in r["cases"]] for r in (now["result"], json.loads(result))]
        assert verdicts[0] == verdicts[1]
    one, two = (server.client(f"{server.site}/enter?key={key}") for key in ("one", "two"))
    assert list(one.get("/submissions/2").json()["files"]) == ["main.py", "twice.py"]
    assert two.finished("/submissions/5")["grade"] == 100
    assert server.instructor.get("/jobs/1/files/grades.csv").text == "s9,50,50"
    assert server.enrol("Email address\ns1@example.org\n") == []
    shown = server.client(server.instructor.get("/links").json()[0]["link"])
    assert len(shown.get("/submissions").json()) == len(one.get("/submissions").json()) == 2


def test_a_migration_that_was_cut_short_adds_nothing_twice(old_state, small_course):
    with closing(sqlite3.connect(old_state / "service.db")) as database:
        database.executescript(  # It fails the step that follows the ledger's.
            "CREATE TABLE holder (id REFERENCES people); INSERT INTO holder VALUES (1)"
        )
    with pytest.raises(sqlite3.IntegrityError), open_service(Settings(small_course)):
        pass
    with closing(sqlite3.connect(old_state / "service.db")) as database:
        database.execute("DROP TABLE holder")
    with open_service(Settings(small_course)) as service:
        assert len(service.submissions.history(service.people.with_key("instructor"))) == 5
        assert service.people.with_key("two").name == "Student Two"


def test_links_are_never_tied_to_another_ledger(old_state, small_course):
    with open_service(Settings(small_course)):
        pass
    shutil.rmtree(small_course / "results")
    with (
        pytest.raises(GraderError, match="Put that folder back"),
        open_service(Settings(small_course)),
    ):
        pass
