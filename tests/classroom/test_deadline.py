import pytest

from grader.classroom.output.summary import render_summary
from grader.errors import GraderError
from tests.classroom.samples import (
    ERROR,
    FULL,
    HALF,
    HALF_MARKS,
    MARCH_1,
    MARCH_2,
    MISSING,
    RIGHT,
    VPL,
    assignment,
    zipped,
)

ONE = ["EP07_03"]
OVERRIDES = "student,exercise,file\n"


@pytest.mark.parametrize(
    ("deadline", "grades"),
    [
        (None, ["100", "50"]),
        ("2026-03-02T00:00:01", ["100", "50"]),
        ("2026-03-02 00:00", ["50", "0"]),
        ("2026-03-01", ["50", "0"]),
    ],
)
def test_the_last_attempt_by_the_deadline_counts(desk, deadline, grades):
    desk.write({"vpl.zip": zipped(VPL)})
    assert desk.grade("vpl.zip", exercises=ONE, deadline=deadline).unmatched == []
    assert [line[1:3] for line in desk.table()] == [
        ["userid", "EP07_03"],
        ["31", grades[0]],
        ["32", grades[1]],
    ]


@pytest.mark.parametrize("deadline", ["01/03/2026", "2026-02-30", "next week"])
def test_an_unclear_deadline_is_refused(desk, deadline):
    desk.write({"vpl.zip": zipped(VPL)})
    with pytest.raises(GraderError, match="is not a time such as"):
        desk.grade("vpl.zip", deadline=deadline)


def test_a_deadline_is_refused_where_attempts_have_no_times(desk):
    desk.write({"class/ana/EP07_03.py": RIGHT})
    with pytest.raises(GraderError, match="only VPL's download"):
        desk.grade(deadline="2026-03-01")


def test_a_deadline_is_refused_if_it_would_bind_only_some_downloads(desk):
    desk.write({"class/a.zip": zipped(VPL), "class/b.zip": zipped({assignment("Bia", 8): RIGHT})})
    with pytest.raises(GraderError, match="only VPL's download"):
        desk.grade(deadline="2026-03-01")


def test_a_late_attempt_is_no_zero_where_earlier_ones_were_not_downloaded(desk):
    last_only = {f"A 1 a/{MARCH_1}/EP07_03.py": RIGHT, f"B 2 b/{MARCH_2}/EP07_03.py": RIGHT}
    desk.write({"vpl.zip": zipped(last_only)})
    desk.grade("vpl.zip", exercises=ONE, deadline="2026-03-01")
    assert desk.outcomes() == {"A 1 a": FULL, "B 2 b": ("late", None)}
    assert "Download all submissions" in desk.entries()["B 2 b", "EP07_03"]["message"]


def test_work_without_a_time_does_not_slip_past_the_deadline(desk):
    desk.write({"class/lab.zip": zipped(VPL), "class/caio/EP07_03.py": RIGHT})
    desk.grade(exercises=ONE, deadline="2026-03-01")
    assert desk.outcomes()["caio"] == ERROR
    desk.write({"results/overrides.csv": OVERRIDES + "caio,EP07_03,EP07_03.py"})
    desk.grade(exercises=ONE, deadline="2026-03-01")
    assert desk.outcomes()["caio"] == FULL


@pytest.mark.parametrize(
    ("deadline", "time", "outcome"), [("2026-03-01", MARCH_2, FULL), (None, MARCH_1, HALF_MARKS)]
)
def test_an_override_picks_another_attempt(desk, deadline, time, outcome):
    desk.write({"vpl.zip": zipped(VPL)})
    desk.write({"results/overrides.csv": f"{OVERRIDES}31,EP07_03,{time}/EP07_03.py"})
    desk.grade("vpl.zip", exercises=ONE, deadline=deadline)
    assert desk.outcomes()["Sá Ana 31 ana_sa"] == outcome


def grade_with_worksheet(desk, title, in_time, late):
    sheet = f"Identifier;Full name;Grade;{title}\nP 7;Ana;;{in_time}\nP 8;Bia;;{late}\nP 9;Caio;;-"
    files = {assignment("Ana", 7): HALF, assignment("Bia", 8): RIGHT}
    desk.write({"class.zip": zipped(files), "sheet.csv": sheet})
    roster = desk.root / "sheet.csv"
    desk.grade("class.zip", exercises=ONE, roster=roster, deadline="2026-02-03 12:30")


@pytest.mark.parametrize(
    ("title", "in_time", "late"),
    [
        (
            "Last modified (submission)",
            "Tuesday, 3 February 2026, 12:45 AM",
            "3 February 2026, 1:05 PM",
        ),
        (
            "Last modified (submission)",
            "Tuesday, February 3, 2026, 12:30\u202fPM",
            "2026-02-03 12:31",
        ),
        ("Última modificação (envio)", "terça-feira, 3 fev. 2026, 12:30", "1 mar. 2026, 08:00"),
        (
            "Última modificación (entrega)",
            "martes, 3 de febrero de 2026, 09:00",
            "3 de abril de 2026, 09:00",
        ),
        (
            "Dernière modification (travail remis)",
            "mardi 3 février 2026, 12:00",
            "1 août 2026, 00:00",
        ),
        ("Ultima modifica (consegna)", "martedì, 27 gennaio 2026, 23:00", "3 febbraio 2026, 12:31"),
    ],
)
def test_the_worksheet_gives_an_assignment_its_times(desk, title, in_time, late):
    grade_with_worksheet(desk, title, in_time, late)
    assert desk.outcomes() == {"Ana": HALF_MARKS, "Bia": ("late", None), "Caio": MISSING}
    assert [line[2] for line in desk.table("worksheet-filled.csv")[1:]] == ["50", "", "0"]


def test_a_time_that_could_be_read_two_ways_is_refused(desk):
    with pytest.raises(GraderError, match=r"sheet.csv:3: '03/02/2026 10:00'"):
        grade_with_worksheet(desk, "Last modified (submission)", "-", "03/02/2026 10:00")


POLICY = "timezone: America/Sao_Paulo\ndeadline: 2026-03-01 12:00\n"


@pytest.mark.parametrize(
    ("more", "first", "second"),
    [
        ("", ("late", 0), ("late", 0)),
        ("grace: 3 hours", HALF_MARKS, ("late", 0)),
        ("late_penalty: 5% an hour", ("late", 35), ("late", 17.5)),
        ("late_penalty: 5% an hour\nattempt: best", ("late", 42.5), ("late", 17.5)),
        ("extensions: {ana2: 1 day}", ("late", 0), HALF_MARKS),
    ],
)
def test_the_courses_policy_applies_to_a_download(desk, more, first, second):
    desk.write({"vpl.zip": zipped(VPL), "course.yaml": POLICY + more})
    desk.grade("vpl.zip", exercises=ONE, grades_only=False)
    assert list(desk.outcomes().values()) == [first, second]
    page = (desk.out / "feedback/Sá Ana 31 ana_sa.html").read_text(encoding="utf-8")
    assert "after the deadline" in page


def test_a_picked_file_still_pays_the_late_penalty(desk):
    desk.write({"vpl.zip": zipped(VPL), "course.yaml": POLICY + "late_penalty: 5% an hour"})
    desk.write({"results/overrides.csv": f"{OVERRIDES}31,EP07_03,{MARCH_1}/EP07_03.py"})
    desk.grade("vpl.zip", exercises=ONE)
    assert desk.outcomes()["Sá Ana 31 ana_sa"] == ("late", 42.5)


def test_a_server_in_another_zone_is_known_by_vpls_report(desk):
    files = VPL | {"Report.txt": "Date: 2026-03-05T10:00:00+00:00\n"}
    desk.write({"vpl.zip": zipped(files), "course.yaml": POLICY})
    desk.grade("vpl.zip", exercises=ONE)
    assert desk.outcomes()["Sá Ana 31 ana_sa"] == HALF_MARKS  # 14:05 there is 11:05 here.


def test_an_extension_in_the_overrides_and_how_late_in_the_summary(desk):
    desk.write({"results/overrides.csv": "student,exercise,extension\n31,EP07_03,2026-03-02"})
    desk.write({"vpl.zip": zipped(VPL), "course.yaml": POLICY})
    summary = render_summary(desk.grade("vpl.zip", exercises=ONE))
    assert desk.outcomes()["Sá Ana 31 ana_sa"] == FULL
    assert "late 12 h" in summary and "missing" not in summary


def test_each_download_keeps_its_own_deadline(desk):
    other = {f"Wu Bo 40 bo/{time}/EP07_03.py": RIGHT + f"# {time}" for time in (MARCH_1, MARCH_2)}
    desk.write({"a.zip": zipped(VPL), "b.zip": zipped(other), "c/x/double.py": "print(4)"})
    desk.grade("a.zip", deadline="2026-03-01")
    desk.grade("b.zip", deadline="2026-02-01")
    desk.grade("c")
    assert list(desk.outcomes().values()) == [HALF_MARKS, ("late", 0), ("late", 0), MISSING]
    desk.grade("a.zip")
    assert list(desk.outcomes().values()) == [FULL, HALF_MARKS, ("late", 0), MISSING]


def test_newer_work_without_a_time_is_not_passed_over_in_silence(desk):
    desk.write({"vpl.zip": zipped(VPL), "course.yaml": "deadline: 2026-04-01 UTC"})
    desk.write({"mail/ana2/EP07_03.py": RIGHT})
    desk.grade("vpl.zip")
    assert "came with no time does not count" in render_summary(desk.grade("mail"))
    assert list(desk.outcomes().values()) == [FULL, HALF_MARKS]


def test_an_attempt_that_held_no_program_does_not_hold_up_the_best(desk):
    files = {f"A 1 a/{MARCH_1}/notes.pdf": "%PDF", f"A 1 a/{MARCH_2}/EP07_03.py": HALF}
    desk.write({"vpl.zip": zipped(files), "course.yaml": "attempt: best"})
    desk.grade("vpl.zip", exercises=ONE)
    assert desk.outcomes() == {"A 1 a": HALF_MARKS}


def test_a_download_or_an_exercise_can_be_freed_of_the_courses_deadline(desk):
    desk.write({"course.yaml": "deadline: 2026-03-01 UTC\n", "class/ana/EP07_03.py": RIGHT})
    for deadline, outcome in [(None, ERROR), ("none", FULL), (None, ERROR)]:
        desk.grade(exercises=["EP07_03"], deadline=deadline)
        assert desk.outcomes() == {"ana": outcome}
    desk.write({"generators/EP07_03.yaml": "deadline: none\n"})
    desk.grade(None)
    assert desk.outcomes() == {"ana": FULL}
