import json
import shutil

import pytest

from grader.classroom.gradebook import Move, weighted_total
from grader.errors import GraderError
from grader.run.runner import Runner
from tests.classroom.samples import DOUBLE, ERROR, FULL, HALF, RIGHT, SUITES, zipped

CLASS = {
    "class/ana/EP07_03.py": RIGHT,
    "class/ana/double.py": DOUBLE,
    "class/bia/EP07_03.py": HALF,
    "class/bia/double.py": DOUBLE + "# Mine",
}
TITLES = "student,exercise,file,grade,note\n"


@pytest.fixture(autouse=True)
def _a_class(desk):
    desk.write(CLASS)


def ran(book):
    return sorted(key for key, row in book.rows.items() if row.fresh)


def test_the_files_have_the_promised_shape(desk):
    desk.grade(max_grade=10)
    assert desk.table() == [
        ["student", "EP07_03", "double", "total"],
        ["ana", "10", "10", "10"],
        ["bia", "5", "10", "7.50"],
    ]
    assert json.loads((desk.out / "results.json").read_bytes())["format"] == 1
    cases = desk.entries()["bia", "EP07_03"]["cases"]
    assert [(case["name"], case["verdict"]) for case in cases] == [
        ("small", "passed"),
        ("secret", "wrong_output"),
    ]
    assert not (desk.out / "report.html").exists()


def test_the_total_is_weighted_and_waits_for_every_grade_that_counts():
    assert weighted_total([100, 50], [3, 1]) == 87.5
    assert weighted_total([100, None], [3, 1]) is None
    assert weighted_total([100, None], [3, 0]) == 100


def test_only_what_changed_runs_again(desk):
    assert len(ran(desk.grade())) == 4
    before = (desk.out / "results.json").read_bytes()
    assert ran(desk.grade()) == []
    assert (desk.out / "results.json").read_bytes() == before

    desk.write({"class/bia/EP07_03.py": RIGHT + "# Mended"})
    book = desk.grade()
    assert (ran(book), book.moves) == ([("bia", "EP07_03")], [Move("bia", "EP07_03", 50, 100)])

    desk.write({"casos/double.cases": SUITES["double"].replace("4", "5")})
    assert ran(desk.grade()) == [("ana", "double"), ("bia", "double")]
    assert len(ran(desk.grade(force=True))) == 4


def test_new_limits_regrade_and_a_new_weight_does_not(desk):
    spec = "input:\n  - n: {int: [1, 9]}\n"
    desk.grade()
    desk.write({"generators/double.yaml": spec + "weight: 3\n"})
    assert ran(desk.grade()) == []
    assert desk.table()[2] == ["bia", "50", "100", "87.50"]
    desk.write({"generators/double.yaml": spec + "limits: {seconds: 1}\n"})
    assert ran(desk.grade()) == [("ana", "double"), ("bia", "double")]


@pytest.mark.needs("node")
def test_a_missing_toolchain_is_an_error_until_it_is_installed(desk, monkeypatch):
    desk.write({"class/caio/double.js": "console.log(4)"})
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(desk.root))
        with Runner() as without_node:
            desk.grade(runner=without_node)
    assert desk.outcomes("double") == {"ana": FULL, "bia": FULL, "caio": ERROR}
    assert ran(desk.grade()) == [("caio", "double")]
    assert desk.outcomes("double")["caio"] == FULL


def test_an_interrupted_run_leaves_the_old_files_and_resumes(desk):
    desk.grade()
    before = desk.table()
    desk.write({name: code + "\nprint(0)" for name, code in CLASS.items()})

    def interrupt(stage, done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        desk.grade(progress=interrupt)
    assert desk.table() == before
    assert len(ran(desk.grade())) <= 2
    assert desk.table()[1] == ["ana", "0", "0", "0"]


@pytest.mark.parametrize("without_store", [False, True])
def test_a_partial_run_loses_nothing(desk, without_store):
    desk.grade(grades_only=False)
    desk.write({"results/my notes.txt": "Mine", "results/feedback/extra.html": "Mine"})
    before = desk.entries()
    if without_store:
        shutil.rmtree(desk.out / ".grader")
    desk.write({"late/ana/main.py": "print(5)"})
    desk.grade("late", exercises=["double"], grades_only=False)
    assert desk.table()[1:] == [["ana", "100", "0", "50"], ["bia", "50", "100", "75"]]
    assert desk.entries()["bia", "EP07_03"]["cases"] == before["bia", "EP07_03"]["cases"]
    assert (desk.out / "my notes.txt").exists()
    assert (desk.out / "feedback/extra.html").exists()


def test_one_download_for_each_exercise_adds_up(desk):
    for exercise, code, students in [("EP07_03", HALF, "12"), ("double", DOUBLE, "23")]:
        files = {f"Sá Ana {n} ana{n}/2026-03-01-14-05-09/main.py": code for n in students}
        desk.write({"vpl.zip": zipped(files)})
        desk.grade("vpl.zip", exercises=[exercise])
    assert [line[1:4] for line in desk.table()[1:]] == [
        ["1", "50", "0"],
        ["2", "50", "100"],
        ["3", "0", "100"],
    ]


def test_a_results_file_of_another_origin_is_not_overwritten(desk):
    desk.write({"results/results.json": '{"mine": true}'})
    with pytest.raises(GraderError, match="Move it away"):
        desk.grade()
    assert (desk.out / "results.json").read_text() == '{"mine": true}'


@pytest.mark.parametrize("path", ["results/overrides.csv", "elsewhere.csv"])
def test_overrides_pick_a_file_or_set_a_grade_and_survive_regrading(desk, path):
    overrides = TITLES.replace(",", ";") + "ANA;ep7_3;old/EP07_03.py;;\nbia;double;;72,5;Late\n"
    desk.write({"class/ana/old/EP07_03.py": HALF, path: overrides})
    desk.grade(overrides=desk.root / path if path == "elsewhere.csv" else None)
    for options in ({}, {"force": True}, {"exercises": ["EP07_03"]}):
        desk.grade(**options)
        assert [line[1:3] for line in desk.table()[1:]] == [["50", "100"], ["50", "72.50"]]
    assert desk.entries()["bia", "double"]["override"] == "Late"
    (desk.root / path).unlink()
    desk.grade()
    assert [line[1:3] for line in desk.table()[1:]] == [["", "100"], ["50", "100"]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("zoe,double,,50,", "'zoe' is not in this class"),
        ("ana,triple,,50,", "no exercise 'triple'"),
        ("ana,double,,150,", "not a number from 0 to 100"),
        ("ana,double,,,", "neither a file nor a grade"),
        ("ana,double,,72,5,Late", "more cells than titles"),
    ],
)
def test_a_bad_override_is_refused_with_its_line(desk, line, message):
    desk.write({"results/overrides.csv": TITLES + line})
    with pytest.raises(GraderError, match=f"overrides.csv:2: .*{message}"):
        desk.grade()


def test_late_work_adds_to_the_gradebook_and_a_renamed_folder_does_not(desk):
    desk.write({"late/caio/double.py": DOUBLE})
    for source in ("class", "late", "late"):
        desk.grade(source, exercises=["double"])
    assert desk.outcomes("double") == {"ana": FULL, "bia": FULL, "caio": FULL}
    (desk.root / "class/bia").rename(desk.root / "class/beatriz")
    assert desk.grade(exercises=["double"]).moves == [Move("bia", "double", 100, None)]
    assert desk.outcomes("double") == {"ana": FULL, "beatriz": FULL, "caio": FULL}


def test_a_withdrawn_override_leaves_a_row_that_is_not_graded_again(desk):
    desk.write({"results/overrides.csv": TITLES + "bia,EP07_03,,80,"})
    desk.grade()
    desk.write({"results/overrides.csv": TITLES})
    assert desk.grade(exercises=["double"]).moves == [Move("bia", "EP07_03", 80, 50)]
    assert "override" not in desk.entries()["bia", "EP07_03"]


def test_a_result_that_a_crash_cut_short_is_graded_again(desk):
    key = desk.grade().rows["bia", "EP07_03"].key
    [stored] = desk.out.glob(f".grader/results/{key}.*")
    stored.write_bytes(stored.read_bytes()[:100])
    assert ran(desk.grade()) == [("bia", "EP07_03")]


def test_feedback_that_new_grades_outdate_is_pointed_out(desk):
    desk.grade(grades_only=False)
    assert desk.grade().notes == []
    desk.write({"class/bia/EP07_03.py": RIGHT})
    [note] = desk.grade().notes
    assert "old grades" in note
