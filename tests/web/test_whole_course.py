"""From an empty folder to VPL files and a grade, with nothing but a browser."""

import socket
import subprocess
import time
import zipfile

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SLOW_MS, click, downloaded, type_in
from tests.web.firefox import firefox

NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log off;
  client_body_temp_path t; proxy_temp_path t;
  fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server {{
    listen 127.0.0.1:{outer} ssl; ssl_certificate site.pem; ssl_certificate_key site.key;
    location / {{ proxy_pass http://127.0.0.1:{inner}; proxy_set_header Host $http_host; }}
  }}
}}
"""
CERTIFY = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1"


@pytest.fixture
def behind_https(own_server, tmp_path):
    """The service of an empty course, behind nginx."""
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        inner, outer = one.getsockname()[1], two.getsockname()[1]
    (tmp_path / "empty").mkdir()
    (tmp_path / "nginx.conf").write_text(NGINX.format(inner=inner, outer=outer))
    files = ["-keyout", "site.key", "-out", "site.pem"]
    subprocess.run([*CERTIFY.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    command = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as proxy:
        try:
            yield own_server(
                "--url", f"https://127.0.0.1:{outer}", course=tmp_path / "empty", port=inner
            )
        finally:
            proxy.terminate()


@pytest.mark.needs("nginx", "openssl", "chromium")
def test_an_exercise_goes_from_nothing_to_vpl_files_and_a_grade(visit, behind_https):
    page = visit(behind_https.instructor, ignore_https_errors=True)
    page.get_by_label("Name", exact=True).fill("half")
    click(page, "button", "Start")
    expect(page.locator("#samples td").first).to_be_attached()
    type_in(page, "Statement", "# Half\n\n$$\\begin{aligned} a &= n \\\\ b &= a/2 \\end{aligned}$$")
    expect(page.locator("#rendered mtr")).to_have_count(2)
    type_in(page, "Description of the input", "cases: 2\ninput:\n  - n: {itn: [0, 9]}\n")
    expect(page.locator("#problems")).to_contain_text("Line 3:")
    expect(page.locator(".ace_gutter-cell.ace_error")).to_have_text("3")
    type_in(
        page, "Description of the input", "cases: 2\ninput:\n  - n: {int: [0, 9]}\nexamples: 8\n"
    )
    type_in(page, "half.py", "print(int(input()) // 2)")
    expect(page.locator("#samples tbody tr").first.locator("td")).to_have_text(["8", "4"])

    click(page, "button", "Generate")
    expect(page.locator("#generate .badge")).to_have_text("Done")
    cases = behind_https.instructor.get("/exercises/half/cases").json()
    untested = min(set(range(10)) - {int(case["input"]) for case in cases})
    wrong = f"n = int(input())\nprint(n // 2 + (n == {untested}))"
    type_in(page, "A right or a wrong one", wrong)
    click(page, "button", "Try")
    expect(page.locator(".exposing samp")).to_have_text(str(untested))
    click(page, "button", "Add this input")
    expect(page.locator("#cases")).to_contain_text("example 2")
    assert not (behind_https.course / "casos").exists()

    click(page, "button", "Review and publish")
    click(page, "button", "Publish")
    with zipfile.ZipFile(downloaded(page, "Download the VPL files")) as archive:
        assert f"input={untested}".encode() in archive.read("vpl_evaluate.cases")
        assert "vpl_evaluate.sh" in archive.namelist()

    click(page, "link", "Students")
    (roster := behind_https.course.parent / "class.csv").write_text("Username\ns01\n")
    page.get_by_label("Roster").set_input_files(roster)
    click(page, "button", "Make personal links")
    page.goto(page.locator("dd").inner_text())
    page.goto("/exercises/half/playground")
    page.get_by_label("n", exact=True).fill("7")
    click(page, "button", "Calculate")
    expect(page.locator("samp")).to_have_text("3")
    page.goto("/exercises/half")
    type_in(page, "Your code", wrong)
    click(page, "button", "Submit")
    expect(page.locator("#result")).to_contain_text("example 2: wrong output")


@pytest.mark.needs("nginx", "openssl", "firefox-esr")
def test_the_main_flows_in_firefox(behind_https, tmp_path):
    with firefox(tmp_path / "profile", tmp_path / "downloads") as page:
        page.driver.navigate(behind_https.instructor.link)
        page.type_in("#name", "half")
        page.click("Start")
        page.type_in("#description", "input: [n: {int: [0, 9]}]\nexamples: 8")
        page.type_in("#file-1", "print(int(input()) // 2)")
        page.expect("#samples td + td", "4")
        page.click("Generate")
        page.expect("#generate .badge", "Done")
        page.click("Review and publish")
        page.click("Publish")
        page.click("Download the VPL files")
        deadline = time.monotonic() + SLOW_MS / 1000
        while not zipfile.is_zipfile(tmp_path / "downloads" / "half-vpl.zip"):
            assert time.monotonic() < deadline
            time.sleep(0.1)

        page.click("Students")
        (tmp_path / "class.csv").write_text("Username\ns01\n")
        page.find("#roster").send_keys(str(tmp_path / "class.csv"))
        page.click("Make personal links")
        page.driver.navigate(page.find("dd").text)
        page.click("Statement")
        page.type_in("#source", "print(int(input()) >> 1)")
        page.click("Playground")
        page.type_in("#field-n", "7")
        page.click("Calculate")
        page.expect("samp", "3")
        page.click("Statement")
        page.driver.go_back()
        page.expect("samp", "3")
        page.click("Statement")
        page.click("Submit")
        page.expect("#result", "Grade: 100/100")
