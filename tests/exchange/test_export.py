import base64
import os
import re
import zlib
from dataclasses import replace

import pytest

from grader import GraderError, read_cases
from grader.cases.case import Case
from grader.cli import main
from grader.course.folder import Course
from grader.course.stamp import Stamp, digest, stamp_bytes
from grader.exchange.vpl import stock
from grader.exchange.vpl.export import export_exercise
from grader.hook import loader
from grader.judge.exercise import Exercise, Match, Rules

SUITE = b"\xef\xbb\xbfCase = a\r\ninput=1\r\noutput=2\r\n"
REFERENCE = b"print(int(input()) + 1)  # the reference's own words\n"


@pytest.fixture
def course(tmp_path):
    files = {"casos/EP01.cases": SUITE, "reference/EP01.py": REFERENCE}
    for name, content in (files | {"reference/EP01/files/data.txt": b"7"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return Course(tmp_path)


def test_the_command_writes_both_ways_in(course, monkeypatch, capsys):
    monkeypatch.chdir(course.root)
    assert main(["vpl", "ep1", "--out", "out"]) == 0
    out = course.root / "out"
    assert (out / "vpl_evaluate.cases").read_bytes() == b"case=a\ninput=1\noutput=2\n"
    assert read_cases(out / "vpl_evaluate.cases") == read_cases(course.cases_path("EP01"))
    assert (out / "files/data.txt").read_bytes() == b"7"
    assert os.access(out / "vpl_evaluate.sh", os.X_OK)
    assert "Execution files" in capsys.readouterr().out


def test_the_hook_is_text_and_never_carries_the_reference(course):
    script = export_exercise(course, "EP01").files["vpl_evaluate.sh"]
    carried = zlib.decompress(base64.b64decode(script.split(loader.BEGIN)[1].split(loader.END)[0]))
    assert script.isascii()
    assert b"data.txt" in carried
    assert b"own words" not in carried
    assert base64.b64encode(REFERENCE) not in carried


def test_a_copy_of_the_reference_among_the_files_is_refused(course):
    (course.root / "reference/EP01/files/solution.py").write_bytes(REFERENCE)
    with pytest.raises(GraderError, match="copy of the reference"):
        export_exercise(course, "EP01")


def test_stock_vpl_gets_no_suite_that_it_would_grade_wrongly(course):
    out = course.root / "out"
    export_exercise(course, "EP01").write(out)
    rules = Rules(match=Match.NUMBERS, tolerance=0.1)
    course.stamp_path("EP01").write_bytes(
        stamp_bytes(Stamp(cases_digest=digest(SUITE), rules=rules))
    )
    export = export_exercise(course, "EP01")
    export.write(out)
    assert list(export.files) == [path.name for path in out.glob("*.*")] == ["vpl_evaluate.sh"]
    assert "Stock VPL cannot grade this exercise" in export.instructions


def test_no_time_limit_is_advised_that_no_site_allows(course):
    long = "case=\ninput=" + "1\n" * 30_000 + "output=1\n"
    course.cases_path("EP01").write_text(long + "case=\noutput=1\n" * 9)
    instructions = export_exercise(course, "EP01").instructions
    assert "cannot grade this exercise in time" in instructions
    assert len(re.findall("Time limit", instructions)) == 1


def test_a_whole_course_is_exported_past_an_exercise_that_fails(course, monkeypatch, capsys):
    course.cases_path("EP00").write_text("no suite")
    monkeypatch.chdir(course.root)
    assert main(["vpl", "--all", "--out", "out"]) == 2
    assert re.search(r"EP00 .* not written.*\nEP01 .* written", capsys.readouterr().out)
    assert [path.name for path in (course.root / "out").iterdir()] == ["EP01"]
    assert "upload vpl_evaluate.sh" in (course.root / "out/EP01/README.txt").read_text()
    assert (course.root / "out/EP01/vpl_evaluate.sh").is_file()


def test_the_time_limit_fits_the_longest_input_in_every_case(course):
    long = "case=\nvariation=A\ninput=" + "1\n" * 1000 + "output=1\n"
    course.cases_path("EP01").write_text(long + "case=\noutput=1\n" * 9)
    instructions = export_exercise(course, "EP01").instructions
    assert int(re.findall(r"Time limit: (\d+) s", instructions)[-1]) // 10 > 6 + 2
    assert "identification: A." in instructions


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"input": "é" * 2048 + "\n"}, "cuts input lines"),
        ({"input": "a\x04\n"}, "editing keys"),
        ({"outputs": ("1\n" * 100_000,)}, "over 256 KiB"),
        ({"outputs": ("1\n" * 2000,)}, "over 4 KiB"),
        ({"input": " 1\n"}, "may differ"),
    ],
)
def test_what_stock_vpl_would_get_wrong_is_named(change, words):
    plain = Case("plain", "x" * 4095 + "\n", ("1",))
    (hazard,) = stock.hazards(Exercise("x", (plain, replace(plain, name="odd", **change))))
    assert words in hazard
    assert "case 'odd'" in hazard
