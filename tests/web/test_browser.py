import re
import zipfile

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs("chromium")

RIGHT = "print(2 * int(input()))"
SLOW_MS = 90_000


def click(page, role, name):
    page.get_by_role(role, name=name, exact=True).click()


def type_in(page, label, text):
    """Replace what an editor holds."""
    page.get_by_label(label, exact=True).focus()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)


def downloaded(page, name):
    with page.expect_download() as download:
        click(page, "link", name)
    return download.value.path()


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
    expect(result).to_contain_text("Grade: 0/100", timeout=SLOW_MS)
    expect(result).to_contain_text("prints a prompt")
    expect(result.locator(".differs td")).to_have_text(["8", re.compile("<b>n:.8")])
    expect(page.locator("[name=source]")).to_have_value(source)

    slow = f"import time; time.sleep(1.2); {RIGHT}".encode()
    upload = {"name": "mine.py", "mimeType": "text/plain", "buffer": slow}
    page.get_by_label("Or upload files").set_input_files(upload)
    click(page, "button", "Submit")
    expect(result).to_contain_text("Grade: 100/100", timeout=SLOW_MS)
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
    field.press("Enter")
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
    expect(page.locator("#result")).to_contain_text("Nota: 50/100", timeout=SLOW_MS)
    click(page, "link", "Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Dépôt")


def test_the_instructor_regenerates_audits_and_exports_a_suite(visit, server):
    page = visit(server.instructor, server.copy_of_double("renewed") + "/suite")
    page.locator("summary", has_text="hidden").click()
    expect(page.get_by_text("738291")).to_be_visible()
    page.get_by_label("Replace cases").check()
    click(page, "button", "Regenerate")
    expect(page.locator("#generate .badge")).to_have_text("Done", timeout=SLOW_MS)
    expect(page.locator("#cases")).to_contain_text("zero")
    click(page, "button", "Run the audit")
    expect(page.locator("#audit pre")).to_contain_text("wrong programs", timeout=SLOW_MS)
    click(page, "button", "Review and publish")
    click(page, "button", "Publish")
    with zipfile.ZipFile(downloaded(page, "Download the VPL files")) as archive:
        assert set(archive.namelist()) == {"vpl_evaluate.sh", "vpl_evaluate.cases", "README.txt"}
        assert archive.read("vpl_evaluate.cases").count(b"case=zero") == 1


def test_the_instructor_grades_a_moodle_zip(visit, own_server, zipped):
    server = own_server()
    programs = {"One A 11 s1": f"import time; time.sleep(0.8); {RIGHT}", "Two B 12 s2": "print(8)"}
    archive = zipped({f"{who}/2026-03-01-14-05-09/main.py": programs[who] for who in programs})
    page = visit(server.instructor, "/batches")
    upload = {"name": "week.zip", "mimeType": "application/zip", "buffer": archive}
    page.get_by_label("Zip of the submissions").set_input_files(upload)
    page.get_by_label("Exercise", exact=True).select_option("double")
    page.get_by_label("Maximum grade").fill("10")
    page.get_by_label("Deadline").fill("2026-03-02T00:00")
    click(page, "button", "Grade the class")
    expect(page.locator("progress")).to_have_attribute("max", "2", timeout=SLOW_MS)
    expect(page.locator(".badge")).to_have_text("Done", timeout=SLOW_MS)
    grades = downloaded(page, "Gradebook (CSV)").read_text().splitlines()
    assert [line.split(",")[-1] for line in grades] == ["total", "10", "5"]
    with zipfile.ZipFile(downloaded(page, "Feedback (zip)")) as feedback:
        assert len(feedback.namelist()) == 2
    click(page, "link", "Class report")
    expect(page.locator("body")).to_contain_text("Two B")


def test_a_roster_gives_links_that_work(visit, server):
    page = visit(server.instructor, "/students")
    roster = "Full name;Email address\r\n<i>Zoë</i>;z@example.org\r\n".encode()
    page.get_by_label("Roster").set_input_files({"name": "a.csv", "mimeType": "", "buffer": roster})
    click(page, "button", "Make personal links")
    rows = downloaded(page, "Download the links").read_text(encoding="utf-8").splitlines()
    [row] = [row for row in rows if "Zoë" in row]
    theirs = visit(server.client(row.split(",")[-1]))
    expect(theirs.locator(".who span")).to_have_text("<i>Zoë</i>")

    page.goto("/students")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("row", name="Zoë").get_by_role("button").click()
    expect(page.locator("dd")).to_contain_text("/enter?key=")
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
