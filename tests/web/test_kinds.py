"""Every kind of exercise, and all that `course.yaml` adds, from a draft to a grade."""

import venv

import pytest


def publish(server, name):
    """Returns the draft, and a sample. It is the only case of calls, which are slow to generate."""
    instructor, path = server.instructor, f"/exercises/{name}"
    draft = instructor.get(f"{path}/draft").json()
    samples = instructor.post(f"{path}/preview").json()["samples"]
    sample = next(sample for sample in samples if sample["output"])
    if "function" in name or "class" in name:
        case = f'case=a\ninput={sample["input"]}output="{sample["output"].strip()}"\n'
        server.write({f"casos/{name}.cases": case})
    else:
        assert instructor.job(f"{path}/generate")["error"] is None
    instructor.post(f"{path}/publish").raise_for_status()
    return draft, sample


@pytest.mark.parametrize(
    "kind", ["function", "class", "files", pytest.param("driver", marks=pytest.mark.needs("gcc"))]
)
def test_a_kind_has_a_playground_and_a_starter_and_takes_submissions(server, student, kind):
    server.instructor.post("/exercises", json={"name": (name := f"other_{kind}"), "kind": kind})
    draft, sample = publish(server, name)
    path = f"/exercises/{name}"

    def answer(typed):
        return student.post(f"{path}/playground", json={"input": typed}).json()

    assert answer(sample["input"])["output"] == sample["output"]
    [scenario, *_] = student.get(f"{path}/playground").json()["scenarios"]
    assert answer(scenario["values"] or scenario["input"])["output"] is not None
    if kind in ("function", "class"):
        assert answer("top_k([1")["reason"] == "not_a_call"

    starter, source = student.get(path).json()["starter"], next(iter(draft["reference"].values()))
    assert bool(starter) == (kind != "files")
    assert "return" not in str(starter)
    assert ("JavaScript" in student.get(server.site + path).text) == (kind == "files")
    sent = student.post(server.site + path, data={"source": source})
    assert student.finished(sent.headers["location"])["grade"] == 100


COURSE = """
python: .venv/bin/python
files: [lib/shared.py]
locale: pt
languages:
  Lua: {extensions: .lua, comment: "--", run: "lua5.4 {file}"}
"""
PYTHON = "import shared, installed\nprint(shared.one * installed.two * int(input()))"
LUA = 'print(2 * io.read("n"))'


@pytest.mark.needs("lua5.4")
def test_the_courses_interpreter_library_language_and_locale_hold(own_server, small_course, zipped):
    venv.create(small_course / ".venv", symlinks=True)
    (next(small_course.glob(".venv/lib/*/site-packages")) / "installed.py").write_text("two = 2")
    server = own_server()
    server.write({"course.yaml": COURSE, "lib/shared.py": "one = 1"})
    instructor, student, path = server.instructor, server.student(), "/exercises/double"
    for file, source in {"a.py": PYTHON, "a.lua": LUA}.items():
        instructor.put(path, json={"reference": {file: source}})
        assert instructor.post(f"{path}/preview").json()["samples"][0]["output"] == "8\n"
        instructor.post(f"{path}/publish").raise_for_status()
        assert student.post(f"{path}/playground", json={"input": "3"}).json()["output"] == "6\n"
        sent = student.submit(source, name=file).json()
        assert (sent["grade"], sent["files"]) == (100, {file: source})

    asked = student.post(server.site + path, data={"source": LUA})
    assert "Escolha no menu a linguagem" in asked.text
    sent = student.post(server.site + path, data={"source": LUA, "extension": ".lua"})
    assert student.finished(sent.headers["location"])["grade"] == 100

    prying = f"print(io.open({str(small_course / 'casos' / 'double.cases')!r}) and 0 or 8)"
    assert student.submit(prying, name="a.lua").json()["grade"] == 50

    files = {"twice/vpl_evaluate.cases": "case=a\ninput=1\noutput=2\n", "twice/solution.py": PYTHON}
    instructor.job("/imports", files={"source": ("old.zip", zipped(files))})
    assert "twice.py" in instructor.get("/exercises/twice/draft").json()["reference"]
