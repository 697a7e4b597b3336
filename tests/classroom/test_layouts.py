"""Folders that could be read as another number of students than they hold."""

import zipfile

import pytest

from grader.classroom.intake.download import read_download
from grader.classroom.student import Student, with_unique_labels
from grader.classroom.work import Work
from grader.submission.entries import MAX_BYTES
from grader.submission.naming import Naming
from tests.classroom.samples import assignment, zipped

SUM, DOUBLE = "EP07_03.py", "double.py"
VPL = [f"lab/{name}/2026-03-01-14-05-09/{SUM}" for name in ("Sá Ana 31 ana", "Wu Bo 32 bo")]
ASSIGNMENT = [assignment("Ana", 1), assignment("Bo", 2)]
BOTH, FIRST = ("EP07_03", "double"), ("EP07_03",)


def programs_by_student(tmp_path, files, roster=()):
    """Each program's text is its path, so no two are copies."""
    if not isinstance(files, dict):
        files = {path: f"print({path!r})" for path in files}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    naming, listed = Naming(BOTH), [Student(name, name) for name in roster]
    download = read_download(tmp_path / "class.zip", naming, roster=listed)
    works = [Work(handins, naming) for handins in download.handins]
    return [
        (sender.label, tuple(name for name in BOTH if work.find(name, alone=False).program))
        for sender, work in zip(with_unique_labels(download.senders), works, strict=True)
    ]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([f"ana/sums/{SUM}", f"ana/twice/{DOUBLE}", f"bo/{SUM}"], {"ana": BOTH, "bo": FIRST}),
        (["ana/EP07_03_slow.py", "ana/EP07_03_fast.py"], {"ana": ()}),
        ([*(f"ana/{name}.py" for name in "jklmnop"), f"bo/{SUM}"], {"ana": (), "bo": FIRST}),
        ([*(f"ana/{name}/main.py" for name in "jklmn"), f"bo/{SUM}"], {"ana": (), "bo": FIRST}),
        ([f"ana/q1/{SUM}", f"ana/q2/{DOUBLE}"], {"ana": BOTH}),
        ([f"ana/{SUM}", "ana/model/a.py", "ana/view/b.py"], {"ana": FIRST}),
        ([f"ana/src/app/{SUM}", "ana/src/maths/a.py"], {"ana": FIRST}),
        ([f"ana/EP07_03 old/{SUM}", f"ana/EP07_03 final/{SUM}"], {"ana": ()}),
        ([f"Bin/mine/{SUM}", f"submission_7/mine/{SUM}"], {"Bin": FIRST, "submission_7": FIRST}),
        ([f"ana/mine/{SUM}", "ana/docs/notes.txt"], {"ana": FIRST}),
        ([f"ana/v1/{SUM}", f"ana/v2/{SUM}"], {"ana": ()}),
        (["EP07_03/main.py", "double/main.py"], {"class": BOTH}),
        ([f"ana/mine/{SUM}", f"bo/mine/{SUM}"], {"ana": FIRST, "bo": FIRST}),
        (
            [f"{name}/{part}/{SUM}" for name in ("ana", "bo") for part in ("slow", "fast")],
            {"ana": (), "bo": ()},
        ),
        (["ana/submissions/a.py", "bo/submissions/b.py"], {"ana": (), "bo": ()}),
        (["ana/x.py", "ana/y.py", "ana/z.py"], {"ana": ()}),
        ([f"ana/{SUM}", "ana/env/lib/site-packages/double.py"], {"ana": FIRST}),
    ],
)
def test_one_students_folders_are_not_students(tmp_path, paths, expected):
    assert programs_by_student(tmp_path, paths) == list(expected.items())


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([f"all/ana/{SUM}", "all/bo/main.py", "notes/a.pdf"], {"ana": FIRST, "bo": ()}),
        ([f"all/ana/{SUM}", f"all/bo/{SUM}", "all/a.py", "all/b.py"], {"ana": FIRST, "bo": FIRST}),
        ([f"EP07_03/{name}.py" for name in "xyz"], dict.fromkeys("xyz", FIRST)),
        ([f"all/{name}.py" for name in "jklmn"], dict.fromkeys("jklmn", ())),
        ([f"Lab 7/ana/{SUM}", f"Lab 7/bo/{DOUBLE}"], {"ana": FIRST, "bo": ("double",)}),
        ([f"cs101/submissions/ana/{SUM}"], {"ana": FIRST}),
        ([f"class/ana/{SUM}"], {"ana": FIRST}),
        ([f"stuff/ana/{SUM}", f"stuff/bo/{DOUBLE}"], {"ana": FIRST, "bo": ("double",)}),
        ([f"x/y/z/ana/{SUM}", f"x/y/z/bo/{DOUBLE}"], {"ana": FIRST, "bo": ("double",)}),
        ([f"x/y/ana/{SUM}", f"x/y/bo/{SUM}", "x/tidy.py"], {"ana": FIRST, "bo": FIRST}),
        ([f"x/ana_{SUM}", f"x/bo_{DOUBLE}"], {"ana": FIRST, "bo": ("double",)}),
        (["x/EP07_03/ana/main.py", "x/double/bo/main.py"], {"ana": FIRST, "bo": ("double",)}),
        (["EP07_03/x/ana/main.py", "EP07_03/x/bo/main.py"], {"ana": FIRST, "bo": FIRST}),
        (
            [f"EP07_03/{name}/main.py" for name in ("ana", "bo", "test")],
            dict.fromkeys(["ana", "bo", "test"], FIRST),
        ),
        (["x/work/ana/main.py", "x/work/bo/main.py"], {"ana": (), "bo": ()}),
        (["Turma B/ana.py", "Turma B/bo.py"], {"ana": (), "bo": ()}),
        (
            [f"late/bo/{SUM}", f"late/cai/{DOUBLE}", *(f"{name}/{SUM}" for name in "jklmn")],
            {"bo": FIRST, "cai": ("double",)} | dict.fromkeys("jklmn", FIRST),
        ),
        (
            [f"{folder}/{SUM}" for folder in ("x/ana", "x/bo", "x/cai", "answers")],
            dict.fromkeys(["ana", "bo", "cai", "answers"], FIRST),
        ),
        (
            [f"A/ana/{SUM}", f"A/bo/{SUM}", f"B/cai/{SUM}", f"B/dan/{DOUBLE}"],
            dict.fromkeys(["ana", "bo", "cai"], FIRST) | {"dan": ("double",)},
        ),
        (
            [f"A/Ana/{SUM}", f"A/bo/{SUM}", f"B/ana/{DOUBLE}", f"B/cai/{SUM}", f"B/dan/{SUM}"],
            {"Ana": FIRST, "bo": FIRST, "ana": ("double",), "cai": FIRST, "dan": FIRST},
        ),
        (
            ["EP07_03/ana/main.py", "EP07_03/bo/main.py", "double/ana/main.py"],
            {"ana": BOTH, "bo": FIRST},
        ),
        (
            [f"lab {len(file)}/{name}/{file}" for file in (SUM, DOUBLE) for name in ("ana", "bo")],
            {"ana": BOTH, "bo": BOTH},
        ),
        (
            [f"{folder}/{SUM}" for folder in ("A/ana", "A/bo", "B/ana", "B/cai")],
            dict.fromkeys(["ana (A)", "bo", "ana (B)", "cai"], FIRST),
        ),
        ([f"ana_{SUM}", "double-ana.py", f"bo_{SUM}"], {"ana": BOTH, "bo": FIRST}),
        (
            [*VPL, "lab 2/Report.txt", f"cai/{SUM}"],
            dict.fromkeys(["Sá Ana 31 ana", "Wu Bo 32 bo", "cai"], FIRST),
        ),
        ([assignment(". Wu", 1), assignment("Bo", 2)], {". Wu": FIRST, "Bo": FIRST}),
    ],
)
def test_no_student_is_dropped_or_merged(tmp_path, paths, expected):
    assert programs_by_student(tmp_path, paths) == list(expected.items())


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
        ([f"x/ana/{SUM}", f"bo/{SUM}"], {"ana": FIRST, "bo": FIRST}),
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
    assert [one.label for one in read_download(tmp_path, Naming(BOTH)).senders] == list("ABC")


def test_a_zip_of_many_programs_beside_a_students_folder_is_one_students(tmp_path):
    files = {"ana.zip": zipped({f"{name}/{SUM}": name for name in "jklmn"}), f"bo/{SUM}": "1"}
    assert programs_by_student(tmp_path, files) == [("ana", ()), ("bo", FIRST)]
