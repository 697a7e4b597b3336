import resource
import sqlite3
import time
from contextlib import closing
from pathlib import Path

RIGHT = "print(2 * int(input()))"
STALLS_AT_ZERO = "import time; n = int(input()); time.sleep(0 if n else 600); print(2 * n)"
ENDLESS = "while True: pass"
PATIENT = "input:\n  - n: {int: [0, 9]}\nlimits: {seconds: 100}\n"
STALLING = {"generators/held.yaml": PATIENT, "casos/held.cases": "case=c\ninput=0\noutput=0\n"}
COUNT_GRADINGS = """
    CREATE TABLE gradings (id);
    CREATE TRIGGER count AFTER UPDATE ON attempts BEGIN INSERT INTO gradings VALUES (new.id); END
"""


def database_of(server):
    return closing(sqlite3.connect(server.course / "results" / ".grader" / "ledger.db"))


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("It never happened.")


def until_running(client, path):
    until(lambda: client.get(path).json()["state"] == "running")


def state_and_parent(pid):
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", 0
    return state, int(parent)


def is_alive(pid):
    return state_and_parent(pid)[0] != "Z"


def descendants_of(ancestor):
    parents = {int(p.name): state_and_parent(p.name)[1] for p in Path("/proc").glob("[0-9]*")}
    family = [ancestor]
    for member in family:
        family += [pid for pid in parents if parents[pid] == member]
    return family[1:]


def test_after_a_kill_everything_accepted_is_graded(own_server, zipped):
    server = own_server()
    with database_of(server) as database:
        database.executescript(COUNT_GRADINGS)
    server.copy_of_double("held", STALLING)
    students = [server.student() for _ in range(3)]
    sent = [students[0].submit(RIGHT).json()]
    archive = {"archive": ("class.zip", zipped({f"s{n}/held.py": STALLS_AT_ZERO for n in "12"}))}
    batches = [
        server.instructor.post("/batches", files=archive, data={"exercise": "held"}).json()
        for _ in range(2)
    ]
    sent += [one.submit(STALLS_AT_ZERO, "held", wait=0).json() for one in students * 2]
    until_running(server.instructor, f"/submissions/{sent[3]['id']}")
    until(lambda: server.instructor.get(f"/jobs/{batches[0]['id']}").json()["progress"])
    key = server.instructor.key
    server.kill()
    with database_of(server) as database:
        [(left,)] = database.execute(
            "SELECT count(*) FROM attempts JOIN handins ON handin = handins.id "
            "WHERE status IS NULL AND source = ''"
        )
    assert left == 6

    server.copy_of_double("held")
    server.start()
    assert server.instructor.key == key
    grades = [server.instructor.finished(f"/submissions/{one['id']}")["grade"] for one in sent]
    assert grades == [100] * 7
    for batch in batches:
        assert server.instructor.finished(f"/jobs/{batch['id']}")["state"] == "done"
        assert "s1,,0,100," in server.instructor.get(f"/jobs/{batch['id']}/files/grades.csv").text
    with database_of(server) as database:
        counts = dict(database.execute("SELECT id, count(*) FROM gradings GROUP BY id"))
    assert counts[sent[0]["id"]] == 1


def test_stopping_grades_no_program_that_it_cut_short_and_faults_are_tried_again(own_server):
    server = own_server()
    server.copy_of_double("mended", {"casos/mended.cases": ""})
    student = server.student()
    faulty = student.submit(RIGHT, "mended").json()
    assert faulty["status"] == "error"
    server.copy_of_double("held", STALLING)
    running = student.submit(STALLS_AT_ZERO, "held", wait=0).json()
    until_running(student, f"/submissions/{running['id']}")
    server.process.terminate()
    server.process.communicate()
    server.copy_of_double("mended")
    server.copy_of_double("held")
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

    descendants = descendants_of(server.process.pid)
    assert len(descendants) >= 2
    server.kill()
    until(lambda: not any(map(is_alive, descendants)))


def test_the_rate_and_the_queue_are_limited(own_server):
    server = own_server("--rate", "2", "--queue", "1", "--locale", "it")
    server.copy_of_double("held", STALLING)
    hasty, first, second = (server.student() for _ in range(3))
    *accepted, refused = (hasty.submit(RIGHT) for _ in range(3))
    assert [response.status_code for response in accepted] == [202, 202]
    assert (refused.status_code, refused.json()["reason"]) == (429, "too_fast")
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert "Riprova" in refused.json()["message"]

    assert first.submit(STALLS_AT_ZERO, "held", wait=0).status_code == 202
    full = second.submit(RIGHT)
    assert (full.status_code, full.json()["reason"]) == (429, "queue_full")
    page = second.post(
        f"{server.site}/exercises/double", data={"source": RIGHT, "extension": ".py"}
    )
    assert page.status_code == 429
    assert RIGHT in page.text


def test_with_the_disk_full_there_is_a_message_and_grading_goes_on_once_there_is_room(own_server):
    server = own_server()
    student = server.student()
    assert student.submit(RIGHT).json()["grade"] == 100
    sent = student.submit(f"import time; time.sleep(0.5); {RIGHT}", wait=0).json()
    until_running(student, f"/submissions/{sent['id']}")
    no_limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, no_limit[1]))
    refused = student.submit("print(8)")
    assert (refused.status_code, refused.json()["reason"]) == (503, "storage")
    until(lambda: "must wait" in server.log.read_text())
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, no_limit)
    until(lambda: student.get(f"/submissions/{sent['id']}").json()["grade"] == 100)


def test_regrades_show_no_old_grade_and_take_no_place_in_the_queue(own_server):
    server = own_server("--queue", "1", "--jobs", "1")
    server.copy_of_double("held")
    students = [server.student() for _ in range(3)]
    sent = [one.submit(STALLS_AT_ZERO, "held").json() for one in students]
    assert [one["grade"] for one in sent] == [100] * 3
    server.write(STALLING)
    again = students[0].get(f"/submissions/{sent[0]['id']}").json()
    assert (again["grade"], again["result"]) == (None, None)
    assert [one["grade"] for one in server.instructor.get("/submissions").json()] == [None] * 3
    listed = server.instructor.get("/students").json()
    assert {one["grades"]["held"]["status"] for one in listed} == {"waiting"}
    assert students[0].submit(RIGHT).json()["grade"] == 100


def test_visible_verdicts_come_as_they_end_and_hidden_ones_do_not(server, student):
    cases = "".join(
        f"case={name}\n{hiding}input={n}\noutput={2 * n}\n"
        for name, hiding, n in [
            ("shown", "", 1),
            ("a", "fail message=No.\n", 2),
            ("b", "fail message=No.\n", 0),
        ]
    )
    limits = PATIENT.replace("100", "1")
    server.copy_of_double("live", {"generators/live.yaml": limits, "casos/live.cases": cases})
    path = f"/submissions/{student.submit(STALLS_AT_ZERO, 'live', wait=0).json()['id']}"
    running = student.get(path, params={"wait": 30, "seen": 0}).json()
    assert running["verdicts"] == [{"position": 0, "name": "shown", "verdict": "passed"}]
    assert student.get(path, params={"wait": 30, "seen": 1}).json()["state"] == "done"
