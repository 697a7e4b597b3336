"""Folders that could be read as another number of students than they hold."""

import zipfile

import pytest

from grader.classroom.intake.download import read_download
from grader.classroom.people.student import Student
from grader.errors import GraderError
from grader.judge.exercise import Exercise
from grader.submission.choose import Submission
from grader.submission.entries import MAX_BYTES
from grader.submission.naming import Naming
from tests.classroom.samples import FULL, HALF, HALF_MARKS, RIGHT, assignment, zipped

SUM, DOUBLE = "EP07_03.py", "double.py"
VPL = [f"lab/{name}/2026-03-01-14-05-09/{SUM}" for name in ("Sá Ana 31 ana", "Wu Bo 32 bo")]
ASSIGNMENT = [assignment("Ana", 1), assignment("Bo", 2)]
BOTH, FIRST, SECOND = ("EP07_03", "double"), ("EP07_03",), ("double",)


def programs_by_student(tmp_path, files, roster=(), layout=None):
    """Each program's text is its path, so no two are copies."""
    if not isinstance(files, dict):
        files = {path: f"print(input(), {path!r})" for path in files}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    naming, listed = Naming(BOTH), [Student(name, name) for name in roster]
    found = {}
    download = read_download(tmp_path / "class.zip", naming, people=listed, layout=layout)
    for activity, sender in download.senders():
        work = Submission(sender.versions[-1].entries, naming, activity.name)
        names = {name for name in BOTH if work.choose(Exercise(name, ()), alone=False).program}
        found.setdefault(sender.student.folder or sender.student.label, set()).update(names)
    return [(student, tuple(sorted(names))) for student, names in found.items()]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([f"ana/sums/{SUM}", f"ana/twice/{DOUBLE}", f"bo/{SUM}"], {"ana": BOTH, "bo": FIRST}),
        (
            [f"{folder}/{SUM}" for folder in ("p", "q", "r/monday", "r/tuesday", "r/friday")],
            {"p": FIRST, "q": FIRST, "r": ()},
        ),
        ([f"late/{SUM}", f"test/mine/{SUM}"], {"late": FIRST, "test": FIRST}),
        ([f"ana/{SUM}", "ana/model/a.py", "ana/view/b.py"], {"ana": FIRST}),
        (["ana/EP07_03/main.py", "ana/double/main.py"], {"ana": BOTH}),
        (["ana/x.py", "ana/y.py", "ana/z.py"], {"ana": ()}),
        ([f"ana/{SUM}", f"bo/{SUM}", f"cai_{SUM}"], dict.fromkeys(["ana", "bo", "cai"], FIRST)),
        ([f"ana_{SUM}", "double-ana.py", f"bo_{SUM}"], {"ana": BOTH, "bo": FIRST}),
        ([f"x/ana_{SUM}", f"x/bo_{DOUBLE}"], {"ana": FIRST, "bo": SECOND}),
        ([f"EP07_03/{name}.py" for name in "xyz"], dict.fromkeys("xyz", FIRST)),
        ([f"x/y/z/ana/{SUM}", f"x/y/z/bo/{DOUBLE}", "a.pdf"], {"ana": FIRST, "bo": SECOND}),
        ([f"ana/src/{SUM}"], {"ana": FIRST}),
        ([f"class/ana/{SUM}"], {"ana": FIRST}),
        (["EP07_03/x/ana/main.py", "EP07_03/x/bo/main.py"], {"ana": FIRST, "bo": FIRST}),
        (
            [*VPL, "lab 2/Report.txt", f"cai/{SUM}"],
            dict.fromkeys(["Sá Ana 31 ana", "Wu Bo 32 bo", "cai"], FIRST),
        ),
        ([assignment(". Wu", 1), assignment("Bo", 2)], {". Wu": FIRST, "Bo": FIRST}),
    ],
)
def test_a_folder_or_a_file_is_a_student_inside_any_bare_wrappers(tmp_path, paths, expected):
    assert programs_by_student(tmp_path, paths) == list(expected.items())


@pytest.mark.parametrize(
    ("paths", "layout", "expected"),
    [
        (
            [f"{folder}/{SUM}" for folder in ("A/ana", "A/bo", "B/ana", "B/cai")],
            "section/student",
            dict.fromkeys(["A/ana", "A/bo", "B/ana", "B/cai"], FIRST),
        ),
        (
            ["EP07_03/ana/main.py", "EP07_03/bo.py", "double/ana/main.py"],
            "exercise/student",
            {"ana": BOTH, "bo": FIRST},
        ),
        (
            [f"all/ana/{SUM}", f"all/bo/{SUM}", "all/cai.py"],
            "*/student",
            {"ana": FIRST, "bo": FIRST, "cai": ()},
        ),
    ],
)
def test_what_the_form_does_not_settle_is_asked_about(tmp_path, paths, layout, expected):
    with pytest.raises(GraderError, match="--layout") as question:
        programs_by_student(tmp_path, paths)
    assert f"'{layout}'" in str(question.value)
    assert programs_by_student(tmp_path, paths, layout=layout) == list(expected.items())


@pytest.mark.parametrize("layout", ["", "section", "group/student"])
def test_a_layout_of_other_words_is_refused(tmp_path, layout):
    with pytest.raises(GraderError, match="section, exercise"):
        programs_by_student(tmp_path, [f"ana/{SUM}"], layout=layout)


def test_the_right_layout_takes_back_the_students_that_a_wrong_one_made(desk):
    desk.write({f"class/A/ana/{SUM}": RIGHT, f"class/B/ana/{SUM}": HALF})
    desk.grade(exercises=FIRST)
    assert list(desk.outcomes()) == ["A", "B"]
    desk.grade(exercises=FIRST, layout="section/student")
    assert desk.outcomes() == {"ana (A)": FULL, "ana (B)": HALF_MARKS}
    with pytest.raises(GraderError, match="--layout"):
        desk.grade(exercises=FIRST)


def test_one_name_in_two_folders_of_any_kind_is_one_student_in_every_run(desk):
    desk.write({f"class/week 1/ana/{SUM}": RIGHT, f"class/week 2/ana/{DOUBLE}": "print(4)"})
    for _ in range(2):
        book = desk.grade(layout="*/student")
        assert desk.table()[1:] == [["ana", "100", "100", "100"]]
        assert len(book.ledger.attempts()) == 2


def test_a_download_beside_its_unpacked_copy_has_each_student_once(tmp_path):
    files = {f"lab/{path}": "print(1)" for path in ASSIGNMENT}
    files["lab.zip"] = zipped(dict.fromkeys(ASSIGNMENT, "print(1)"))
    assert programs_by_student(tmp_path, files) == [("Ana", FIRST), ("Bo", FIRST)]


def test_zips_nested_in_a_students_zip_are_not_searched_for_a_class(tmp_path):
    forged = zipped({"in.zip": zipped(dict.fromkeys(ASSIGNMENT, "print(1)"))})
    files = {"cai.zip": forged, f"dan/{SUM}": "print(1)"}
    assert [name for name, _ in programs_by_student(tmp_path, files)] == ["cai", "dan"]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([f"ana/sums/{SUM}", f"ana/twice/{DOUBLE}"], {"ana": BOTH}),
        ([f"ana/slow/{SUM}", f"ana/fast/{SUM}"], {"ana": ()}),
        ([f"x/y/ana/{SUM}"], {"ana": FIRST}),
        (["x/ana.py", "x/bo.py"], {"ana": (), "bo": ()}),
        ([f"visitor/{SUM}", f"visitor/ana/{DOUBLE}"], {"visitor": BOTH}),
    ],
)
def test_the_roster_tells_students_from_wrappers(tmp_path, paths, expected):
    assert programs_by_student(tmp_path, paths, ["Ana", "Bo"]) == list(expected.items())


def test_one_of_several_downloads_may_be_larger_than_a_students_work(tmp_path):
    bulk = {
        assignment(name, number, "film.mp4"): bytes(MAX_BYTES // 2)
        for number, name in enumerate("ABC")
    }
    (tmp_path / "lab.zip").write_bytes(zipped(bulk, zipfile.ZIP_STORED))
    assert [
        one.student.label for _, one in read_download(tmp_path, Naming(BOTH)).senders()
    ] == list("ABC")


def test_a_zip_of_many_programs_beside_a_students_folder_is_one_students(tmp_path):
    files = {"ana.zip": zipped({f"{name}/{SUM}": name for name in "jklmn"}), f"bo/{SUM}": "1"}
    assert programs_by_student(tmp_path, files) == [("ana", ()), ("bo", FIRST)]
