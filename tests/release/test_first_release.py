"""What release 0.1.0 wrote still opens, and what its manual showed still works.

`course-0.1.0.zip` is a model-written course as that release left it, after `generate`, `handout`,
`grade --roster roster.csv --max-grade 10 --grades-only`, and two submissions to `serve`.
"""

import inspect
import json
import shlex
import zipfile
from pathlib import Path

import pytest
from hypothesis import find

import grader
from grader.cli import build_parser, main
from grader.service.service import open_service
from grader.spec.inputs import inputs_for
from grader.spec.load import load_spec
from grader.web.app import create_app

# Each command, with every option that the manual gave it.
OPTIONS = """
init my-course
new welds --from old.cases
generate a b --seed 1 --check --force --variants 3 --learn submissions
audit a --cases old.cases --format json
test a.py --watch --exercise a --cases a.cases --variation A --format vpl --max-grade 10
test a.py --locale pt --evaluator giotes --format json
grade a.zip --exercise a --exercise b --max-grade 10 --roster r.csv --overrides o.csv --out x
grade --deadline 2026-03-01 --force --locale pt --search-budget 9 --starter s --grades-only
grade --python python3 --jobs 2 --variation A --variation-column T --evaluator giotes
grade --cluster tcp://scheduler:8786 --no-sandbox
vpl a --out upload --evaluator giotes
handout --out handout
serve --port 0 --host 0.0.0.0 --url https://grader.example.org --locale pt --rate 1 --queue 1
serve --python python3 --jobs 2 --evaluator giotes --no-sandbox
doctor
completion bash
completion zsh
"""
# Each name, with how many values it took in order, and then those that it took by name.
CALLS = """
Course 1
GradeRange 2
Runner 0 python jobs hidden sandbox
Settings 1 host port url locale evaluator sandbox python jobs quotas
TestSuite 1 locale variation evaluator base_url
audit 2 cases_path runner
examine 0
export_exercise 2
generate 2 seed variants learn force check runner
grade_class 2 out exercises roster max_grade grades_only runner
grade_program 3 variation grade_range
init_course 1
matches 2
new_exercise 2 from_cases
read_cases 1 variation evaluator
read_program 1
serve 1
write_handout 2
"""
ROUTES = """
get /exercises, get /exercises/{name}, get /exercises/{name}/playground,
post /exercises/{name}/playground, post /exercises/{name}/submissions, get /submissions,
get /submissions/{submission_id}, get /exercises/{name}/cases, get /exercises/{name}/vpl.zip,
post /exercises/{name}/generate, post /exercises/{name}/audit, post /batches, get /jobs,
get /jobs/{job_id}, get /jobs/{job_id}/files/{file}, get /students, post /students,
post /students/{student_id}/link, get /grades.csv
"""


@pytest.fixture
def course(tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).with_name("course-0.1.0.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def outcomes(folder):
    entries = json.loads((folder / "results.json").read_bytes())["submissions"]
    return {
        (one["student"], one["exercise"]): (
            *(one["status"], one["grade"], one["file"], one.get("override")),
            [case["verdict"] for case in one["cases"]],
        )
        for one in entries
    }


@pytest.mark.parametrize("line", OPTIONS.strip().splitlines())
def test_its_options_are_still_taken(line):
    words = shlex.split(line)
    assert callable(build_parser(words[:1]).parse_args(words).run)


@pytest.mark.parametrize("line", CALLS.strip().splitlines())
def test_its_python_names_take_the_same_arguments(line):
    name, count, *keywords = line.split()
    inspect.signature(getattr(grader, name)).bind(*[None] * int(count), **dict.fromkeys(keywords))


def test_its_python_examples_work(course, runner):
    opened, program = grader.Course("."), grader.read_program(Path("submissions/s2/soma.py"))
    result = grader.grade_program(program, opened.exercise("soma"), runner)
    assert (result.status, result.grade) == (grader.Status.GRADED, 57.14)
    assert result.cases[0].verdict is grader.Verdict.WRONG_OUTPUT
    case = grader.read_cases("casos/soma.cases")[0]
    assert (case.name, case.input) == ("example 1", "1 2\n")
    assert grader.matches(case.outputs[0], "3\n")
    grader.export_exercise(opened, "soma").write(Path("upload"))
    assert Path("upload/vpl_evaluate.sh").is_file()
    assert grader.TestSuite("a").run_code("print(8)", {"a": {"input": "4", "output": "8"}}).passed
    path = Path("generators/soma.yaml")
    assert len(find(inputs_for(load_spec(path), path).strategy(size=10), bool).split()) == 2
    assert {"REQUIRED", "IF_AVAILABLE", "OFF"} <= set(grader.Sandbox.__members__)
    with pytest.raises(grader.GraderError):
        opened.exercise("absent")


@pytest.mark.parametrize("submissions", [None, Path("submissions")])
def test_its_output_folder_keeps_every_grade(course, runner, submissions):
    out = course / "results"
    before = outcomes(out), (out / "grades.csv").read_bytes()
    book = grader.grade_class(
        grader.Course("."), submissions, out=out, runner=runner, max_grade=10, grades_only=True
    )
    assert (outcomes(out), (out / "grades.csv").read_bytes()) == before
    assert book.moves == book.notes == []


def test_its_handout_keeps_its_hint_its_tolerance_and_its_files(course, monkeypatch, capsys):
    monkeypatch.chdir(course / "handout")
    for name, student in [("soma.py", "s2"), ("third.py", "s1")]:
        Path(name).write_bytes((course / "submissions" / student / name).read_bytes())
    assert (main(["test", "soma.py"]), main(["test", "third.py"])) == (1, 0)
    assert "Add the numbers." in capsys.readouterr().out


def test_its_exercises_can_be_audited_generated_and_handed_out_again(course):
    for command in ("audit soma", "generate soma", "generate soma --check", "handout --out new"):
        assert main(command.split()) == 0


def test_its_service_and_its_output_folder_become_one_class(course, runner):
    before = outcomes(course / "results")
    with open_service(grader.Settings(course)) as service:
        paths = create_app(service).openapi()["paths"]
    out = course / "results"
    book = grader.grade_class(grader.Course("."), None, out=out, runner=runner, grades_only=True)
    assert outcomes(out) == before
    assert [len(book.ledger.attempts(person=one, exercise="soma")) for one in book.students] == [
        2,
        2,
        1,
        0,
    ]
    for method, path in map(str.split, ROUTES.split(",")):
        assert method in paths[f"/api/v1{path}"]
