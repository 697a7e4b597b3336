import csv
import html
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

RIGHT = "print(2 * int(input()))"
SECRETS = ("738291", "1476582", "secret_of_the_reference", "fingerprint")


def test_a_result_has_verdicts_evidence_and_a_diagnosis_in_the_asked_language(student):
    sent = student.submit('print(2 * int(input("n: ")))').json()
    result = sent["result"]
    assert (sent["state"], sent["grade"]) == ("done", 0)
    assert [case["verdict"] for case in result["cases"]] == ["wrong_output"] * 2
    assert result["cases"][0]["evidence"]["printed"].strip() == "n: 8"
    assert result["diagnoses"][0]["kind"] == "prompt"
    again = student.get(f"/submissions/{sent['id']}", headers={"Accept-Language": "pt-BR,en"})
    assert "programa" in again.json()["result"]["diagnoses"][0]["text"]


def test_a_student_sees_only_their_own_work(server, student):
    other = server.student()
    theirs, own = other.submit(RIGHT).json(), student.submit("print(8)").json()
    assert student.get(f"/submissions/{theirs['id']}").status_code == 404
    assert student.get(f"{server.site}/submissions/{theirs['id']}").status_code == 404
    assert student.get("/submissions", params={"student_id": theirs["student_id"]}).json() == []
    assert [one["id"] for one in student.get("/submissions").json()] == [own["id"]]
    assert server.instructor.get(f"/submissions/{theirs['id']}").json()["grade"] == 100


@pytest.mark.parametrize(
    "source", ["print(input())", "raise ValueError(input())", "exec(input() + ' +')"]
)
def test_a_program_cannot_echo_a_hidden_case(server, student, source):
    response = student.submit(source)
    page = student.get(f"{server.site}/submissions/{response.json()['id']}")
    assert response.json()["status"] == "graded"
    assert not [secret for secret in SECRETS if secret in response.text + page.text]


@pytest.mark.parametrize(
    "path",
    [
        ".grader/service/service.db",
        ".grader/service/instructor.key",
        "results/.grader/ledger.db",
        "casos/double.cases",
        "reference/double.py",
    ],
)
def test_a_program_cannot_read_the_course_or_the_database(server, student, path):
    assert (server.course / path).is_file()
    source = f"try: open({str(server.course / path)!r}, 'rb')\nexcept OSError:\n  {RIGHT}"
    assert student.submit(source).json()["grade"] == 100


def test_a_broken_suite_gives_no_grade_and_only_the_instructor_sees_why(server, student):
    server.copy_of_double("broken", {"casos/broken.cases": "case=a\ninput=1\noutput=/738291(/\n"})
    sent = student.submit(RIGHT, "broken")
    assert (sent.json()["status"], sent.json()["grade"]) == ("error", None)
    assert sent.json()["result"]["message"] == ""
    seen = server.instructor.get(f"/submissions/{sent.json()['id']}").json()
    assert "broken.cases" in seen["result"]["message"]
    assert student.get("/exercises/broken/playground").json()["reason"] == "not_ready"


def test_an_edited_suite_counts_at_once(server, student):
    server.copy_of_double("edited")
    assert student.submit("print(8)", "edited").json()["grade"] == 50
    server.write({"casos/edited.cases": "case=a\ninput=1\noutput=2\n"})
    assert student.submit("print(8)", "edited").json()["grade"] == 0


def test_a_suite_that_the_reference_fails_gives_no_zero_and_is_retried_once_mended(server, student):
    server.copy_of_double("faulty")
    other = server.student()
    earlier = other.submit(RIGHT, "faulty").json()
    server.write({"casos/faulty.cases": "case=a\ninput=1\noutput=3\n"})
    sent = student.submit(RIGHT, "faulty").json()
    assert (sent["status"], sent["grade"], sent["result"]["message"]) == ("error", None, "")
    path = f"/submissions/{sent['id']}"
    assert "does not get full marks" in server.instructor.get(path).json()["result"]["message"]
    kept = other.finished(f"/submissions/{earlier['id']}")
    assert (kept["grade"], kept["outdated"]) == (100, True)
    server.write({"casos/faulty.cases": "case=a\ninput=1\noutput=2\n"})
    assert student.finished(path)["grade"] == 100


def test_an_exercise_without_a_suite_is_the_instructors_alone(server, student):
    server.write({"generators/draft.yaml": "input: []\n"})
    assert student.get("/exercises/draft").status_code == 404
    assert "draft" not in [one["name"] for one in student.get("/exercises").json()]
    assert server.instructor.get("/exercises/draft").status_code == 200


def test_each_student_is_graded_by_their_variation(server):
    cases = "".join(
        f"case=c\nvariation={v}\ninput={n}\noutput={2 * n}\n" for v, n in [("A", 4), ("B", 3)]
    )
    server.copy_of_double("varied", {"casos/varied.cases": cases})
    students = server.enrol("Username,Variation\nva,A\nvb,B\nvc,\n")
    assert [one.submit("print(8)", "varied").json()["grade"] for one in students] == [100, 0, None]


def test_uploads_are_found_as_in_a_batch(server, student, zipped):
    modules = {"work/main.py": "import twice", "work/twice.py": RIGHT}
    cells = [{"cell_type": "code", "source": ["%%writefile double.py\n", RIGHT]}]
    uploads = {
        "Double (1).PY.txt": b"\xef\xbb\xbf# caf\xc3\xa9\r\n" + RIGHT.encode(),
        "latin.py": b"# coding: latin-1\n# caf\xe9\n" + RIGHT.encode(),
        "work.zip": zipped(modules),
        "work.ipynb": json.dumps({"cells": cells}),
    }
    for name, content in uploads.items():
        sent = student.post(f"{server.site}/exercises/double", files={"files": (name, content)})
        assert student.finished(sent.headers["location"])["grade"] == 100, name


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"a\0.py": "x"}, "no_program"),
        ({"é" * 150 + ".py": "x"}, "no_program"),
        ({}, "no_program"),
    ],
)
def test_what_holds_no_file_is_refused_and_not_counted(student, files, reason):
    response = student.post("/exercises/double/submissions", json={"files": files})
    assert (response.status_code, response.json()["reason"]) == (422, reason)
    assert student.get("/submissions").json() == []


@pytest.mark.parametrize("name", ["essay.docx", "work.zip", "main.hs"])
def test_a_file_that_cannot_be_read_gets_no_grade_and_is_named_to_both(server, student, name):
    sent = student.submit("PK and so on", name=name).json()
    for viewer in (student, server.instructor):
        seen = viewer.get(f"/submissions/{sent['id']}").json()
        assert (seen["grade"], seen["sent_files"]) == (None, [name])
        assert name in seen["result"]["message"]


def test_every_file_is_kept_so_that_the_instructor_can_mend_the_choice(server, student):
    files = {"a.py": "print(2 * int(input()) + 1)", "b.py": RIGHT, "notes.txt": "b is the one"}
    sent = student.post("/exercises/double/submissions?wait=30", json={"files": files}).json()
    assert (sent["status"], sent["grade"]) == ("ambiguous", None)
    path = f"/submissions/{sent['id']}"
    assert student.get(f"{path}/file", params={"name": "notes.txt"}).text == "b is the one"
    assert server.student().get(f"{path}/file", params={"name": "b.py"}).status_code == 404
    decision = f"/students/{sent['student_id']}/grades/double"
    server.instructor.put(decision, json={"file": "b.py"})
    assert student.finished(path)["grade"] == 100
    server.instructor.put(decision, json={})
    assert student.finished(path)["status"] == "ambiguous"


C_PROGRAM = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }'


@pytest.mark.needs("gcc")
def test_pasted_code_is_graded_in_the_language_that_it_shows_or_the_page_asks(server, student):
    def paste(**fields):
        return student.post(f"{server.site}/exercises/double", data={"source": C_PROGRAM, **fields})

    assert student.finished(paste(entry="double.py").headers["location"])["grade"] == 100
    assert "This looks like C" in paste(extension=".py").text
    insisted = paste(extension=".py", refused="other_language").headers["location"]
    assert student.finished(insisted)["file_name"] == "double.py"


def test_a_form_that_is_sent_twice_acts_once_and_only_for_its_own_student(server, student):
    url = f"{server.site}/exercises/double"
    form = dict(
        re.findall(r'name="(person|once)" value="(\w+)"', student.get(url).text), source=RIGHT
    )
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: student.post(url, data=form), range(3)))
    assert len({answer.headers["location"] for answer in answers}) == 1
    assert len(student.get("/submissions").json()) == 1
    other = server.student()
    refused = other.post(url, data=form)
    assert (refused.status_code, other.get("/submissions").json()) == (409, [])
    assert RIGHT in refused.text


def test_the_gradebook_has_everyone_with_their_last_grade(own_server):
    server = own_server()
    first, _ = server.enrol("Full name,Username\n=cmd(),s1\nAbsent,s2\n")
    first.submit(RIGHT)
    first.submit("print(8)")
    server.instructor.submit(RIGHT)
    assert list(csv.reader(server.instructor.get("/grades.csv").text.splitlines())) == [
        ["student", "username", "double", "total"],
        ["'=cmd()", "s1", "50", "50"],
        ["Absent", "s2", "0", "0"],
    ]


def test_a_course_of_cases_alone_works_whatever_its_exercises_are_called(server, student):
    server.write({"casos/Média #1 50%?.cases": "case=c\r\ninput=2\r\noutput=4\r\n"})

    def follow(page, pattern):
        link = html.unescape(re.search(f'href="({pattern}[^"]*)"', page.text)[1])
        return student.get(server.site + link, follow_redirects=True).raise_for_status()

    page = follow(follow(student.get(server.site), "/exercises/M"), "/language")
    sent = student.post(page.url, data={"source": RIGHT, "extension": ".py"})
    assert student.finished(sent.headers["location"])["grade"] == 100


def test_the_last_submission_is_graded_again_when_the_suite_changes(own_server):
    server = own_server()
    student = server.student()
    earlier, last = (student.submit("print(8)").json() for _ in range(2))
    assert last["grade"] == 50
    server.write({"casos/double.cases": 'case=four\ninput=4\noutput="8"\n'})
    assert server.instructor.get("/grades.csv").text.splitlines()[1] == "u1,u1,100,100"
    uncounted = student.get(f"/submissions/{earlier['id']}").json()
    assert (uncounted["grade"], uncounted["outdated"], uncounted["counts"]) == (50, True, False)
    server.write({"casos/double.cases": "case=broken\noutput=/(/\n"})
    assert server.instructor.get("/students").json()[0]["latest"]["double"]["grade"] == 100
