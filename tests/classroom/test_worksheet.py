"""Moodle's grading worksheet in any language, and what goes back in it."""

from datetime import datetime

import pytest
from babel.dates import format_datetime

from grader.classroom.people.dates import DateReader
from grader.errors import GraderError
from tests.classroom.samples import DOUBLE, HALF, RIGHT, assignment, zipped

GERMAN = """\
ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;\
Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
Teilnehmer/in7;Ana Sá;a@example.org;Entwurf (nicht abgegeben) -  - ;;10,00;Ja;\
Sonntag, 1. März 2026, 14:05;-;
Teilnehmer/in8;Ana Sá;b@example.org;Zur Bewertung abgegeben - Verlängert bis: Dienstag, 3. März \
2026, 12:00 - ;;10,00;Ja;Montag, 2. März 2026, 09:00;-;gut
Teilnehmer/in9;Caio;c@example.org;Keine Abgabe -  - ;7,50;10,00;Ja;-;Montag, 2. März 2026, 10:00;
Teilnehmer/in10;Dora;d@example.org;Keine Abgabe -  - ;;10,00;Ja;-;-;
"""
CLASS = {assignment("Ana Sá", 7): HALF, assignment("Ana Sá", 8): RIGHT}


def grade(desk, sheet=GERMAN, files=CLASS, **options):
    desk.write({"class.zip": zipped(files), "sheet.csv": sheet})
    return desk.grade("class.zip", roster=desk.root / "sheet.csv", **options)


def filled(desk):
    return [line[4] for line in desk.table("worksheet-filled.csv")[1:]]


def test_a_worksheet_is_read_by_its_form(desk):
    book = grade(desk, GERMAN + "Summe;;;;7,50;40\n", exercises=["EP07_03"], deadline="2026-03-01")
    assert filled(desk) == ["5", "10", "7,50", "0"]
    assert desk.table("worksheet-filled.csv")[0][-1] == "Zuletzt geändert (Bewertung)"
    assert [line[1:3] for line in desk.table()[1:]] == [
        ["a@example.org", "50"],
        ["b@example.org", "100"],
        ["c@example.org", "75"],  # The teacher's own grade for someone who sent nothing.
        ["d@example.org", "0"],
    ]
    assert [note for note in book.notes if "drafts" in note and "a@example.org" in note]


def test_a_worksheet_without_its_form_or_known_titles_is_refused(desk):
    lines = [line.split(";") for line in GERMAN.splitlines()]
    with pytest.raises(GraderError, match="as Moodle gives it"):
        grade(desk, "\n".join(";".join(cells[:5] + cells[6:]) for cells in lines))


def test_its_grade_is_of_the_exercises_that_were_ever_sent_to_it(desk):
    grade(desk)
    assert filled(desk) == ["5", "10", "7,50", "0"]
    grade(desk, files={assignment("Ana Sá", 7, "double.py"): DOUBLE})
    assert filled(desk) == ["7.50", "5", "7,50", "0"]


def test_next_weeks_download_under_the_same_name_has_its_own_exercises(desk):
    grade(desk)
    sheet = GERMAN.replace("Teilnehmer/in", "Teilnehmer/in5")
    grade(desk, sheet, {assignment("Ana Sá", 57, "double.py"): DOUBLE})
    assert filled(desk) == ["10", "0", "7,50", "0"]
    assert desk.table()[1][2:] == ["50", "100", "75"]


def test_a_grade_that_we_gave_does_not_come_back_as_the_teachers(desk):
    files = CLASS | {assignment("Caio", 9, "double.py"): DOUBLE}
    grade(desk, files=files)
    assert filled(desk)[2] == "5"


def test_another_assignments_worksheet_is_not_filled(desk):
    book = grade(desk, files={assignment("Caio", 77): RIGHT}, exercises=["EP07_03"])
    assert "another Assignment" in book.notes[0]
    assert not (desk.out / "worksheet-filled.csv").exists()
    assert desk.outcomes()["Caio"] == ("graded", 100)


@pytest.mark.parametrize("language", "en pt es fr it de nl pl cs hr ru el tr fi ja zh ko".split())
def test_times_are_read_in_any_language(language):
    reader, is_year_first = DateReader(), language in ("ja", "zh", "ko")
    form = "y年 MM月 d日 EEEE HH:mm" if is_year_first else "EEEE, d MMMM y, HH:mm"
    for month in range(1, 13):
        time = datetime(2026, month, month + 1, 2 * month - 1, 5)
        assert reader.read(format_datetime(time, form, locale=language)) == time
