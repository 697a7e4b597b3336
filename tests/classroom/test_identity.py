"""When two records are of one person."""

from dataclasses import replace

import pytest

from grader.classroom.people.identity import link
from grader.classroom.people.student import Student
from tests.classroom.samples import (
    AMBIGUOUS,
    FULL,
    HALF,
    HALF_MARKS,
    MARCH_1,
    MISSING,
    RIGHT,
    assignment,
    zipped,
)

ONE = ["EP07_03"]
ANA = Student("Ana Maria", "Ana Maria", email="am@example.org", listed=True)


@pytest.mark.parametrize(
    ("known", "record", "is_same"),
    [
        (ANA, Student("", "ANA  MARÍA", participant="7"), True),
        (ANA, Student("", "Maria Ana", participant="7"), False),
        (ANA, Student("", sort_name="Maria Ana", userid="3"), True),
        (ANA, Student("", sort_name="Ana Maria", userid="3"), False),
        (ANA, replace(ANA, email="other@example.org"), False),
        (replace(ANA, idnumber="007"), replace(ANA, email="new@example.org", idnumber="7"), True),
        (replace(ANA, userid="3"), replace(ANA, userid="4"), False),
        (Student("", folder="ana maria"), Student("", folder="maria ana"), False),
        (Student("", folder="ana_maria"), Student("", folder="Ana Maria"), False),
        (Student("", folder="A/ana"), Student("", folder="B/ana"), False),
        (Student("", "Ana", participant="7"), Student("", "Ana", participant="8"), False),
        (Student("", "Ana", participant="1"), Student("", "Team A", participant="1"), False),
    ],
)
def test_people_are_the_same_by_a_key_or_an_equal_name(known, record, is_same):
    assert link([record], {1: known}) == [[1] * is_same]


def test_a_name_that_fits_two_links_neither():
    twin = replace(ANA, email="twin@example.org")
    sender = Student("", "Ana Maria", participant="7")
    assert link([sender], {1: ANA, 2: twin}) == [[]]
    assert link([sender, replace(sender, participant="8")], {1: ANA}) == [[], []]


def test_names_of_the_same_words_keep_their_own_grades(desk):
    roster = "First name,Last name,Email\nAna,Maria,a@example.org\nMaria,Ana,m@example.org\n"
    desk.write({"r.csv": roster, "a.zip": zipped({assignment("Ana Maria", 1): RIGHT})})
    desk.write({"b.zip": zipped({f"Ana Maria 5 x/{MARCH_1}/EP07_03.py": HALF})})
    for download in ("a.zip", "b.zip"):
        desk.grade(download, exercises=ONE, roster=desk.root / "r.csv")
    assert sorted(line[2:4] for line in desk.table()[1:]) == [
        ["a@example.org", "100"],
        ["m@example.org", "50"],
    ]


def test_a_changed_email_is_still_one_student(desk):
    desk.write({"class/ana/EP07_03.py": RIGHT})
    for email in ("old@example.org", "new@example.org"):
        desk.write({"r.csv": f"Username,Email\nana,{email}\n"})
        desk.grade(exercises=ONE, roster=desk.root / "r.csv")
    assert desk.table()[1:] == [["ana", "ana", "new@example.org", "100", "100"]]


def test_a_like_name_is_asked_about_until_the_roster_names_the_folder(desk):
    desk.write({"class/Silva Ana/EP07_03.py": RIGHT, "class/Bia Lima/EP07_03.py": HALF})
    rows = "Name,Email,Folder\nAna Silva,1@x.org,{}\nBia Lima,2@x.org,\nCaio,3@x.org,{}\n"
    graded = {"Silva Ana": FULL, "Bia Lima": HALF_MARKS}
    for folders, others in [
        (("", ""), {"Ana Silva": AMBIGUOUS, "Caio": MISSING}),
        (("", "Silva Ana"), {"Ana Silva": MISSING}),
        (("Silva Ana", ""), {"Caio": MISSING}),  # A slip, put right.
    ]:
        desk.write({"r.csv": rows.format(*folders)})
        desk.grade(exercises=ONE, roster=desk.root / "r.csv")
        assert desk.outcomes() == graded | others


def test_a_roster_that_fits_no_sender_invents_no_zeros(desk):
    desk.write({"class/u1/EP07_03.py": RIGHT, "r.csv": "Name\nAna\n"})
    desk.grade(exercises=ONE, roster=desk.root / "r.csv")
    assert desk.outcomes() == {"Ana": AMBIGUOUS, "u1": FULL}


def test_someone_in_two_groups_gets_neithers_grade_unasked(desk):
    files = {assignment("Red", 1): RIGHT, assignment("Blue", 2): HALF}
    desk.write({"a.zip": zipped(files), "r.csv": 'Name,Groups\nAna,"Blue, Red"\nBia,Red\nCai,Blue'})
    desk.grade("a.zip", exercises=ONE, roster=desk.root / "r.csv")
    assert desk.outcomes() == {"Ana": AMBIGUOUS, "Bia": FULL, "Cai": HALF_MARKS}


def test_a_name_links_two_downloads_of_one_class_and_not_of_two(desk):
    def grade(number, file, code, *names):
        files = {assignment(name, 10 * number + at, file): code for at, name in enumerate(names)}
        desk.write({f"Lab-{number}.zip": zipped(files)})
        desk.grade(f"Lab-{number}.zip")

    grade(1, "EP07_03.py", RIGHT, "Ana", "Bia", "Cai")
    grade(2, "double.py", "print(4)", "Ana", "Bia")
    grade(3, "EP07_03.py", HALF, "Ana", "Dan")
    assert [line[:3] for line in desk.table()[1:4]] == [
        ["Ana (20)", "100", "100"],
        ["Ana (30)", "50", "0"],
        ["Bia", "100", "100"],
    ]


def test_a_username_added_to_the_roster_joins_a_folder_to_its_owner(desk):
    desk.write({"class/u1/EP07_03.py": RIGHT})
    for roster in ("Name,Email\nAna,a@x.org", "Name,Email,Username\nAna,a@x.org,u1"):
        desk.write({"r.csv": roster})
        desk.grade(exercises=ONE, roster=desk.root / "r.csv")
    assert desk.table()[1:] == [["u1", "u1", "a@x.org", "100", "100"]]


def test_a_loose_document_is_no_zero_for_its_owner(desk):
    desk.write({"class/ana.py": RIGHT, "class/bia.pdf": "%PDF", "r.csv": "Username\nana\nbia"})
    desk.grade(exercises=ONE, roster=desk.root / "r.csv")
    assert desk.outcomes() == {"ana": FULL, "bia": ("error", None)}


def test_a_changed_email_is_one_student_where_it_is_the_rosters_only_key(desk):
    desk.write({"class/Ana Silva/EP07_03.py": RIGHT})
    for email in ("old@x.org", "new@x.org"):
        desk.write({"r.csv": f"Full name,Email\nAna Silva,{email}\nBo Wu,bo@x.org\n"})
        desk.grade(exercises=ONE, roster=desk.root / "r.csv")
    assert [line[1:3] for line in desk.table()[1:]] == [["new@x.org", "100"], ["bo@x.org", "0"]]


def test_namesakes_on_two_sections_rosters_keep_their_own_grades(desk):
    for section, other, code in [("a", "Bo", RIGHT), ("b", "Cy", HALF)]:
        roster = f"Full name,Email\nAna Silva,{section}@x.org\n{other},{other}@x.org\n"
        desk.write({f"{section}/class/Ana Silva/EP07_03.py": code, f"{section}.csv": roster})
    for turn, (section, has_roster) in enumerate(
        [*zip("abab", [True] * 4, strict=True), ("a", False)]
    ):
        roster = desk.root / f"{section}.csv" if has_roster else None
        desk.grade(f"{section}/class", exercises=ONE, roster=roster)
        grades = {line[1]: line[2] for line in desk.table()[1:]}
        assert (grades["a@x.org"], grades.get("b@x.org")) == ("100", "50" if turn else None)
