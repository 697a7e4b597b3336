import sqlite3
import time
from contextlib import closing

RIGHT = "print(2 * int(input()))"
SLOW = f"import time; time.sleep(0.3); {RIGHT}"
ENDLESS = "while True: pass"
ASLEEP = "import time; time.sleep(600)"
PATIENT = "input:\n  - n: {int: [0, 9]}\nlimits: {seconds: 100}\n"
COUNT_GRADINGS = """
    CREATE TABLE gradings (id);
    CREATE TRIGGER count AFTER UPDATE ON submissions BEGIN INSERT INTO gradings VALUES (new.id); END
"""


def database_of(server):
    return closing(sqlite3.connect(server.course / ".grader" / "service" / "service.db"))


def until_running(client, path):
    for _ in range(1000):
        if client.get(path).json()["state"] == "running":
            return
        time.sleep(0.01)
    raise AssertionError(f"{path} never ran")


def test_after_a_kill_everything_accepted_is_graded_once(own_server, zipped):
    server = own_server()
    with database_of(server) as database:
        database.executescript(COUNT_GRADINGS)
    students = [server.student() for _ in range(3)]
    sent = [students[0].submit(RIGHT).json()]
    archive = {"archive": ("class.zip", zipped({f"s{n}/double.py": SLOW for n in range(2)}))}
    batches = [server.instructor.post("/batches", files=archive).json() for _ in range(2)]
    sent += [one.submit(SLOW, wait=0).json() for one in students * 2]
    until_running(server.instructor, f"/submissions/{sent[3]['id']}")
    key = server.instructor.key
    server.kill()
    with database_of(server) as database:
        [(left,)] = database.execute("SELECT count(*) FROM submissions WHERE status IS NULL")
    assert left >= 2

    server.start()
    assert server.instructor.key == key
    grades = [server.instructor.finished(f"/submissions/{one['id']}")["grade"] for one in sent]
    assert grades == [100] * 7
    for batch in batches:
        assert server.instructor.finished(f"/jobs/{batch['id']}")["state"] == "done"
        assert "s1,100,100" in server.instructor.get(f"/jobs/{batch['id']}/files/grades.csv").text
    with database_of(server) as database:
        assert sorted(database.execute("SELECT id FROM gradings")) == [(one["id"],) for one in sent]


def test_stopping_grades_no_program_that_it_cut_short_and_faults_are_tried_again(own_server):
    server = own_server()
    server.copy_of_double("mended", {"casos/mended.cases": ""})
    student = server.student()
    faulty = student.submit(RIGHT, "mended").json()
    assert faulty["status"] == "error"
    running = student.submit(SLOW, wait=0).json()
    until_running(student, f"/submissions/{running['id']}")
    server.process.terminate()
    server.process.communicate()
    server.copy_of_double("mended")
    server.start()
    assert student.finished(f"/submissions/{running['id']}")["grade"] == 100
    assert student.finished(f"/submissions/{faulty['id']}")["grade"] == 100


def test_endless_loops_and_a_batch_do_not_hold_up_another_student(own_server, zipped):
    server = own_server("--jobs", "1")
    server.copy_of_double("patient", {"generators/patient.yaml": PATIENT})
    looper, other = server.student(), server.student()
    archive = {"archive": ("class.zip", zipped({f"s{n}/patient.py": ENDLESS for n in range(2)}))}
    batch = server.instructor.post("/batches", files=archive).json()
    loops = [looper.submit(ENDLESS, "patient", wait=0).json() for _ in range(10)]
    assert looper.submit(ENDLESS, "patient", wait=0).json()["reason"] == "too_many_waiting"
    until_running(server.instructor, f"/jobs/{batch['id']}")

    assert other.submit(RIGHT).json()["grade"] == 100
    assert (
        looper.post("/exercises/double/playground", json={"input": "3"}).json()["output"] == "6\n"
    )
    states = [looper.get(f"/submissions/{one['id']}").json()["state"] for one in loops]
    assert states == ["running"] + ["queued"] * 9
    assert server.instructor.get(f"/jobs/{batch['id']}").json()["state"] == "running"


def test_the_rate_and_the_queue_are_limited(own_server):
    server = own_server("--rate", "2", "--queue", "1", "--locale", "it")
    server.copy_of_double("patient", {"generators/patient.yaml": PATIENT})
    hasty, first, second = (server.student() for _ in range(3))
    *accepted, refused = (hasty.submit(RIGHT) for _ in range(3))
    assert [response.status_code for response in accepted] == [202, 202]
    assert (refused.status_code, refused.json()["reason"]) == (429, "too_fast")
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert "Riprova" in refused.json()["message"]

    assert first.submit(ASLEEP, "patient", wait=0).status_code == 202
    full = second.submit(RIGHT)
    assert (full.status_code, full.json()["reason"]) == (429, "queue_full")
    page = second.post(
        f"{server.site}/exercises/double", data={"source": RIGHT, "extension": ".py"}
    )
    assert page.status_code == 429
    assert RIGHT in page.text
