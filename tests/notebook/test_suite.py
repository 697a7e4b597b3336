import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import nbformat
import pytest
from nbclient import NotebookClient

from grader import TestSuite, read_cases
from grader.course.folder import Course
from grader.course.handout import write_handout


@pytest.fixture
def site(folder):
    """The course's handout on a loopback server, and no cases in the working folder."""
    with (folder / "casos/EP07_03.cases").open("a") as suite:
        suite.write("case=\nfail message=Hidden.\ninput=7\noutput=14\n")
    write_handout(Course(folder), folder / "site/cap07")
    (folder / "casos/EP07_03.cases").unlink()
    handler = partial(SimpleHTTPRequestHandler, directory=folder / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_names_the_cases_the_language_each_result_and_the_total(write, capsys):
    write("n + 1")
    result = TestSuite("EP7_3.py").run()
    shown = capsys.readouterr().out
    for part in ("casos/EP07_03.cases: 2", "(Python)", "small: passed", "large: wrong", "1/2"):
        assert part in shown
    assert (result.passed, result.grade, result.cases[1].evidence.printed) == (False, 50, "51\n")


@pytest.mark.needs("node")
def test_without_an_extension_it_tests_each_language(write, folder):
    write("2 * n")
    (folder / "EP07_03.js").write_text("// Half right.\n\nconsole.log(2);\n")
    results = TestSuite("EP07_03").run().results
    assert [(each.language, each.grade) for each in results] == [
        ("Python", 100),
        ("JavaScript", 50),
    ]


def test_a_short_or_absent_file_gets_a_warning_in_the_courses_language(folder, capsys, monkeypatch):
    monkeypatch.setenv("PDI_VC_LOCALE", "pt")
    assert not TestSuite("EP07_03.py").run().passed
    assert "EP07_03.py não foi encontrado" in capsys.readouterr().out
    (folder / "EP07_03.py").write_text("n = int(input())\nprint(2 * n)\n")
    result = TestSuite("EP07_03.py").run()
    assert (result.passed, result.grade, result.results) == (False, None, [])
    assert "menos de 3 linhas" in capsys.readouterr().out


def test_run_code_takes_given_cases_or_the_exercises(folder):
    (folder / "twice.py").write_text("def twice(n): return 2 * n")
    code = "from twice import twice\nprint(twice(int(input())))"
    given = {"right": {"input": "4", "output": "8"}, "near": {"input": "4", "output": "8.0"}}
    assert TestSuite("other").run_code(code, given).grade == 50
    assert TestSuite("other").run_code(code, read_cases("casos/EP07_03.cases")).passed
    assert TestSuite("EP07_03").run_code(code).passed


def test_the_cases_are_downloaded_once_with_their_rules(site, write, capsys, monkeypatch):
    write("2 * n")
    monkeypatch.setenv("GRADER_CASES_URL", site + "/cap{chapter}/")
    assert TestSuite("ep7_3.py").run().passed
    first = capsys.readouterr()
    assert f"downloaded from {site}/cap07/casos/EP07_03.cases: 2" in first.out
    assert TestSuite("ep7_3.py").run().passed
    second = capsys.readouterr()
    assert ("GET" in first.err, "GET" in second.err) == (True, False)
    assert "Hidden cases remain (1)" in second.out


@pytest.mark.parametrize("name", ["EP07_04", "EP07_05"])
def test_a_failed_download_leaves_nothing_behind(site, folder, name):
    (folder / "site/EP07_05.cases").write_text("<html>Log in\n<input type=text></html>")
    result = TestSuite(name, base_url=site).run()
    assert "could not be downloaded" in str(result)
    assert list((folder / "casos").iterdir()) == []


def test_it_needs_no_fork_and_no_posix_module(write):
    write("2 * n")
    script = """
import os, subprocess, sys, tempfile
del os.fork, os.pidfd_open
sys.modules.update(dict.fromkeys(["fcntl", "resource", "pwd", "termios", "pty", "grp"]))
from grader import TestSuite
sys.exit(not TestSuite("EP07_03.py").run().passed)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_real_kernel_shows_the_report_once(folder):
    cells = [
        "%%writefile EP07_03.py\nn = int(input('<n>: '))\nm = 2 * n\nprint(m)",
        "from grader import TestSuite\nTestSuite('EP07_03.py').run()",
        "result = TestSuite('EP07_03.py', locale='fr').run()",
        "result",
        "result.grade",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, kernel_name="python3", timeout=120).execute(cwd=folder)
    (report,), (french,), (again,), (grade,) = (cell.outputs for cell in notebook.cells[1:])
    assert "prompt" in report.data["text/html"]
    assert "&lt;n&gt;" in report.data["text/html"]
    assert "Cas réussis : 0/2" in french.data["text/plain"]
    assert again.data == french.data
    assert grade.data["text/plain"] == "0.0"


def test_no_given_cases_are_not_replaced_by_the_exercises(folder):
    result = TestSuite("EP07_03").run_code("print(2 * int(input()))", [])
    assert result.grade is None
    assert "no cases" in result.notes[-1]


def test_cases_may_be_a_list_and_other_shapes_are_explained(folder):
    suite, code = TestSuite("double"), "print(2 * int(input()))"
    assert suite.run_code(code, [{"input": 1, "output": 2}]).passed
    for cases in ([("1", "2")], "casos/EP07_03.cases", {"a": {"input": "1", "output": ["2"]}}):
        result = suite.run_code(code, cases)
        assert result.grade is None
        assert "must be like" in result.notes[0]
