"""A whole class submits at the same moment, beside `grader grade` on the same programs.

`python -m benchmarks.deadline_rush PYTHON` takes turns with the version installed for that Python.
"""

import itertools
import json
import shutil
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

from benchmarks.classes import EXERCISE

Way = Callable[[HTTPConnection, str, str], None]

STUDENTS = 300
IDLE_TRIES = 9
ROUNDS = 3


def write_class(course: Path, python: str) -> dict[str, str]:
    """Every program differs, and a third are wrong."""
    command = [python, "-m", "grader", "init", course.name]
    subprocess.run(command, cwd=course.parent, check=True, capture_output=True)
    shutil.rmtree(course / "submissions")
    right = (course / "reference" / f"{EXERCISE}.py").read_text()
    versions = [right, right, right.replace('"indefinida"', '"0.0000"')]
    programs = {f"s{n:03}": f"number = {n}\n{versions[n % 3]}" for n in range(STUDENTS)}
    for student, source in programs.items():
        (course / "submissions" / student).mkdir(parents=True)
        (course / "submissions" / student / f"{EXERCISE}.py").write_text(source)
    return programs


@contextmanager
def serving(course: Path, python: str = sys.executable) -> Iterator[httpx.Client]:
    """Gives the instructor's client."""
    command = [python, "-m", "grader", "serve", "--port", "0"]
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
    command = [sys.executable, "-m", "grader", *arguments]
    return seconds_of(subprocess.run, command, cwd=course, check=True, capture_output=True)


def measure(
    instructor: httpx.Client, programs: dict[str, str], grades: dict[str, float]
) -> dict[str, float]:
    """Seconds, by what was timed. The pages come last, since hints are looked for after them."""
    roster = {"roster": ("roster.csv", "\n".join(["Username", *programs]))}
    keys = {one["name"]: one["key"] for one in instructor.post("/students", files=roster).json()}
    count = itertools.count()

    def submit(way: Way, student: str) -> None:
        address = instructor.base_url
        with closing(HTTPConnection(address.host, address.port)) as connection:
            # No program is sent twice, since the ledger would give its stored result.
            way(connection, keys[student], f"sent = {next(count)}\n{programs[student]}")

    def rush(way: Way) -> None:
        with ThreadPoolExecutor(STUDENTS) as pool:
            list(pool.map(submit, [way] * STUDENTS, programs))

    alone = (seconds_of(submit, by_pages, "s000") for _ in range(IDLE_TRIES))
    seconds = {"one result, idle": statistics.median(alone)}
    for name, way in (("the API", by_api), ("the pages", by_pages)):
        seconds[f"all at once through {name}"] = seconds_of(rush, way)
        students = instructor.get("/students").json()
        assert {one["name"]: one["latest"][EXERCISE]["grade"] for one in students} == grades
    return seconds


def main(other: str | None = None) -> None:
    """`other` is the Python of another version, which then supplies the course too."""
    pythons = [sys.executable, *filter(None, [other])]
    rounds: dict[str, list[dict[str, float]]] = {python: [] for python in pythons}
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder, "course")
        programs = write_class(course, pythons[-1])
        options = ("--exercise", EXERCISE, "--grades-only", "--out", "../batch")
        batch = command_seconds(course, "grade", *options)
        results = json.loads(Path(folder, "batch", "results.json").read_text())
        grades = {row["student"]: row["grade"] for row in results["submissions"]}
        for number, python in enumerate(pythons * ROUNDS):
            with serving(shutil.copytree(course, Path(folder, str(number))), python) as instructor:
                rounds[python].append(measure(instructor, programs, grades))
    print(f"grader grade --grades-only, {STUDENTS} programs: {batch:.2f} s")
    for name in rounds[sys.executable][0]:
        own, *others = (statistics.median(one[name] for one in each) for each in rounds.values())
        ratios = [f"{own / batch:.2f}× grader grade"] if "idle" not in name else []
        ratios += [f"{own / theirs:.2f}× the other's {theirs:.3f} s" for theirs in others]
        print(", ".join([f"{name}: {own:.3f} s", *ratios]))


if __name__ == "__main__":
    main(*sys.argv[1:])
