import json
import re
import resource
import zipfile

import pytest
from playwright.sync_api import expect

from tests.web.browsing import RIGHT, choose_file, click, downloaded, type_in

pytestmark = pytest.mark.needs("chromium")


def test_a_student_reads_pastes_uploads_and_looks_back(visit, student):
    page = visit(student)
    assert student.key not in page.url
    click(page, "link", "Twice a number")
    expect(page.locator("article math")).to_have_text("2n")
    click(page, "button", "Submit")
    expect(page.get_by_role("alert")).to_contain_text("Paste your code")

    source = '\nprint(2 * int(input("</textarea><b>n: ")))'
    type_in(page, "Your code", source)
    page.keyboard.press("Control+Enter")
    result = page.locator("#result")
    expect(result).to_contain_text("Grade: 0/100")
    expect(result).to_contain_text("prints a prompt")
    expect(result.locator(".differs td")).to_have_text(["8", re.compile("<b>n:.8")])
    expect(page.locator("[name=source]")).to_have_value(source)

    slow = f"import time; time.sleep(1.2); {RIGHT}".encode()
    upload = {"name": "mine.py", "mimeType": "text/plain", "buffer": slow}
    page.get_by_label("Or upload files").set_input_files(upload)
    click(page, "button", "Submit")
    expect(result).to_contain_text("Grade: 100/100")
    click(page, "link", "Submissions")
    expect(page.locator("tbody .badge")).to_have_text(["100 / 100", "0 / 100"])
    click(page, "button", "Sign out")
    expect(page.get_by_role("heading")).to_have_text("Sign in with your link")


def test_the_calculator_by_keyboard(visit, student):
    page = visit(student, "/exercises/binary_metrics/playground")
    page.get_by_label("TP").focus()
    for key in ("0", "Tab", "0", "Tab", "3", "Tab", "1", "Enter"):
        page.keyboard.press(key)
    bars, stale = page.locator(".bar strong"), page.get_by_text("Out of date")
    expect(bars).to_have_text(["25.00%", "undefined (TP+FP=0)", "0.00%", "100.00%", "0.00%"])
    expect(stale).to_be_hidden()

    field = page.get_by_label("FN")
    field.fill("2.5")
    expect(stale).to_be_visible()
    page.get_by_label("TN").fill("-1")
    field.press("Enter")
    expect(page.locator(".problem")).to_have_count(2)
    expect(page.locator(".problem").last).to_be_in_viewport()
    expect(field).to_have_accessible_description(re.compile("“2.5” is not a whole number"))
    expect(field).to_be_focused()
    expect(bars).to_have_count(0)

    click(page, "link", "example 1")
    page.go_back()
    page.go_back()
    expect(bars.first).to_have_text("25.00%")

    for _ in range(2):
        page.get_by_label("TP").fill("1")
        click(page, "link", "example 1")
        expect(page.get_by_label("TP")).to_have_value("40")
    expect(bars.last).to_have_text("72.73%")
    click(page, "button", "Clear")
    expect(bars).to_have_count(0)
    assert [box.input_value() for box in page.get_by_role("textbox").all()] == [""] * 4


def test_inspection_scenarios_are_drawn(visit, student):
    page = visit(student, "/exercises/EP07_03/playground")
    for scenario, counts, recall in [
        ("balanced", ["45", "5", "5", "45"], 90),
        ("rare defects", ["2", "3", "2", "93"], 40),
        ("a cautious inspector", ["19", "1", "25", "55"], 95),
        ("a lax inspector", ["8", "12", "1", "79"], 40),
    ]:
        click(page, "link", scenario)
        expect(page.locator(".matrix strong")).to_have_text(counts)
        expect(page.locator(".bar rect")).to_have_count(3)
        expect(page.locator(".bar rect").last).to_have_attribute("width", f"{recall}.0%")
    page.get_by_label("Input").fill("2\n1 1")
    click(page, "button", "Calculate")
    expect(page.get_by_label("Input")).to_have_accessible_description(re.compile("Line 3.*early"))


def test_the_curve_is_drawn_raw_and_monotone_with_its_area(visit, student):
    page = visit(student, "/exercises/EP01_03/playground")
    click(page, "link", "example 1")
    expect(page.locator(".legend li")).to_have_text(
        ["Precisões", "Precisões mon.", "mAP = 0.71", "(0.00, 0.00)"]
    )
    monotone, raw = (
        [point.split(",")[1] for point in line.get_attribute("points").split()]
        for line in page.locator("polyline").all()
    )
    assert (len(raw), len(set(raw)), set(monotone)) == (11, 4, {raw[-1]})
    expect(page.locator("polygon.area")).to_be_visible()

    page.locator("input[type=range]").fill("6")
    expect(page.locator(".matrix strong")).to_have_text(["2", "3", "2", "0"])
    expect(page.locator(".legend .marked")).to_have_text("(0.40, 0.50)")
    expect(page.get_by_text("With threshold = 0.60")).to_be_visible()
    page.reload()
    expect(page.get_by_label("threshold")).to_have_value("0.60")


def test_pages_follow_the_browsers_language_until_another_is_chosen(visit, student):
    page = visit(student, "/exercises/double", locale="pt-BR", java_script_enabled=False)
    page.get_by_label("Seu código").fill("print(8)")
    click(page, "button", "Enviar")
    expect(page.locator("#result")).to_contain_text("Nota: 50/100")
    click(page, "link", "Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Dépôt")


def test_the_instructor_regenerates_audits_and_exports_a_suite(visit, server, student):
    page = visit(server.instructor, server.copy_of_double("renewed") + "/suite")
    student.submit("print(2 * int(input()) or 1)", "renewed")
    page.locator("summary", has_text="hidden").click()
    expect(page.locator("samp", has_text="738291")).to_be_visible()
    page.get_by_label("Replace cases").check()
    click(page, "button", "Regenerate")
    expect(page.locator("#generate .badge")).to_have_text("Done")
    expect(page.locator("#cases")).to_contain_text("zero")
    click(page, "button", "Run the audit")
    expect(page.locator("#audit pre")).to_contain_text("wrong programs")
    server.instructor.post("/exercises/renewed/examples", json={"input": "5"})
    click(page, "button", "Regenerate")
    expect(page.locator("#cases")).to_contain_text("example 2")
    expect(page.locator("#audit")).to_contain_text("Out of date")
    click(page, "button", "Review and publish")
    expect(page.locator("#moves tbody .badge").first).to_have_text("100 / 100")
    click(page, "button", "Publish")
    with zipfile.ZipFile(downloaded(page, "Download the VPL files")) as archive:
        assert set(archive.namelist()) == {"vpl_evaluate.sh", "vpl_evaluate.cases", "README.txt"}
        assert archive.read("vpl_evaluate.cases").count(b"case=zero") == 1


def test_the_instructor_grades_a_moodle_zip(visit, own_server, zipped):
    server = own_server()
    programs = {"One A 11 s1": f"import time; time.sleep(0.8); {RIGHT}", "Two B 12 s2": "print(8)"}
    files = {f"{who}/2026-03-01-14-05-09/main.py": programs[who] for who in programs}
    rivals = {
        f"Three C 13 s3/2026-03-01-14-05-09/{n}.py": f"print({n} * int(input()))" for n in "12"
    }
    archive = zipped(files | rivals)
    page = visit(server.instructor, "/batches")
    upload = {"name": "week.zip", "mimeType": "application/zip", "buffer": archive}
    page.get_by_label("Zip of the submissions").set_input_files(upload)
    page.get_by_label("Exercise", exact=True).select_option("double")
    page.get_by_label("Maximum grade").fill("10")
    page.get_by_label("Deadline").fill("2026-03-02 00:00")
    click(page, "button", "Grade the class")
    expect(page.locator("progress")).to_have_attribute("max", re.compile("[23]"))
    expect(page.locator("#ungraded")).to_contain_text("Three C")
    expect(page.locator("main")).not_to_contain_text(re.compile("--[a-z]|overrides.csv"))
    batch = page.url
    click(page, "link", "Pick a file, or set a grade")
    page.get_by_label("File to grade").fill("2.py")
    click(page, "button", "Save")
    expect(page.get_by_label("File to grade")).to_have_attribute("value", "2.py")
    page.goto(batch)
    click(page, "button", "Grade again")
    expect(page.locator("#ungraded")).to_have_count(0)
    expect(page.locator(".badge")).to_have_text("Done")
    grades = downloaded(page, "Gradebook (CSV)").read_text().splitlines()
    assert [line.split(",")[-1] for line in grades] == ["total", "10", "10", "5"]
    with zipfile.ZipFile(downloaded(page, "Feedback (zip)")) as feedback:
        assert len(feedback.namelist()) == 3
    click(page, "link", "Class report")
    expect(page.locator("body")).to_contain_text("Two B")


def test_a_roster_gives_links_that_work(visit, server):
    page = visit(server.instructor, "/students")
    roster = "Full name;Email address\r\n<i>Zoë</i>;z@example.org\r\n".encode()
    page.get_by_label("Roster").set_input_files({"name": "a.csv", "mimeType": "", "buffer": roster})
    page.get_by_role("button", name="Make personal links").dblclick()
    rows = downloaded(page, "Download the links").read_text(encoding="utf-8").splitlines()
    [row] = [row for row in rows if "Zoë" in row]
    theirs = visit(server.client(row.split(",")[-1]))
    expect(theirs.locator(".who span")).to_have_text("<i>Zoë</i>")

    page.goto("/students")
    page.on("dialog", lambda dialog: dialog.accept())
    click(page, "link", "<i>Zoë</i>")
    click(page, "button", "New link")
    link = page.locator("dd").inner_text()
    page.reload()
    expect(page.locator("dd")).to_have_text(link)
    assert theirs.reload().status == 401
    assert theirs.goto(link).status == 200

    server.enrol("Full name,Username\nZoe Again,zoe\n")
    page.go_back()
    page.reload()
    page.get_by_label("Name", exact=True).fill("Zoë")
    click(page, "button", "Save the details")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë")
    page.get_by_label("The same person as").select_option(label="Zoe Again (zoe)")
    click(page, "button", "Merge")
    expect(page.get_by_label("Username")).to_have_value("zoe")
    click(page, "button", "Remove this student")
    expect(page.get_by_role("heading", level=1)).to_have_text("Students")
    assert theirs.reload().status == 401


def test_every_page_fits_a_phone_and_labels_its_controls(visit, server):
    sent = server.instructor.submit("print('x' * 500)", "EP01_03").json()
    page = visit(server.instructor, viewport={"width": 360, "height": 700}, locale="fr")
    for path in [
        *(
            "/",
            "/submissions",
            f"/submissions/{sent['id']}",
            "/students",
            "/links",
            "/batches",
            "/nowhere",
        ),
        *(
            f"/exercises/EP01_03{tab}"
            for tab in ("", "/edit", "/policy", "/suite", "/playground?scenario=0")
        ),
        "/exercises/binary_metrics/playground?scenario=0",
    ]:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        controls = page.locator(
            ":is(input, select, textarea):not([aria-hidden], [type=hidden], [hidden])"
        )
        assert controls.evaluate_all("all => all.every(one => one.labels.length)"), path
        tables = page.locator(".scroll")
        assert tables.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
        if path.startswith("/submissions/"):  # The box is not below all 20 cases.
            assert page.locator("#submit").bounding_box()["y"] < 1.5 * 700


def test_typing_is_kept_and_a_double_click_submits_once(visit, student):
    page = visit(student, "/exercises/double")
    type_in(page, "Your code", "")
    for key in ("if 1:", "Enter", "n = int(input())", "Enter", "Backspace", "Tab", "print(2 * n)"):
        (page.keyboard.type if " " in key else page.keyboard.press)(key)
    source = "if 1:\n    n = int(input())\n    print(2 * n)"
    expect(page.locator(".ace_gutter-cell")).to_have_text(["1", "2", "3"])
    expect(page.locator(".ace_keyword").first).to_have_text("if")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Language")).to_be_focused()
    for role, name in [("link", "Playground"), ("link", "Statement"), ("link", "Italiano")]:
        click(page, role, name)
    click(page, "link", "English")
    expect(page.locator("[name=source]")).to_have_value(source)
    page.get_by_role("button", name="Submit").dblclick()
    expect(page.locator("#counting")).to_contain_text("the one that counts")
    [first] = student.get("/submissions").json()

    student.submit("print(0)")
    page.reload()
    expect(page.locator("#counting")).to_have_text(re.compile("does not count.*0 / 100", re.S))
    assert first["grade"] == 100
    expect(page.locator(".good")).to_have_count(0)


def test_a_refusal_or_an_unreadable_file_leaves_the_form(visit, server, student):
    page = visit(student, "/exercises/double")
    type_in(page, "Your code", RIGHT)
    choose_file(page, "Or upload files", "huge.py", b"#" * 17_000_000)
    click(page, "button", "Submit")
    expect(page.get_by_role("alert")).to_contain_text("too large")

    choose_file(page, "Or upload files", "work.zip", b"PK damaged")
    click(page, "button", "Submit")
    expect(page.locator("#result")).to_contain_text("work.zip is not a zip")
    picture = {"output_type": "display_data", "data": {"image/png": "A" * 2_400_000}}
    notebook = {"cells": [{"cell_type": "code", "source": [RIGHT], "outputs": [picture]}]}
    choose_file(page, "Or upload files", "work.ipynb", json.dumps(notebook).encode())
    click(page, "button", "Submit")
    expect(page.locator("#result")).to_contain_text("Grade: 100/100")

    no_limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, no_limit[1]))  # A full disk.
    try:
        click(page, "button", "Submit")
        expect(page.get_by_role("alert")).to_contain_text("cannot use its disk")
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, no_limit)

    other = server.student()
    page.context.new_page().goto(other.link)
    click(page, "button", "Submit")
    expect(page.get_by_role("alert")).to_contain_text("another person's link")
    expect(page.locator("[name=source]")).to_have_value(re.compile(re.escape(RIGHT)))
    assert other.get("/submissions").json() == []


def test_a_program_with_a_helper_is_mended_on_its_page_and_verdicts_come_live(
    visit, server, student
):
    limits = "input:\n  - n: {int: [0, 999999]}\nlimits: {seconds: 1}\n"
    server.copy_of_double("helped", {"generators/helped.yaml": limits})
    files = {"main.py": "import twice\nprint(twice.of(int(input())))", "twice.py": "of = abs"}
    sent = student.post("/exercises/helped/submissions?wait=30", json={"files": files}).json()
    page = visit(student, f"/submissions/{sent['id']}")
    type_in(page, "twice.py", "import time\nof = lambda n: 2 * n if n < 9 else time.sleep(99)")
    click(page, "button", "Submit")
    expect(page.locator(".verdicts li")).to_have_text(["Case 1 (four) passed"])
    expect(page.locator("#result")).to_contain_text("Grade: 50/100")


def test_the_instructor_finds_a_student_and_decides(visit, server):
    [student] = server.enrol("Full name,Username\nSought Óne,sought\n")
    student.submit("print(input())")
    page = visit(server.instructor, "/submissions")
    page.get_by_label("Student", exact=True).fill("sought one")
    click(page, "button", "Filter")
    page.locator("tbody a").click()
    click(page, "link", "Case 2")
    expect(page.locator(".differs td")).to_have_text(["1476582", "738291"])
    page.go_back()
    click(page, "link", "Sought Óne")
    decision = page.locator("details[open]")
    decision.get_by_label("Extension").fill("soon")
    decision.get_by_role("button").click()
    expect(page.get_by_role("alert")).to_contain_text("not a length of time")
    decision.get_by_label("Extension").fill("")
    decision.get_by_label("Grade, out of 100").fill("72.5")
    decision.get_by_role("button").click()
    expect(decision.locator("summary")).to_contain_text("72.50 / 100")

    path = server.copy_of_double("unexportable", {"casos/unexportable.cases": "case=a\noutput=/(/"})
    page.goto(f"/api/v1{path}/vpl.zip")
    expect(page.get_by_role("alert")).to_contain_text("unexportable.cases")
    page.goto("/")
    click(page, "link", "Download all VPL files")
    expect(page.get_by_role("alert")).to_contain_text("needs mending")
    server.copy_of_double("unexportable")


def test_the_editor_asks_when_the_course_changes_under_it(visit, server):
    page = visit(server.instructor, server.copy_of_double("contested") + "/edit")
    server.write({"reference/contested.md": "# Theirs\n"})
    type_in(page, "Statement", "# Mine\n")
    click(page, "button", "Keep mine as the draft")
    page.get_by_label("Reference solution").select_option(label="JavaScript")
    expect(page.get_by_role("status")).to_have_text("Saved")
    draft = server.instructor.get("/exercises/contested/draft").json()
    assert (draft["statement"], list(draft["reference"])) == ("# Mine\n", ["contested.js"])
    assert (server.course / "reference" / "contested.md").read_text() == "# Theirs\n"


@pytest.mark.needs("gcc")
def test_pasted_c_is_graded_and_hints_follow_without_disturbing_the_box(visit, server, student):
    path = server.copy_of_double("hinted")
    page = visit(student, path)
    body = 'int n;\nscanf("%d", &n);\nprintf("%d", 3 * n);'
    type_in(page, "Your code", f"#include <stdio.h>\nint main() {{\n{body}\n}}")
    click(page, "button", "Submit")
    expect(page.locator("#result")).to_contain_text("Grade: 0/100")
    type_in(page, "Your code", "typed meanwhile")
    expect(page.locator("#result")).to_contain_text("Line 5")
    expect(page.locator("[data-hints]")).to_have_count(0)
    expect(page.locator("[name=source]")).to_have_value("typed meanwhile")

    teaching = visit(server.instructor, f"{path}/policy")
    teaching.get_by_label("Hints").select_option("off")
    click(teaching, "button", "Save")
    expect(teaching.get_by_role("status")).to_have_text("Saved.")
    page.reload()
    expect(page.locator("#result")).to_contain_text("Grade: 0/100")
    expect(page.locator("#result")).not_to_contain_text(re.compile("Line 5|Looking for hints"))


def test_a_dropped_suite_with_vpls_fixed_name_is_given_one(visit, server):
    page = visit(server.instructor)
    dropped = page.evaluate_handle(
        """() => {
          const dropped = new DataTransfer();
          dropped.items.add(new File(["case=a\\ninput=1 2\\noutput=3"], "vpl_evaluate.cases"));
          return dropped;
        }"""
    )
    page.locator("[data-drop]").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("alert")).to_contain_text("Give it a name")
    page.get_by_label("Name, for a single exercise").fill("dropped")
    click(page, "button", "Import")
    click(page, "link", "dropped")
    expect(page.locator("[name=description]")).to_have_value(re.compile("input:"))
