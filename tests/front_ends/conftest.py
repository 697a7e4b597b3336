"""One course, and each way in which a student's files reach it."""

import contextlib
import io
import json
import shutil

import pytest

from grader import Course, TestSuite, grade_class
from grader.cli import main
from tests.hook.conftest import bare_hook, evaluate, home
from tests.submission.arrangements import as_bytes
from tests.web.conftest import Server

__all__ = ["bare_hook", "evaluate", "home"]

SUITE = 'case=a\ninput=3\n4\noutput="7"\ncase=b\ninput=10\n-2\noutput="8"\n'


def write(folder, files):
    for name, content in as_bytes(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    course = tmp_path_factory.mktemp("front-ends") / "course"
    write(course, {"casos/sum.cases": SUITE, "reference/sum.md": "# Sum\n"})
    server = Server(course)
    yield server
    server.close()


@pytest.fixture
def grades(server, runner, evaluate, home, tmp_path, monkeypatch):
    """The grade that each front end gives these files, or None where it gives none."""
    course = Course(server.course)
    monkeypatch.chdir(course.root)

    def in_a_batch(folder):
        out = folder.parent.parent / "out"
        grade_class(course, folder.parent, out=out, layout="student", runner=runner)
        [result] = json.loads((out / "results.json").read_text())["submissions"]
        return result["grade"]

    def in_a_terminal(folder):
        printed = io.TextIOWrapper(io.BytesIO())
        with contextlib.redirect_stdout(printed):
            main(["test", str(folder), "--format", "json"])
        return json.loads(printed.buffer.getvalue() or "{}").get("grade")

    def in_the_service(files):
        student = server.student()
        texts = {name: content.decode() for name, content in as_bytes(files).items()}
        sent = student.post("/exercises/sum/submissions", json={"files": texts})
        return (
            student.finished(f"/submissions/{sent.json()['id']}")["grade"]
            if sent.is_success
            else None
        )

    def grades(files):
        shutil.rmtree(tmp_path / "work", ignore_errors=True)
        shutil.rmtree(home)
        write(folder := tmp_path / "work/class/ana", files)
        found = {
            "batch": in_a_batch(folder),
            "terminal": in_a_terminal(folder),
            "hook": evaluate(files, exercise=course.exercise("sum"), VPL_GRADEMAX="100").grade,
            "service": in_the_service(files),
        }
        if "sum.py" in files:
            found["notebook"] = TestSuite(folder / "sum.py").run().grade
        return found

    return grades
