"""An output folder as release 0.1.0 wrote it, from three downloads graded out of 10."""

import shutil
from pathlib import Path

import pytest

from grader.classroom.gradebook import Move
from tests.classroom.samples import DOUBLE, HALF, RIGHT, SUITES, VPL, assignment, zipped

OLD = Path(__file__).with_name("release-0.1.0")
GRADES = {
    "ana": [0, 100],
    "bia": [0, 90],
    "Bo Wu (jcpj)": [50, 0],
    "Bo Wu (qsgj)": [100, 0],
    "cai": [0, None],
    "Sá Ana 31 ana_sa": [100, 0],
    "Sá Ana 32 ana2": [50, 0],
}
ONLY_SMALL = {"casos/EP07_03.cases": SUITES["EP07_03"].partition("case=secret")[0]}


@pytest.fixture(autouse=True)
def _the_old_folder(desk):
    desk.write(
        {
            "results/results.json": (OLD / "results.json").read_bytes(),
            "results/overrides.csv": "student,exercise,grade,note\nbia,double,9,Talked\n",
            "results/feedback/cai.html": "",
        }
    )
    shutil.copytree(OLD / "store", desk.out / ".grader" / "results")


def grades(desk):
    found = {}
    for (student, _), entry in desk.entries().items():
        found.setdefault(student, []).append(entry["grade"])
    return found


@pytest.mark.parametrize("has_files", [True, False])
def test_it_opens_whole(desk, has_files):
    if not has_files:
        shutil.rmtree(desk.out / ".grader")
    assert desk.grade(None, max_grade=100, grades_only=False).moves == []
    assert grades(desk) == GRADES
    assert not any("outdated" in entry for entry in desk.entries().values())
    assert desk.entries()["bia", "double"]["file"] == "old/double.py"
    assert "double (1).py" in desk.entries()["cai", "double"]["message"]


def test_its_programs_follow_a_mended_suite(desk):
    desk.write(ONLY_SMALL)
    assert desk.grade(None).moves == [
        Move("Bo Wu (jcpj)", "EP07_03", 5, 10),
        Move("Sá Ana 32 ana2", "EP07_03", 5, 10),
    ]


def test_a_grade_whose_files_are_gone_is_kept_and_marked(desk):
    shutil.rmtree(desk.out / ".grader")
    desk.write(ONLY_SMALL)
    assert desk.grade(None, max_grade=100).moves == []
    marked = {at for at, entry in desk.entries().items() if entry.get("outdated")}
    assert marked == {(name, "EP07_03") for name, own in GRADES.items() if own[0]}


def test_the_same_downloads_find_the_same_people(desk):
    lab = {assignment("Bo Wu", 7): RIGHT, assignment("Bo Wu", 8): HALF}
    desk.write({"vpl.zip": zipped(VPL), "lab.zip": zipped(lab), "class/ana/double.py": DOUBLE})
    for download in ("class", "vpl.zip", "lab.zip"):
        assert desk.grade(download).moves == []
    assert not (desk.out / "feedback/cai.html").exists()  # It was out of 10.
    assert len(grades(desk)) == len(GRADES)
    assert (grades(desk)["Bo Wu (7)"], grades(desk)["Bo Wu (8)"]) == ([100, 0], [50, 0])
    desk.write({"results/overrides.csv": "student,exercise,grade\nBo Wu (jcpj),double,1/2"})
    desk.grade(None)
    assert grades(desk)["Bo Wu (8)"] == [50, 50]
