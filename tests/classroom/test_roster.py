import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.people.roster import read_roster
from grader.classroom.table import csv_bytes
from grader.errors import GraderError
from tests.classroom.samples import (
    AMBIGUOUS,
    ERROR,
    FULL,
    HALF,
    HALF_MARKS,
    MISSING,
    RIGHT,
    assignment,
    zipped,
)

ONE = ["EP07_03"]
PARTICIPANTS = (
    "First name,Last name,Email address\n"
    "João,D'Ávila,joao@example.org\nZoë,Müller,zoe@example.org\n"
)
NAMESAKES = {assignment("Ana Sá", 7001): RIGHT, assignment("Ana Sá", 7002): HALF}


def _workbook():
    """The least that a spreadsheet reads as OpenDocument."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    lines = ("".join(map(cell.format, line.split(","))) for line in PARTICIPANTS.splitlines())
    rows = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    table = f'<table:table table:name="a">{rows}</table:table>'
    content = f"<office:document-content>{table}</office:document-content>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": content,
        }
    )


SAVED = {
    "plain.csv": PARTICIPANTS.encode(),
    "excel.csv": PARTICIPANTS.replace("\n", "\r\n").encode("utf-8-sig"),
    "europe.csv": ("sep=;\n" + PARTICIPANTS.replace(",", ";")).encode("cp1252"),
    "unicode.txt": PARTICIPANTS.replace(",", "\t").encode("utf-16"),
    "mac.csv": PARTICIPANTS.replace("\n", "\r").encode(),
    "titled.csv": f"Class A, 2026,\n,,\n{PARTICIPANTS},,\n\n".encode(),
    "typed.csv": PARTICIPANTS.replace(",", " , ").replace("First name", "FIRST_NAME").encode(),
    "twice.csv": (PARTICIPANTS * 2).encode(),
    "pt.csv": PARTICIPANTS.replace(
        "First name,Last name,Email address", 'Nome,Sobrenome,"Endereço de e-mail"'
    ).encode("cp1252"),
    "workbook.ods": _workbook(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    assert [(one.name, one.email) for one in read_roster(tmp_path / name).students] == [
        ("João D'Ávila", "joao@example.org"),
        ("Zoë Müller", "zoe@example.org"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"", "no row has column titles"),
        ("a.csv", b"Ana,ana@example.org\n", "no row has column titles"),
        ("a.csv", b"Email\n", "no students"),
        ("a.csv", b"Email,Variation\na@example.org,1\na@example.org,2\n", r"a.csv:3: .* line 2"),
        ("a.csv", b"Identifier,Grade,Maximum grade\nP 1,,ten\n", "a.csv:2: the maximum grade"),
        ("a.xlsx", b"Email\n", "not a workbook"),
    ],
)
def test_an_unusable_roster_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(GraderError, match=message):
        read_roster(tmp_path / name)


@pytest.mark.parametrize(
    "file",
    [
        assignment("JOAO DAVILA", 7001),
        "D'Ávila João 31 jd/2026-03-01-14-05-09/EP07_03.py",
        "joao/EP07_03.py",
        "joao@example.org/EP07_03.py",
    ],
)
def test_the_roster_gives_keys_and_adds_those_who_sent_nothing(desk, file):
    desk.write({"class.zip": zipped({file: RIGHT}), "roster.csv": PARTICIPANTS})
    desk.grade("class.zip", exercises=ONE, roster=desk.root / "roster.csv")
    assert [line[-3:] for line in desk.table()] == [
        ["email", "EP07_03", "total"],
        ["joao@example.org", "100", "100"],
        ["zoe@example.org", "0", "0"],
    ]


def test_whoever_is_not_on_the_roster_keeps_a_row(desk):
    desk.write({"class/joao/EP07_03.py": RIGHT, "class/visitor/EP07_03.py": HALF})
    desk.write({"roster.csv": PARTICIPANTS})
    [note] = desk.grade(exercises=ONE, roster=desk.root / "roster.csv").notes
    assert "visitor" in note
    assert desk.outcomes() == {"joao": FULL, "visitor": HALF_MARKS, "Zoë Müller": MISSING}
    assert [line[0] for line in desk.table("grades-identified.csv")[1:]] == ["joao", "Zoë Müller"]


@pytest.mark.parametrize(
    ("titles", "word"),
    [
        ("Identifier,Full name,Email address,Grade,Maximum grade", "Participant "),
        ("Identificador,Nome completo,Endereço de email,Nota,Nota máxima", "Participante"),
        (
            "Identificador,Nombre completo,Dirección de correo,Calificación,Calificación máxima",
            "P ",
        ),
        ("Identifiant,Nom complet,Adresse de courriel,Note,Note maximale", "Participant"),
        ("Identificativo,Nome,Indirizzo email,Valutazione,Valutazione massima", "Partecipante "),
    ],
)
def test_the_worksheet_tells_namesakes_apart_and_comes_back_filled(desk, titles, word):
    lines = [
        [*titles.split(","), "Last modified (grade)"],
        [f"{word}7002", "Ana Sá", "b@example.org", "", "10,00", "-"],
        [f"{word}7001", "Ana Sá", "a@example.org", "", "10,00", "-"],
        [f"{word}7003", "Caio", "c@example.org", "", "10,00", "-"],
    ]
    desk.write({"class.zip": zipped(NAMESAKES), "sheet.csv": "\n".join(map(";".join, lines))})
    desk.grade("class.zip", exercises=ONE, roster=desk.root / "sheet.csv", grades_only=False)
    lines[1][3], lines[2][3], lines[3][3] = "5", "10", "0"
    assert desk.table("worksheet-filled.csv") == lines
    assert [line[1:3] for line in desk.table()[1:]] == [
        ["a@example.org", "100"],
        ["b@example.org", "50"],
        ["c@example.org", "0"],
    ]
    assert "700" not in (desk.out / "grades.csv").read_text(encoding="utf-8")
    with zipfile.ZipFile(desk.out / "feedback.zip") as archive:
        assert [name.split("_")[1] for name in archive.namelist()] == ["7001", "7002", "7003"]
        assert b"50/100" in archive.read(assignment("Ana Sá", 7002, "feedback.html"))


def test_namesakes_stay_two_without_a_roster(desk):
    desk.write({"class.zip": zipped(NAMESAKES)})
    desk.grade("class.zip", exercises=ONE)
    assert sorted(desk.outcomes().values()) == [HALF_MARKS, FULL]
    assert [line[0] for line in desk.table()] == ["student", "Ana Sá (7001)", "Ana Sá (7002)"]


def test_namesakes_that_a_roster_cannot_tell_apart_get_no_zero(desk):
    roster = "Full name,Email\nAna Sá,a@example.org\nAna Sá,b@example.org\n"
    desk.write({"class.zip": zipped({assignment("Ana Sá", 7001): RIGHT}), "roster.csv": roster})
    desk.grade("class.zip", exercises=ONE, roster=desk.root / "roster.csv")
    assert desk.outcomes() == {
        "Ana Sá (7001)": FULL,
        "Ana Sá (a@example.org)": AMBIGUOUS,
        "Ana Sá (b@example.org)": AMBIGUOUS,
    }


@pytest.mark.parametrize(
    "file", [assignment("Team 1", 3), "Team 1 Group 3/2026-03-01-14-05-09/EP07_03.py"]
)
def test_a_teams_grade_goes_to_its_members_and_its_number_to_nobody(desk, file):
    roster = "Identifier,Full name,Group\nP 1,Ana,Team 1\nP 2,Bia,Team 1\nP 3,Caio,Team 2\n"
    desk.write({"class.zip": zipped({file: RIGHT}), "roster.csv": roster})
    desk.grade("class.zip", exercises=ONE, roster=desk.root / "roster.csv")
    assert desk.outcomes() == {"Ana": FULL, "Bia": FULL, "Caio": MISSING}
    assert "userid" not in desk.table()[0]


VARIED = (
    'case=a\nvariation=A\ninput=1 2\noutput="3"\ncase=b\nvariation=B\ninput=-2 1\noutput="-1"\n'
)


@pytest.mark.parametrize(("title", "column"), [("Variação", None), ("Group", "group")])
def test_each_student_is_graded_on_the_variation_in_the_roster(desk, title, column):
    desk.write({f"class/{name}/EP07_03.py": HALF for name in ("ana", "bia", "caio", "dora")})
    desk.write(
        {"casos/EP07_03.cases": VARIED, "r.csv": f"Username,{title}\nana,a\nbia,B\ncaio,Z\n"}
    )
    desk.grade(roster=desk.root / "r.csv", variation_column=column, grades_only=False)
    assert desk.outcomes() == {"ana": FULL, "bia": ("graded", 0), "caio": ERROR, "dora": ERROR}


def test_a_suite_with_variations_needs_one(desk):
    desk.write({"class/ana/EP07_03.py": HALF, "casos/EP07_03.cases": VARIED})
    with pytest.raises(GraderError, match="variations A, B"):
        desk.grade()
    desk.grade(variation="A")
    assert desk.outcomes() == {"ana": FULL}
    desk.grade(variation="B", exercises=ONE)
    assert desk.outcomes() == {"ana": ("graded", 0)}


@given(st.text("=+-@\t\r\n ;,\"'a1("))
def test_no_cell_can_start_a_formula(text):
    [[cell, _]] = csv.reader(io.StringIO(csv_bytes([[text, "x"]]).decode(), newline=""))
    assert cell.replace("'", "") == text.replace("'", "")
    for piece in cell.split(";"):
        is_number = not piece[1:].replace(",", "").strip("1")
        assert not piece.lstrip().startswith(tuple("=+-@")) or (piece[0] == "-" and is_number)


def test_namesakes_in_two_sections_get_no_zero_from_a_roster(desk):
    folders = ("A/Ana Sá", "A/bo", "B/Ana Sá", "B/cai")
    desk.write({f"class/{folder}/EP07_03.py": RIGHT for folder in folders})
    desk.write({"r.csv": "Full name,Email\nAna Sá,a@example.org\nAna Sá,b@example.org\n"})
    desk.grade(exercises=ONE, roster=desk.root / "r.csv", layout="section/student")
    assert MISSING not in desk.outcomes().values()
    desk.write({"r.csv": "Email,Folder\na@example.org,A/Ana Sá\nb@example.org,B/Ana Sá\n"})
    desk.grade(roster=desk.root / "r.csv", layout="section/student")
    assert [line[1:3] for line in desk.table()[1:3]] == [
        ["a@example.org", "100"],
        ["b@example.org", "100"],
    ]


@pytest.mark.parametrize(
    ("text", "userid", "idnumber"),
    [("id,username,idnumber\n31,ana,007\n", "31", "007"), ("ID,Name\n007,Ana\n", "", "007")],
)
def test_moodles_own_id_is_not_the_schools_number(tmp_path, text, userid, idnumber):
    (tmp_path / "users.csv").write_text(text)
    [student] = read_roster(tmp_path / "users.csv").students
    assert (student.userid, student.idnumber) == (userid, idnumber)
