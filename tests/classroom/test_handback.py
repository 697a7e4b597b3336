import html
import re
import shutil
import subprocess
import sys

import pytest

from grader.classroom.grade import grade_class
from grader.classroom.output.report import distribution
from grader.classroom.output.survey import survey_of
from grader.course.folder import Course
from grader.errors import GraderError
from tests.classroom.samples import HALF, RIGHT, write_tree

SPEC = "input:\n  - line: {a: {int: [-9000, 9000]}, b: {int: [-9000, 9000]}}\n"
HOSTILE = "<img src=x onerror=alert(1)>"


def page(desk, name):
    return (desk.out / name).read_text(encoding="utf-8")


def smallest_input(text):
    shown = re.search(r'class="smallest".*?<pre[^>]*>(.*?)</pre>', text, re.DOTALL)
    return shown and sorted(map(int, html.unescape(shown[1]).split()))


@pytest.fixture
def described(desk):
    desk.write({"reference/EP07_03.py": RIGHT, "generators/EP07_03.yaml": SPEC})
    desk.write({"class/ana/EP07_03.py": RIGHT, "class/bia/EP07_03.py": HALF})
    return desk


def test_feedback_has_the_smallest_failing_input_and_no_hidden_case(described):
    described.grade(grades_only=False)
    feedback = page(described, "feedback/bia.html")
    assert smallest_input(feedback) == [-1, 0]
    assert "7001" not in feedback
    assert "6992" not in feedback
    assert smallest_input(page(described, "feedback/ana.html")) is None


def test_a_smallest_input_that_is_a_hidden_case_gives_way_to_the_next(described):
    hidden = "".join(
        f'case=h\nfail message=Hidden.\ninput={text}\noutput="-1"\n' for text in ("0 -1", "-1 0")
    )
    described.write({"casos/EP07_03.cases": hidden})
    described.grade(grades_only=False)
    numbers = smallest_input(page(described, "feedback/bia.html"))
    assert numbers != [-1, 0]
    assert -4 < sum(numbers) < 0


def test_grades_come_first_and_the_search_goes_on_where_its_budget_ended(described):
    def progress(stage, done, total):
        assert (described.out / "grades.csv").exists() == (stage != "Grading")

    book = described.grade(
        exercises=["EP07_03"], grades_only=False, search_budget=-1, progress=progress
    )
    assert "1 wrong programs left" in book.notes[0]
    assert smallest_input(page(described, "feedback/bia.html")) is None
    described.grade(grades_only=False)
    assert smallest_input(page(described, "feedback/bia.html")) == [-1, 0]


def test_a_reference_that_fails_its_suite_stops_the_run(described):
    described.grade()
    before = described.table()
    described.write({"reference/EP07_03.py": HALF})
    with pytest.raises(GraderError, match="does not get full marks"):
        described.grade()
    assert described.table() == before


def test_a_broken_suite_of_another_exercise_moves_no_grade(described):
    described.grade()
    described.write({"casos/EP07_03.cases": 'case=a\ninput=1 2\noutput="4"\n'})
    described.write({"class/ana/double.py": "print(4)"})
    [note] = described.grade(exercises=["double"]).notes
    assert "older suite" in note and "does not get full marks" in note
    assert described.outcomes()["ana"] == ("graded", 100)


def test_feedback_speaks_the_students_language(described):
    described.grade(grades_only=False, locale="pt")
    assert "A menor entrada" in page(described, "feedback/bia.html")


def test_a_case_that_nearly_all_fail_alike_is_pointed_out(desk):
    desk.write({f"class/s{n}/EP07_03.py": f"{HALF}# {n}" for n in range(4)})
    desk.write({"class/right/EP07_03.py": RIGHT})
    desk.grade(grades_only=False)
    alert = re.search(
        "The suite may be at fault.*?</details>", page(desk, "report.html"), re.DOTALL
    )
    assert "4 of 5 programs" in alert[0]
    assert "-7001 9" in alert[0]

    desk.write({f"class/s{n}/EP07_03.py": f"print({n + 10})" for n in range(4)})
    desk.grade(grades_only=False)
    assert "The suite may be at fault" not in page(desk, "report.html")


def test_students_text_stays_text(desk):
    desk.write(
        {f"class/={HOSTILE}/EP07_03{HOSTILE}.py": f"print('{HOSTILE}')", "class/b/\x1b[2J": ""}
    )
    done = subprocess.run(
        [sys.executable, "-m", "grader", "grade", "class"], cwd=desk.root, capture_output=True
    )
    assert done.returncode == 0
    assert b"\x1b" not in done.stdout
    assert desk.table()[1][0] == f"'={HOSTILE}"
    pages = [path.read_text(encoding="utf-8") for path in desk.out.rglob("*.html")]
    assert len(pages) == 3
    assert sum(html.escape(HOSTILE) in text for text in pages) == 2
    assert not any("<img" in text for text in pages)


def test_a_right_class_loads_nothing_heavy_for_its_grades(desk):
    desk.write({"submissions/ana/EP07_03.py": RIGHT})
    command = [sys.executable, "-X", "importtime", "-m", "grader", "grade", "--grades-only"]
    done = subprocess.run(command, cwd=desk.root, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "grader.classroom.grade" in imported
    assert not imported & {"jinja2", "pydantic", "yaml", "zipfile", "logging"}
    assert re.search(r"ana +100 +missing +50", done.stdout)


def test_full_marks_have_a_band_of_their_own():
    counts = dict(distribution([0, 0.99, 3, 9.99, 10, 12, None], 10))
    assert {start: count for start, count in counts.items() if count} == {0: 2, 3: 1, 9: 1, 10: 2}


@pytest.mark.needs("gcc", "g++", "javac", "node", "Rscript")
def test_the_sample_class_gets_its_grades(sample_course, runner):
    book = grade_class(
        Course(sample_course),
        sample_course / "submissions",
        out=sample_course / "results",
        runner=runner,
        grades_only=True,
    )

    def mark(found):
        if found.status != "graded":
            return found.status[0]
        return "+" if found.grade == 100 else "-"

    marks = {
        student.label: "".join(mark(book.standing(person, name)) for name in book.columns)
        for person, student in book.students.items()
    }
    assert marks == {
        "s01": "++++",
        "s02": "+++-",
        "s03": "----",
        "s04": "++++",
        "s05": "++++",
        "s06": "ec--",
        "s07": "---+",
        "s08": "+++-",
        "s09": "m++-",
        "s10": "-+--",
        "s11": "---+",
        "s12": "m-++",
    }
    assert len({book.result(*row[:2]).language for row in book.standings()} - {""}) == 6


@pytest.mark.needs("chromium")
def test_the_report_in_a_browser(sample_course, runner, tmp_path):
    from playwright.sync_api import sync_playwright

    students = {
        f"{student}/{name}": (sample_course / "submissions" / student / name).read_bytes()
        for student in ("s01", "s03", "s07", "s11")
        for name in ("EP01_03.py", "EP07_03.py")
    }
    write_tree(tmp_path / "class", students)
    out = tmp_path / "out"
    grade_class(Course(sample_course), tmp_path / "class", out=out, runner=runner)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 390, "height": 800})
        requests = []
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto((out / "report.html").as_uri())
        group = tab.locator("#exercise-2 .group").first.inner_text()
        assert all(text in group for text in ("3 students", "s03, s07, s11", "Smallest input"))
        assert tab.locator("#exercise-2 .map tbody tr").count() == 4
        assert "s07, s11" in tab.locator(".pair").inner_text()
        assert tab.locator(".pair .shared").count() > 40
        assert tab.evaluate("document.documentElement.scrollWidth") == 390
        assert len(requests) == 1
        tab.locator("#gradebook").get_by_role("link", name="s03").click()
        assert tab.locator("h1").inner_text() == "Feedback for s03"


def test_answers_that_are_merely_all_too_large_are_not_one_mistake(desk):
    suite = "".join(f'case={n}\ninput={n}\noutput="{2 * n}"\n' for n in (5, 8, 13, 21, 34))
    errors = {"ana": "n * n * n + 7", "bia": "7 + n ** 3", "caio": "3 ** n + 1"}
    desk.write({"casos/double.cases": suite})
    for name, answer in errors.items():
        desk.write({f"class/{name}/double.py": f"n = int(input())\nprint({answer})\n"})
    book = desk.grade(exercises=["double"])
    groups = survey_of(book, "double").groups
    assert [[book.students[one].label for one in group.people] for group in groups] == [
        ["ana", "bia"],
        ["caio"],
    ]


def test_a_fault_that_quotes_the_checker_stays_out_of_the_feedback(described):
    checker = "raise ValueError('the answer is -6992')"
    spec = SPEC + "match: checker\nchecker: check.py\n"
    described.write({"generators/EP07_03.yaml": spec, "check.py": checker})
    (described.root / "reference/EP07_03.py").unlink()  # With it, the run would not start.
    described.grade(exercises=["EP07_03"], grades_only=False)
    assert "6992" in described.entries()["bia", "EP07_03"]["message"]
    assert "6992" not in page(described, "feedback/bia.html")


def test_a_smallest_input_is_found_again_once_it_proves_unfair(described):
    described.grade(grades_only=False)
    other = RIGHT.replace("a + b", "'minus one' if a + b == -1 else a + b")
    described.write({"reference/EP07_03/right/other.py": other})
    described.grade(grades_only=False)
    assert sum(smallest_input(page(described, "feedback/bia.html"))) < -1
