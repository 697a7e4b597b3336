"""Folders that could be read as another number of students than they hold."""

import pytest

from grader.classroom.discover import open_download
from tests.classroom.samples import assignment, zipped

SUM, DOUBLE = "EP07_03.py", "double.py"
VPL = [f"lab/{name}/2026-03-01-14-05-09/{SUM}" for name in ("Sá Ana 31 ana", "Wu Bo 32 bo")]
ASSIGNMENT = [assignment("Ana", 1), assignment("Bo", 2)]
BOTH, FIRST = ("EP07_03", "double"), ("EP07_03",)


def programs_by_student(tmp_path, files):
    """Each program's text is its path, so no two are copies."""
    if not isinstance(files, dict):
        files = {path: f"print({path!r})" for path in files}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    with open_download(tmp_path / "class.zip", BOTH) as download:
        return [
            (sender.label, tuple(name for name in BOTH if work.find(name, alone=False).program))
            for position, sender in enumerate(download.senders)
            for work in [download.work(position)]
        ]


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([f"ana/sums/{SUM}", f"ana/twice/{DOUBLE}"], {"ana": BOTH}),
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
        ([f"course/submissions/ana/{SUM}"], {"ana": FIRST}),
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
