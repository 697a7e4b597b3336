import socket
import stat
import subprocess
import sys
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path

import pytest

from grader.errors import GraderError
from grader.run.backend.job import UNCONFINED
from grader.run.runner import NoSandboxError, Runner
from grader.service.service import open_service
from grader.service.settings import Settings
from grader.web.guard import is_own_host


def test_every_route_needs_a_key_and_the_instructors_need_theirs(server, student):
    paths = student.get(f"{server.site}/openapi.json").json()["paths"]
    assert len(paths) > 10
    for template, operations in paths.items():
        values = {"name": "double", "file": "grades.csv", "position": 0}
        url = server.site + template.format(job_id=1, student_id=1, submission_id=1, **values)
        for method, operation in operations.items():
            for header in ("", "Bearer wrong"):
                refused = student.request(method, url, headers={"Authorization": header})
                assert refused.status_code == 401, url
            forbidden = student.request(method, url).status_code == 403
            assert forbidden == (operation["tags"] == ["instructor"]), url


def test_the_instructors_pages_are_closed_to_students(server, student):
    for path in (
        "/exercises/double/suite",
        "/exercises/double/edit",
        "/students",
        "/links",
        "/links.csv",
        "/batches",
        "/policy",
    ):
        assert student.get(server.site + path).status_code == 403
    for path in (
        "exercises/double/generate",
        "exercises/double/audit",
        "students/1/link",
        "imports",
    ):
        assert student.post(f"{server.site}/{path}").status_code == 403


def test_a_foreign_host_or_origin_is_refused_even_with_a_key(server, student):
    assert student.get("/exercises", headers={"Host": "other.example"}).status_code == 400
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        headers = {"Origin": origin}
        assert student.post("/exercises/double/submissions", headers=headers).status_code == 403
    assert student.get("/exercises", headers={"Origin": server.site}).status_code == 200


@pytest.mark.parametrize(
    ("header", "options", "is_own"),
    [
        ("localhost:8000", {}, True),
        ("[::1]:8000", {}, True),
        ("", {}, False),
        ("[", {}, False),
        ("localhost.other.example", {}, False),
        ("192.0.2.7:8000", {}, False),
        ("192.0.2.7:8000", {"host": "0.0.0.0"}, True),
        ("other.example", {"host": "0.0.0.0"}, False),
        ("Course.Example", {"url": "https://course.example"}, True),
    ],
)
def test_which_hosts_are_the_services_own(header, options, is_own):
    assert is_own_host(header, Settings(Path(), **options)) is is_own


def test_a_link_becomes_a_cookie_and_its_key_is_kept_nowhere(server, student):
    response = student.get(student.link)
    assert (response.status_code, response.headers["location"]) == (303, "/")
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))
    assert response.headers["referrer-policy"] == "same-origin"
    state = server.course / ".grader" / "service"
    ledgers = list(server.course.glob("results/.grader/ledger.db*"))
    for path in [server.log, *state.glob("service.db*"), *ledgers]:
        assert student.key.encode() not in path.read_bytes()
    for path in [
        state,
        state / "instructor.key",
        state / "links.secret",
        *state.glob("service.db*"),
        *ledgers,
    ]:
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def test_a_new_link_ends_the_old_one_and_keeps_the_work(server, student):
    student_id = student.submit("print(8)").json()["student_id"]
    renewed = server.client(server.instructor.post(f"/students/{student_id}/link").json()["link"])
    assert student.get("/submissions").status_code == 401
    assert len(renewed.get("/submissions").json()) == 1
    assert server.instructor.post("/students/0/link").status_code == 404


def test_a_later_roster_adds_newcomers_and_never_merges_namesakes(server):
    [first] = server.enrol("Full name,ID number\nSame Náme,101\n")
    later = "\ufeffClass list\r\nFull name;ID number\r\n;\r\nSame Náme;101\r\nOther Name;102\r\n"
    assert [one.name for one in server.enrol(later)] == ["Other Name"]
    assert len(server.enrol("Full name,ID number\nSame Náme,103\n")) == 1
    assert first.get("/exercises").status_code == 200


def test_a_file_that_is_no_roster_is_named_in_the_refusal(server):
    response = server.instructor.post("/students", files={"roster": ("notes.csv", "1,2\n")})
    assert response.status_code == 400
    assert ". notes.csv: " in response.json()["message"]


@pytest.mark.parametrize("back", ["//other.example", "https://other.example", "/\\other.example"])
def test_choosing_a_language_never_leads_to_another_site(server, student, back):
    response = student.get(f"{server.site}/language", params={"code": "fr", "back": back})
    assert response.headers["location"] == "/"


@pytest.mark.parametrize("path", ["/api/v1/exercises/double/submissions", "/api/v1/batches"])
def test_a_body_that_is_too_large_is_refused_before_it_is_sent(student, path):
    connection = HTTPConnection("127.0.0.1", student.base_url.port, timeout=30)
    headers = {"Authorization": f"Bearer {student.key}", "Content-Length": "3000000"}
    connection.request("POST", path, headers=headers)
    assert connection.getresponse().status == 413
    connection.close()


def test_sizes_are_limited_however_the_body_comes(server, student, zipped):
    chunks = (b" " * 100_000 for _ in range(22))
    assert student.post("/exercises/double/submissions", content=chunks).status_code == 413
    assert student.submit("#" * 300_000).status_code == 413
    packed = {"files": ("a.zip", zipped({"a.py": "#" * 300_000}))}
    assert student.post(f"{server.site}/exercises/double", files=packed).status_code == 413
    question = {"input": "1" * 70_000}
    assert student.post("/exercises/double/playground", json=question).status_code == 413


def test_it_listens_on_loopback_by_default(server):
    port = f"{server.instructor.base_url.port:04X}"
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    assert [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"] == [
        f"0100007F:{port}"
    ]


def test_it_refuses_to_start_without_a_sandbox(small_course):
    class OnAnOldKernel(Settings):
        def runner(self):
            return Runner(sandbox=self.sandbox, means=UNCONFINED)

    with pytest.raises(NoSandboxError), open_service(OnAnOldKernel(small_course)):
        pass
    assert not (small_course / ".grader").exists()


def test_it_refuses_a_course_that_is_being_served_and_a_folder_that_is_none(server, tmp_path):
    settings = Settings(server.course)
    with pytest.raises(GraderError, match="served already"), open_service(settings):
        pass
    (tmp_path / "holiday.jpg").touch()
    elsewhere = replace(settings, course=tmp_path)
    with pytest.raises(GraderError, match="grader init"), open_service(elsewhere):
        pass


def test_a_port_in_use_gets_a_message(small_course):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "grader", "serve", "--port", str(taken.getsockname()[1])]
        ended = subprocess.run(command, cwd=small_course, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "Choose another --port" in ended.stderr
