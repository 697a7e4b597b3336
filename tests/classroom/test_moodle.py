"""Downloads from a running Moodle, in which account k earns k of 10 and account 9 sent nothing."""

import csv
import shutil
import zipfile
from pathlib import Path

import pytest

MOODLE = Path(__file__).parents[3] / "shared" / "moodle"
pytestmark = pytest.mark.skipif(not MOODLE.is_dir(), reason="../shared/moodle is not here")
K = [*map(str, range(1, 9)), "0"]
TEAMS = ["1", "1", "3", "3", "5", "5", "7", "7", "7"]
PARTICIPANTS = "participants/courseid_2_participants"


@pytest.fixture
def grade(desk):
    shutil.rmtree(desk.root / "casos")
    shutil.copytree(MOODLE / "course", desk.root, dirs_exist_ok=True, copy_function=shutil.copyfile)

    def grade(folder, roster=None, **options):
        [download] = MOODLE.glob(f"{folder}/*.zip")
        if roster:
            [options["roster"]] = MOODLE.glob(roster if "/" in roster else f"{roster}/*.csv")
        return desk.grade(download, max_grade=10, **options)

    return grade


def records(desk, name="grades.csv"):
    with (desk.out / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def by_key(desk, key):
    rows = sorted(records(desk), key=lambda row: (len(row[key]), row[key]))
    return [row["double"] for row in rows if row[key]]


def filled(desk):
    return [row["Grade"] for row in records(desk, "worksheet-filled.csv")]


def folders(path):
    with zipfile.ZipFile(path) as archive:
        return {name.partition("_file")[0] for name in archive.namelist()}


@pytest.mark.parametrize(
    "folder", ["plain", "plain-nofolders", "text", "text-nofolders", "drafts", "blind"]
)
def test_each_account_gets_its_grade(desk, grade, folder):
    book = grade(folder, folder.partition("-")[0])
    assert filled(desk) == K
    assert folder == "blind" or by_key(desk, "email") == K
    drafts = [note for note in book.notes if "draft" in note]
    assert [("s2@" in note, "José" in note) for note in drafts] == [(1, 1)] * (folder == "drafts")


@pytest.mark.parametrize("folder", ["team", "team-nofolders"])
def test_a_groups_feedback_goes_to_that_group_alone(desk, grade, folder):
    grade(folder)  # Without the worksheet, its numbers pass for participants'.
    desk.write({"results/overrides.csv": "student,exercise,grade\n"})
    grade(folder, "team", grades_only=False)
    assert filled(desk) == by_key(desk, "email") == TEAMS
    assert len(records(desk)) == 9
    assert folders(desk.out / "feedback.zip") == folders(next(MOODLE.glob(f"{folder}/*.zip")))
    with zipfile.ZipFile(desk.out / "feedback.zip") as archive:
        page = archive.read("Team B, late_2_assignsubmission_file/feedback.html").decode()
    assert "3/10" in page and "Silva" not in page


def test_comments_are_not_written_back_and_a_replaced_grade_is_named(desk, grade):
    [note] = grade("text", "comments").notes
    assert "Martin King, Jr. (6.50 -> 4)" in note
    assert filled(desk) == K
    assert list(records(desk, "worksheet-filled.csv")[0])[-1] == "Last modified (grade)"


def test_an_extension_in_the_worksheet_counts_and_nothing_blank_is_offered(desk, grade):
    grade("drafts", "extension", deadline="2027-01-01")
    assert filled(desk) == ["", "", "", "4", "", "", "", "", "0"]
    assert [row["double"] for row in records(desk)] == ["4", "0"]
    assert len(records(desk, "grades-waiting.csv")) == 7
    grade("drafts")
    assert len(records(desk)) == 9
    assert {path.name for path in desk.out.glob("*.csv")} == {"grades.csv"}


def test_a_scale_gets_its_items(desk, grade):
    grade("scale", "scale")
    assert filled(desk) == ["1", "2", "2", "3", "3", "3", "4", "4", "1"]


@pytest.mark.parametrize("form", ["csv", "ods", "xlsx"])
def test_namesakes_in_vpl_and_the_participant_list_stay_two(desk, grade, form):
    grade("vpl-last", f"{PARTICIPANTS}.{form}")
    assert by_key(desk, "userid") == K[:8]
    assert len(records(desk)) == 9


def test_the_last_attempt_by_the_deadline_counts(desk, grade):
    grade("vpl-all")
    assert by_key(desk, "userid") == K[:8]
    grade("vpl-all", deadline="2026-03-01")
    assert by_key(desk, "userid") == ["10", "10", *K[2:7], "0"]
    entry = desk.entries()["Müller Zoë 11 zoe@example_com", "double"]
    assert (entry["status"], entry["late_seconds"]) == ("late", 5401)


@pytest.mark.parametrize("folder", ["vplteam-last", "vplteam-all"])
def test_vpl_groups_give_their_members_their_grades(desk, grade, folder):
    grade(folder)
    assert [row["double"] for row in records(desk)] == ["5", "1", "3"]
    grade(folder, f"{PARTICIPANTS}.csv")
    assert by_key(desk, "email") == [*TEAMS[:6], "0", "0", "0"]
    assert len(records(desk)) == 9


@pytest.mark.needs("gcc")
def test_the_hooks_grades_and_a_save_that_vpl_deleted(desk, grade):
    grade("vpl-evaluated")
    assert by_key(desk, "userid") == ["7", "10", "3", "0", "5", "9", "8"]
    notes = grade("vpl-discarded", deadline="2027-01-02 16:26:47").notes
    assert by_key(desk, "userid")[-1] == "2"
    assert ["Zoë" in note for note in notes if "VPL deletes" in note] == [True]


def test_several_activities_add_up_to_nine_students(desk, grade):
    for folder, roster in [("plain", None), ("text", "text"), ("team", "team"), ("plain", "plain")]:
        grade(folder, roster)
    assert sorted(row["email"] for row in records(desk)) == [
        f"s{k}@example.com" for k in range(1, 10)
    ]
    assert len(records(desk)) == 9
