"""What `course.yaml` and an exercise's kind say of its programs holds in a batch too."""

import re
import venv

import pytest

from tests.classroom.samples import FULL, LUA, MISSING

NO_MARKS = ("graded", 0)


def test_a_change_of_the_courses_interpreter_grades_again(desk):
    for name in ("bare", "full"):
        venv.create(desk.root.parent / f"{desk.root.name}-{name}", symlinks=True)
    [libraries] = desk.root.parent.glob(f"{desk.root.name}-full/lib/*/site-packages")
    (libraries / "twice.py").write_text("print(2 * int(input()))\n")
    desk.write({"class/ana/double.py": "import twice\ntwice.__name__.upper()\n"})
    for name, outcome in [("bare", NO_MARKS), ("full", FULL)]:
        desk.write({"course.yaml": f"python: ../{desk.root.name}-{name}/bin/python\n"})
        desk.grade(exercises=["double"])
        assert desk.outcomes("double") == {"ana": outcome}


@pytest.mark.needs("lua")
def test_its_language_library_and_locale_reach_the_grades_the_feedback_and_the_report(desk):
    desk.write(
        {
            "course.yaml": f"{LUA}files: lib/twice.lua\nlocale: pt\n",
            "lib/twice.lua": "return function(n) return 2 * n end\n",
            "reference/double.lua": 'print(2 * io.read("n"))\n',
            "class/ana/double.lua": 'print(require("twice")(io.read("n")))\n',
            "class/bo/double.lua": 'print(333 * io.read("n"))\n',
            "class/cy/notes/.keep": "",
        }
    )
    desk.grade(exercises=["double"], grades_only=False)
    assert desk.outcomes("double") == {"ana": FULL, "bo": NO_MARKS, "cy": MISSING}
    assert '<html lang="pt">' in (desk.out / "feedback/bo.html").read_text()
    assert "print(333 *" in (desk.out / "report.html").read_text()
    assert desk.grade(exercises=["double"]).ran == set()
    desk.write({"course.yaml": ""})  # The report outlives the language of what it shows.
    desk.grade(None, grades_only=False)
    assert desk.outcomes("double")["ana"] == ("error", None)


def test_the_report_calls_a_function_to_show_a_hidden_case_that_all_fail(desk):
    wrong = "def twice(n):\n    return abs(2 * n)\n"
    desk.write(
        {
            "generators/twice.yaml": "function: twice\ninput:\n  - n: {int: [-9999, 9]}\n",
            "reference/twice.py": "def twice(n):\n    return 2 * n\n",
            "casos/twice.cases": 'case=a\ninput=twice(2)\noutput="4"\n'
            'case=b\nfail message=Hidden.\ninput=twice(-4001)\noutput="-8002"\n',
            **{f"class/s{n}/answer.py": f"{wrong}# {n}" for n in range(3)},
        }
    )
    desk.grade(exercises=["twice"], grades_only=False, search_budget=1e-9)
    assert set(desk.outcomes("twice").values()) == {("graded", 50)}
    report = (desk.out / "report.html").read_text()
    assert re.search(r"(?<!-)8002", re.sub("<[^>]*>", "", report))
