"""Code that the instructor sends over HTTP reaches no more than a student's does."""

import pytest

from tests.web.browsing import RIGHT

DESCRIPTION = "input: [n: {int: [0, 9]}]\nexamples: 4\ncases: 2\n"


@pytest.fixture
def escaping(server):
    """Python that leaves a mark in the course if it can, and goes on either way."""
    mark = server.course / "mark"
    yield f"try:\n    open({str(mark)!r}, 'w').close()\nexcept OSError:\n    pass\n"
    assert not mark.exists()


def test_a_reference_cannot_read_the_course(server):
    source = f"print(open({str(server.course / 'casos' / 'double.cases')!r}).read())"
    texts = {"description": "input: []", "reference": {"a.py": source}}
    shown = server.instructor.post("/exercises/double/preview", json=texts)
    assert "738291" not in shown.text
    assert "Error" in shown.json()["problems"][0]["message"]


def test_no_program_of_a_draft_leaves_the_sandbox(server, escaping):
    twice = "def twice(n):\n    return 2 * n\n"
    keys = "driver: main.py\nmatch: checker\nchecker: reference/caged/check.py\n"
    programs = {
        "caged.py": twice,
        "caged/files/main.py": "from solution import twice\nprint(twice(int(input())))",
        "caged/check.py": "import sys\nright, printed = (open(f).read() for f in sys.argv[2:])\n"
        "sys.exit(int(right != printed))",
        "caged/right/a.py": twice.replace("2 * n", "n + n"),
    }
    reference = {file: escaping + text for file, text in programs.items()}
    instructor, path = server.instructor, "/exercises/caged"
    instructor.put(path, json={"description": DESCRIPTION + keys, "reference": reference})
    assert instructor.post(f"{path}/preview").json()["samples"][0]["output"] == "8\n"
    assert instructor.job(f"{path}/generate")["error"] is None
    tried = instructor.job(f"{path}/try", json={"files": {"a.py": escaping + twice}})
    assert tried["outcome"]["data"]["result"]["grade"] == 100


def test_an_import_runs_its_solutions_confined_and_takes_no_strategy(server, escaping, zipped):
    files = {
        "casos/smuggled.cases": "case=a\ninput=1\noutput=2\n",
        "casos/smuggled.py": escaping + RIGHT,
        "generators/smuggled.yaml": "cases: 2\n",
        "generators/smuggled.py": escaping + "inputs = None",
    }
    instructor = server.instructor
    job = instructor.job("/imports", files={"source": ("old.zip", zipped(files))})
    [name] = job["outcome"]["data"]["exercises"]
    assert instructor.post(f"/exercises/{name}/preview").json()["samples"][0]["output"]
    changes = instructor.get(f"/exercises/{name}/review").json()["changes"]
    assert f"generators/{name}.py" not in [change["path"] for change in changes]
