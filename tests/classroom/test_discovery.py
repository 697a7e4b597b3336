import os
import stat
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.classroom.intake.download import discover_programs
from grader.errors import GraderError
from grader.submission.entries import MAX_BYTES, MAX_FILES
from tests.classroom.samples import (
    AMBIGUOUS,
    DOUBLE,
    ERROR,
    FULL,
    HALF,
    HALF_MARKS,
    MARCH_1,
    MISSING,
    RIGHT,
    VPL,
    assignment,
    notebook,
    write_tree,
    zipped,
)

ONE = ["EP07_03"]
WRITEFILE = "%%writefile EP07_03.py\n"
APPEND = "%%writefile -a /content/EP07_03.py\n"


@pytest.mark.parametrize(
    ("files", "graded"),
    [
        ({"ep7_3 (1).PY": RIGHT}, "ep7_3 (1).PY"),
        ({"EP07_03.py.txt": RIGHT}, "EP07_03.py.txt"),
        ({"EP0703.py": RIGHT}, "EP0703.py"),
        ({"EP0703_Ana.py": RIGHT}, "EP0703_Ana.py"),
        ({"joão EP07-03 final.py": RIGHT}, "joão EP07-03 final.py"),
        ({"work/src/EP07_03.py": RIGHT, "__MACOSX/EP07_03.py": HALF}, "work/src/EP07_03.py"),
        ({"ep7_3/main.py": RIGHT, "double/main.py": DOUBLE}, "ep7_3/main.py"),
        ({"a.zip": zipped({"b.zip": zipped({"EP07_03.py": RIGHT})})}, "a.zip/b.zip/EP07_03.py"),
        ({"a.ipynb": notebook(WRITEFILE + HALF, WRITEFILE + RIGHT)}, "a.ipynb/EP07_03.py"),
        ({"a.ipynb": notebook(WRITEFILE + RIGHT), "EP07_03.py": RIGHT}, "EP07_03.py"),
        ({"a.ipynb": notebook(f"#@title A\n{WRITEFILE}", APPEND + RIGHT)}, "a.ipynb/EP07_03.py"),
        ({"EP07_03.py": RIGHT, "EP07_03.java": "// Your solution"}, "EP07_03.py"),
        ({"EP07_03.py": RIGHT, "test_EP07_03.py": "import EP07_03"}, "EP07_03.py"),
        ({"EP07_03.py": "import EP07_03_lib", "EP07_03_lib.py": RIGHT}, "EP07_03.py"),
        ({"EP07_03.py": "\ufeff" + RIGHT.replace("\n", "\r\n")}, "EP07_03.py"),
    ],
)
def test_a_program_is_found_however_it_was_named_or_packed(desk, files, graded):
    write_tree(desk.root / "class" / "ana", files)
    desk.grade()
    entry = desk.entries()["ana", "EP07_03"]
    assert (entry["file"], entry["grade"]) == (graded, 100)


@pytest.mark.needs("node")
def test_an_extension_in_capitals_does_not_reach_the_interpreter(desk):
    desk.write({"class/ana/DOUBLE.JS": "console.log(4)"})
    desk.grade()
    assert desk.outcomes("double") == {"ana": FULL}


def test_a_lone_program_of_any_name_answers_a_single_exercise(desk):
    desk.write({"class/ana/main.py": "import helper", "class/ana/helper.py": RIGHT})
    desk.write({"class/bia/double.py": DOUBLE})
    assert desk.grade(exercises=ONE).unmatched == []
    assert desk.outcomes() == {"ana": FULL, "bia": MISSING}
    desk.grade()
    assert (desk.outcomes()["ana"], desk.outcomes("double")["ana"]) == (FULL, MISSING)


@pytest.mark.parametrize(
    "names",
    [("EP07_03.py", "EP07_03 (1).py"), ("a/EP07_03.py", "b/EP07_03.py"), ("main.py", "other.py")],
)
def test_two_candidates_are_named_and_not_guessed_at(desk, names):
    write_tree(
        desk.root / "class", {"bia/x.py": RIGHT, f"ana/{names[0]}": RIGHT, f"ana/{names[1]}": HALF}
    )
    desk.grade(exercises=ONE)
    assert desk.outcomes()["ana"] == AMBIGUOUS
    assert all(name in desk.entries()["ana", "EP07_03"]["message"] for name in names)
    assert desk.table()[1] == ["ana", "", ""]


PLAIN = {"Ana Sá/EP07_03.py": RIGHT, "Bia/EP07_03.py": HALF}
LAYOUTS = {
    "folders": PLAIN,
    "wrapped": {f"2026/class A/{name}": code for name, code in PLAIN.items()},
    "a zip in a zip": {"class.zip": zipped(PLAIN), "notes.txt": ""},
    "a zip each": {"Ana Sá.zip": zipped({"EP07_03.py": RIGHT}), "Bia.zip": zipped({"x.py": HALF})},
    "a file each": {"Ana Sá.py": RIGHT, "Bia.py": HALF},
    "from macOS": {unicodedata.normalize("NFD", name): code for name, code in PLAIN.items()}
    | {"__MACOSX/Bia/._EP07_03.py": "", ".DS_Store": ""},
    "Assignment": {assignment("Ana Sá", 7): RIGHT, assignment("Bia", 8): HALF},
    "older Assignment": {
        "Ana Sá_7_assignsubmission_file_/EP07_03.py": RIGHT,
        "Ana Sá_7_assignsubmission_onlinetext_/onlinetext.html": "Sorry, late.",
        "Bia_8_assignsubmission_file_/EP07_03.py": HALF,
    },
    "flat Assignment": {
        "wrapper/Ana Sá_7_assignsubmission_file_EP07_03.py": RIGHT,
        "wrapper/Bia_8_assignsubmission_file_work.zip": zipped({"EP07_03.py": HALF}),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("source", ["class", "class.zip"])
def test_every_layout_gives_the_same_rows(desk, layout, source):
    write_tree(desk.root / "class", LAYOUTS[layout])
    desk.write({"class.zip": zipped(LAYOUTS[layout])})
    desk.grade(source, exercises=ONE)
    assert desk.outcomes() == {"Ana Sá": FULL, "Bia": HALF_MARKS}


def test_a_student_with_an_empty_folder_has_a_row_for_each_exercise(desk):
    desk.write({"class.zip": zipped({"ana/": "", "bia/double.py": DOUBLE})})
    desk.grade("class.zip")
    assert desk.table()[1:] == [["ana", "0", "0", "0"], ["bia", "0", "100", "50"]]


def test_a_folder_of_downloads_has_each_student_once(desk):
    double = {f"Sá Ana 32 ana2/{MARCH_1}/main.py": DOUBLE}
    desk.write({"class/Sum.zip": zipped(VPL), "class/Double.zip": zipped(double)})
    desk.grade()
    assert [line[1:] for line in desk.table()[1:]] == [
        ["31", "100", "0", "50"],
        ["32", "50", "100", "75"],
    ]


def _nested(depth):
    return zipped({"EP07_03.py": RIGHT} if depth == 1 else {"in.zip": _nested(depth - 1)})


@pytest.mark.parametrize(
    ("name", "make", "reason"),
    [
        ("a.zip", lambda: zipped({"EP07_03.py": bytes(MAX_BYTES + 1)}), "larger than 50 MiB"),
        ("a.zip", lambda: zipped({f"{n}": "" for n in range(MAX_FILES + 1)}), "more than 5,000"),
        ("a.zip", lambda: _nested(4), "nested more than 3"),
        ("a.zip", lambda: zipped({"EP07_03.py": RIGHT})[:-30], "not a zip"),
        ("a.zip", lambda: zipped({"EP07_03.py": RIGHT}, zipfile.ZIP_BZIP2), "other than Deflate"),
        ("a.zip", lambda: zipped({"../../EP07_03.py": RIGHT}), "leads out"),
        ("a.rar", lambda: b"Rar!", "not a zip"),
        ("a.ipynb", lambda: "[" * 100_000, "not a notebook"),
        ("EP07_03.py", lambda: RIGHT + "#" * 3_000_000, "larger than 2 MiB"),
    ],
)
def test_what_cannot_be_opened_costs_one_student_no_zero(desk, name, make, reason):
    desk.write({"class.zip": zipped({f"ana/{name}": make(), "bia/EP07_03.py": RIGHT})})
    desk.grade("class.zip", exercises=ONE)
    assert desk.outcomes() == {"ana": ERROR, "bia": FULL}
    assert reason in desk.entries()["ana", "EP07_03"]["message"]


def test_a_zip_that_understates_a_size_is_not_unpacked_beyond_it(desk):
    honest = zipped({"EP07_03.py": RIGHT + "#" * 100_000})
    size = (len(RIGHT) + 100_000).to_bytes(4, "little")
    desk.write({"class/ana/a.zip": honest.replace(size, len(RIGHT).to_bytes(4, "little"))})
    desk.grade()
    assert desk.outcomes() == {"ana": ERROR}


def test_no_link_is_followed(desk):
    desk.write({"class/bia/EP07_03.py": RIGHT, "class/ana/notes.txt": ""})
    os.symlink("../bia/EP07_03.py", desk.root / "class/ana/EP07_03.py")
    os.symlink("bia", desk.root / "class/caio")
    link = zipfile.ZipInfo("EP07_03.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    desk.write({"class/dora/a.zip": zipped({link: "../bia/EP07_03.py"})})
    desk.grade()
    assert desk.outcomes() == {"ana": ERROR, "bia": FULL, "caio": ERROR, "dora": ERROR}


def test_a_path_cannot_reach_another_students_folder(desk):
    desk.write({"class.zip": zipped({**PLAIN, "Bia/../Ana Sá/EP07_03.py": HALF})})
    [stray] = desk.grade("class.zip").unmatched
    assert stray.startswith("Bia/<../Ana Sá/EP07_03.py>")
    assert desk.outcomes() == {"Ana Sá": FULL, "Bia": HALF_MARKS}


def test_a_path_that_leads_out_is_not_taken_for_a_participant(desk):
    files = {assignment("Ana", 7): RIGHT, "../Ana_7_assignsubmission_file_EP07_03.py": HALF}
    desk.write({"class.zip": zipped(files)})
    desk.grade("class.zip")
    assert desk.outcomes() == {"Ana": FULL}


def test_a_student_with_only_useless_paths_keeps_a_row(desk):
    names = ["ana/../../x.py", "bia/.DS_Store", "/tmp/EP07_03.py", "C:\\a\\EP07_03.py"]
    desk.write({"class.zip": zipped(dict.fromkeys(names, RIGHT))})
    assert len(desk.grade("class.zip", exercises=ONE).unmatched) == 2
    assert desk.outcomes() == {"ana": ERROR, "bia": MISSING}


def test_loose_programs_are_a_student_each_unless_named_after_the_exercises(desk):
    desk.write({"class/a.b.py": RIGHT, "class/a.c.py": HALF, "class/d.zip": _nested(1)})
    desk.grade(exercises=ONE)
    assert desk.outcomes() == {"a.b": FULL, "a.c": HALF_MARKS, "d": FULL}
    desk.write({"ana/EP07_03.py": RIGHT, "ana/double.py": DOUBLE})
    desk.grade("ana")
    assert desk.table()[3] == ["ana", "100", "100", "100"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("absent", "does not exist"),
        ("casos", "no submissions"),
        ("casos/double.cases", "not a zip"),
    ],
)
def test_what_is_not_a_class_is_refused(desk, source, message):
    with pytest.raises(GraderError, match=message):
        desk.grade(source)
    assert not desk.out.exists()


def test_programs_can_be_listed_without_grading(tmp_path):
    write_tree(tmp_path, {"a/ep7_3.py": RIGHT, "b/main.py": HALF, "c/double.py": DOUBLE})
    programs = discover_programs(tmp_path, "EP07_03", ["double"])
    assert [program.source.decode() for program in programs] == [RIGHT, HALF]


PARTS = st.sampled_from(
    [
        *["..", ".", "", "a", "b", "src", "x.zip", "EP07_03", "EP07_03.py", "n.ipynb", "c:\\d.py"],
        *[MARCH_1, "Sá Ana 31 ana", "A_1_assignsubmission_file", "A_assignsubmission_file_.py"],
    ]
)


@settings(max_examples=150)
@given(st.sets(st.lists(PARTS, min_size=1, max_size=4).map("/".join).filter(bool), max_size=5))
def test_any_names_in_a_zip_give_programs_or_a_message(tmp_path_factory, names):
    path = tmp_path_factory.getbasetemp() / "any.zip"
    path.write_bytes(zipped(dict.fromkeys(names, RIGHT)))
    try:
        found = list(discover_programs(path, "EP07_03"))
    except GraderError as error:
        assert "no submissions" in str(error) or "--layout" in str(error)
    else:
        assert {program.source.decode() for program in found} <= {RIGHT}


def test_folders_named_in_windows_1252_stay_apart(desk):
    names = {os.fsdecode(name.encode("cp1252")): name for name in ("René", "Renè")}
    desk.write({f"class/{name}/EP07_03.py": RIGHT for name in names})
    desk.grade()
    assert desk.outcomes() == dict.fromkeys(names.values(), FULL)


def test_feedback_written_among_the_students_is_not_one_of_them(desk):
    desk.write({"results/ana/EP07_03.py": RIGHT, "results/bia/EP07_03.py": HALF})
    desk.grade("results", grades_only=False)
    desk.grade("results")
    assert desk.outcomes() == {"ana": FULL, "bia": HALF_MARKS}


def test_points_are_those_of_the_grade_range_and_the_default_range_is_pointed_out(desk):
    suite = "case=a\ngrade reduction=4\ninput=1\noutput=3\n"
    desk.write({"casos/double.cases": suite, "class/ana/double.py": DOUBLE})
    [note] = desk.grade(exercises=["double"]).notes
    assert "--max-grade" in note
    assert desk.outcomes("double") == {"ana": ("graded", 96)}
    assert desk.grade(exercises=["double"], max_grade=10).notes == []
    assert desk.outcomes("double") == {"ana": ("graded", 6)}


def test_clutter_in_a_students_zip_counts_against_no_limit_and_is_not_stored(desk):
    files = {"EP07_03.py": RIGHT, "node_modules/big/index.js": bytes(MAX_BYTES + 1)}
    desk.write({"class/ana/a.zip": zipped(files, zipfile.ZIP_STORED)})
    desk.grade()
    assert desk.outcomes() == {"ana": FULL}
    assert sum(path.stat().st_size for path in desk.out.glob(".grader/*")) < MAX_BYTES // 10
