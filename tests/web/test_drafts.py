import io
import zipfile
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.service.drafts.yaml_edits import stated, with_example, with_keys
from grader.service.models import Kind

TRIPLE = {
    "statement": "# Thrice\n",
    "description": "input:\n  - n: {int: [0, 99]}\ncases: 3\n",
    "reference": {"main.py": "import thrice\nprint(thrice.of(int(input())))\n"}
    | {"thrice.py": "def of(n):\n    return 3 * n\n"},
}


def files_in(server, name):
    paths = server.course.glob(f"[!.]*/{name}*")
    return {str(path.relative_to(server.course)): path.read_bytes() for path in paths}


def test_a_draft_changes_nothing_until_it_is_published_and_first_shows_what_moves(server, student):
    instructor, path = server.instructor, server.copy_of_double("drafted")
    sent = student.submit("print(2 * int(input()))", "drafted").json()
    before = files_in(server, "drafted")
    saved = instructor.put(path, json=TRIPLE).json()
    assert list(saved["reference"]) == ["drafted.py", "thrice.py"]
    assert "does not get full marks" in instructor.post(f"{path}/publish").json()["message"]
    assert instructor.job(f"{path}/generate", json={"force": True})["state"] == "done"
    [move] = instructor.job(f"{path}/review")["outcome"]["data"]["moves"]
    assert (move["student"], move["before"]) == (student.name, 100)
    assert files_in(server, "drafted") == before
    assert student.get(path).json()["title"] == "drafted"
    assert student.get(f"/submissions/{sent['id']}").json()["grade"] == 100

    instructor.put(path, json={"description": TRIPLE["description"] + "weight: 2\n"})
    assert instructor.post(f"{path}/publish").json()["reason"] == "generate_first"
    instructor.put(path, json={"description": TRIPLE["description"]})
    assert instructor.post(f"{path}/publish").json()["title"] == "Thrice"
    assert (server.course / "reference" / "thrice.py").is_file()
    assert student.finished(f"/submissions/{sent['id']}")["grade"] == move["after"] < 100
    assert instructor.post(f"{path}/publish").json()["reason"] == "no_draft"


def test_an_edit_in_the_course_folder_is_never_overwritten_unseen(server):
    instructor, path = server.instructor, server.copy_of_double("shared")
    read = instructor.get(f"{path}/draft").json()
    server.write({"reference/shared.md": "# From the shell\n"})
    mine = {"statement": "# From the page\n"}
    stale = instructor.put(path, json=mine | {"version": read["version"]})
    assert stale.json()["reason"] == "changed_elsewhere"

    instructor.put(path, json=mine)
    early = instructor.get(f"{path}/review").json()
    server.write(
        {"reference/shared.md": "# Again\n", "reference/shared.py": "print(int(input()) * 2)"}
    )
    assert instructor.post(f"{path}/publish").json()["reason"] == "edited_in_course"
    too_early = instructor.post(f"{path}/publish", json={"version": early["version"]})
    assert too_early.json()["reason"] == "changed_since_review"
    review = instructor.get(f"{path}/review").json()
    assert "-# Again\n+# From the page" in review["changes"][0]["diff"]
    instructor.post(f"{path}/publish", json={"version": review["version"]}).raise_for_status()
    assert files_in(server, "shared")["reference/shared.md"] == b"# From the page\n"
    assert files_in(server, "shared")["reference/shared.py"] == b"print(int(input()) * 2)"


def test_a_deadline_set_meanwhile_outlasts_publishing(server):
    instructor, path = server.instructor, server.copy_of_double("timed")
    description = instructor.get(f"{path}/draft").json()["description"]
    instructor.put(path, json={"description": f"{description}weight: 2\n"})
    instructor.put(f"{path}/policy", json={"deadline": "2999-01-01 12:00 UTC"})
    instructor.post(f"{path}/publish").raise_for_status()
    written = files_in(server, "timed")["generators/timed.yaml"].decode()
    assert written == f"{description}weight: 2\ndeadline: 2999-01-01 12:00 UTC\n"


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({"reference": {"../generators/guarded.py": "inputs = 1"}}, "bad_file_name"),
        ({"reference": {"/guarded.py": "x"}}, "bad_file_name"),
        ({"reference": {"guarded.py": "print(1)", "double.py": "x = 1"}}, "bad_file_name"),
        ({"reference": {"double/files/a.txt": "x"}}, "bad_file_name"),
        ({"reference": {"guarded/a": "x", "guarded/a/b": "x"}}, "bad_file_name"),
        ({"description": "keep: ../other.cases"}, "outside_course"),
        ({"description": "Checker: .grader/service/instructor.key"}, "outside_course"),
    ],
)
def test_a_draft_holds_no_strategy_and_reaches_no_file_of_another(server, texts, reason):
    assert server.instructor.put("/exercises/guarded", json=texts).json()["reason"] == reason
    assert server.instructor.get("/exercises/guarded").status_code == 404


@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_kind_starts_as_an_exercise_that_works(server, student, kind):
    path = f"/exercises/new_{kind}"
    server.instructor.post("/exercises", json={"name": f"new_{kind}", "kind": kind})
    shown = server.instructor.post(f"{path}/preview").json()
    assert shown["problems"] == []
    assert any(sample["output"] for sample in shown["samples"]) == (kind != "blank")
    assert student.get(path).status_code == 404
    server.instructor.delete(f"{path}/draft")
    assert server.instructor.get(path).status_code == 404


@pytest.mark.parametrize(
    ("texts", "place"),
    [
        ({"description": "input:\n  - n: {int: [0, 9]}\ncasez: 3\n"}, ["description", "", 3]),
        ({"description": "input: []\n\n\ndeadline: soon\n"}, ["description", "", 4]),
        (
            {
                "description": "input: []\nplayground:\n  pictures:\n    A: {bars: x}\n",
                "reference": {"a.py": "print(1)"},
            },
            ["description", "", 4],
        ),
        ({"reference": {"a.py": "n = 1\nprint(n +)\n"}}, ["reference", "double.py", 2]),
        ({"reference": {"a.py": "def f():\n    1 / 0\n\nf()\n"}}, ["reference", "double.py", 2]),
        pytest.param(
            {"reference": {"a.c": "int main() {\n\n  return x;\n}\n"}},
            ["reference", "double.c", 3],
            marks=pytest.mark.needs("gcc"),
        ),
    ],
)
def test_an_error_is_shown_at_its_line(server, texts, place):
    [problem] = server.instructor.post("/exercises/double/preview", json=texts).json()["problems"]
    assert [problem[key] for key in ("part", "file", "line")] == place
    assert str(server.course) not in problem["message"]


def test_an_audit_is_out_of_date_once_the_suite_changes(server):
    path = server.copy_of_double("audited")
    job = server.instructor.job(f"{path}/audit")
    server.write({"reference/audited.md": "# Only the statement\n"})
    assert server.instructor.get(f"/jobs/{job['id']}").json()["outdated"] is False
    server.write({"casos/audited.cases": "case=c\ninput=2\noutput=4\n"})
    assert "Out of date" in server.instructor.get(f"{server.site}{path}/suite").text


def test_an_archive_becomes_drafts_that_can_be_published_and_exported(server, student, zipped):
    suite = "case=a\r\ninput=1 2\r\noutput=3\r\ncase=b\r\ninput=4 4\r\noutput=8\r\n"
    archive = zipped({"added/vpl_evaluate.cases": suite, "double/vpl_evaluate.cases": suite})
    outcome = server.instructor.job("/imports", files={"source": ("old.zip", archive)})["outcome"]
    assert outcome["data"]["exercises"] == ["added"]
    assert "The course has double already" in outcome["text"]
    server.instructor.post("/exercises/added/publish").raise_for_status()
    assert student.submit("print(sum(map(int, input().split())))", "added").json()["grade"] == 100
    with zipfile.ZipFile(
        io.BytesIO(server.instructor.get("/exercises/added/vpl.zip").content)
    ) as files:
        assert "vpl_evaluate.sh" in files.namelist()


FILE = Path("a.yaml")
FORMS = [
    "",
    "# A note\ncases: 3",
    "examples:\ncases: 3\n",
    "examples: one  # A note\ncases: 3\n",
    "examples: ['1', '2']  # A note\n",
    "Examples:\n- '1'\n- |\n  2\n  3\n\n# A note\ncases: 3\n",
    "examples:\n    small: [1, 2]  # A note\n    example 2: x",
    '{"examples": ["1"], "cases": 3}',
]


@given(st.sampled_from(FORMS), st.text(st.characters(codec="utf-8", exclude_characters="\xa0")))
def test_an_example_is_added_in_any_form_and_all_else_stays(text, example):
    before, edited = stated(text, FILE), with_example(text, FILE, example)
    after = stated(edited, FILE)
    examples = after.pop("examples")
    assert list(examples.values() if isinstance(examples, dict) else examples)[-1] == example
    assert after == {key: before[key] for key in before if key != "examples"}
    if example.isprintable():
        assert ("# A note" in edited) == ("# A note" in text)


@pytest.mark.parametrize(
    ("text", "value", "edited"),
    [
        (
            "a: 1\nLate penalty: 5%  # Why\nb: 2\n",
            "10% a day",
            "a: 1\nlate_penalty: 10% a day  # Why\nb: 2\n",
        ),
        ("a: 1\nlate_penalty: 5%\nb: 2\n", None, "a: 1\nb: 2\n"),
        ("a: 1", "x: y", 'a: 1\nlate_penalty: "x: y"\n'),
    ],
)
def test_a_key_is_set_where_it_stands(text, value, edited):
    assert with_keys(text, FILE, {"late_penalty": value}) == edited
