"""A whole class submits at the same moment, beside `grader grade` on the same programs."""

import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

import httpx

from benchmarks.classes import EXERCISE, copy_exercises

GRADER = [sys.executable, "-m", "grader"]
STUDENTS = 300
IDLE_TRIES = 9


def write_class(course: Path) -> dict[str, str]:
    """Every program differs, and a third are wrong."""
    copy_exercises(course)
    right = (course / "reference" / f"{EXERCISE}.py").read_text()
    versions = [right, right, right.replace('"indefinida"', '"0.0000"')]
    programs = {f"s{n:03}": f"number = {n}\n{versions[n % 3]}" for n in range(STUDENTS)}
    for student, source in programs.items():
        (course / "submissions" / student).mkdir(parents=True)
        (course / "submissions" / student / f"{EXERCISE}.py").write_text(source)
    return programs


@contextmanager
def serving(course: Path) -> Iterator[httpx.Client]:
    """Gives the instructor's client."""
    command = [*GRADER, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=course, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            link = urlsplit(next(line for line in server.stdout if "key=" in line).strip())
            headers = {"Authorization": f"Bearer {link.query.removeprefix('key=')}"}
            with httpx.Client(base_url=f"http://{link.netloc}/api/v1", headers=headers) as client:
                yield client
        finally:
            server.terminate()


# Students use the standard library's client, which takes little of the cores being measured.
def ask(connection: HTTPConnection, key: str, path: str, body: str = "", kind: str = "") -> Any:
    headers = {"Authorization": f"Bearer {key}", "Content-Type": f"application/{kind or 'json'}"}
    connection.request("POST" if body else "GET", path, body.encode() or None, headers)
    response = connection.getresponse()
    content = response.read()
    assert response.status < 400, content
    return response.getheader("Location") or content


def by_api(connection: HTTPConnection, key: str, source: str) -> None:
    path = f"/api/v1/exercises/{EXERCISE}/submissions?wait=30"
    sent = json.loads(ask(connection, key, path, json.dumps({"files": {"main.py": source}})))
    while sent["state"] != "done":
        sent = json.loads(ask(connection, key, f"/api/v1/submissions/{sent['id']}?wait=30"))


def by_pages(connection: HTTPConnection, key: str, source: str) -> None:
    """The requests that a browser makes, apart from those for static files."""
    form = urlencode({"source": source, "extension": ".py"})
    path = ask(connection, key, f"/exercises/{EXERCISE}", form, "x-www-form-urlencoded")
    while b"data-follow" in ask(connection, key, path):
        ask(connection, key, f"/api/v1{path}?wait=25")


def seconds_of(function: Callable[..., object], *arguments: Any, **options: Any) -> float:
    start = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - start


def command_seconds(course: Path, *arguments: str) -> float:
    command = [*GRADER, *arguments]
    return seconds_of(subprocess.run, command, cwd=course, check=True, capture_output=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        programs = write_class(course)
        options = ("--exercise", EXERCISE, "--grades-only", "--out", "batch")
        batch = command_seconds(course, "grade", *options)
        results = json.loads((course / "batch" / "results.json").read_text())
        grades = {row["student"]: row["grade"] for row in results["submissions"]}
        print(f"grader grade --grades-only, {STUDENTS} programs: {batch:.2f} s")
        with serving(course) as instructor:
            compare(instructor, course, programs, grades, batch)


def compare(
    instructor: httpx.Client,
    course: Path,
    programs: dict[str, str],
    grades: dict[str, float],
    batch: float,
) -> None:
    roster = {"roster": ("roster.csv", "\n".join(["Username", *programs]))}
    keys = {one["name"]: one["key"] for one in instructor.post("/students", files=roster).json()}
    count = itertools.count()

    def submit(way: Callable[[HTTPConnection, str, str], None], student: str) -> None:
        address = instructor.base_url
        with closing(HTTPConnection(address.host, address.port)) as connection:
            # No program is sent twice, since the ledger would give its stored result.
            way(connection, keys[student], f"sent = {next(count)}\n{programs[student]}")

    def rush(way: Callable[[HTTPConnection, str, str], None]) -> None:
        with ThreadPoolExecutor(STUDENTS) as pool:
            list(pool.map(submit, [way] * STUDENTS, programs))

    for name, way in (("the API", by_api), ("the pages", by_pages)):
        seconds = seconds_of(rush, way)
        students = instructor.get("/students").json()
        assert {one["name"]: one["latest"][EXERCISE]["grade"] for one in students} == grades
        print(f"all at once through {name}: {seconds:.2f} s, {seconds / batch:.2f}× (at most 1.5×)")

    tries = range(IDLE_TRIES)
    idle = statistics.median(seconds_of(submit, by_pages, "s000") for _ in tries)
    program = f"submissions/s000/{EXERCISE}.py"
    test = statistics.median(command_seconds(course, "test", program) for _ in tries)
    print(f"one result, idle: {idle * 1000:.0f} ms, {idle / test:.2f}× grader test (under 1×)")


if __name__ == "__main__":
    main()
