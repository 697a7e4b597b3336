import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.cases.case import Case
from grader.judge.exercise import Exercise
from grader.judge.grade import grade_choice
from grader.judge.result import Status
from grader.run.execution import CompileError
from grader.run.program import Program
from grader.submission.choose import Outcome, Submission
from grader.submission.entries import MAX_BYTES, MAX_FILES
from grader.submission.naming import Naming
from tests.submission.arrangements import (
    ADD_PY,
    HARMLESS,
    IN_OTHER_LANGUAGES,
    IN_PYTHON,
    WHOLE,
    WRONG,
    as_bytes,
    notebook,
    zipped,
)

SUM = Exercise("sum", (Case("a", "3\n4\n", ('"7"',)), Case("b", "10\n-2\n", ('"8"',))))
RIGHT = IN_PYTHON | IN_OTHER_LANGUAGES


def choose(files, exercise=SUM, *, alone=True):
    return Submission.of(as_bytes(files), Naming(["sum", "mean"])).choose(exercise, alone=alone)


@pytest.mark.needs("g++", "javac", "node", "Rscript")
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_gets_full_marks_however_it_is_arranged(runner, name):
    choice = choose(RIGHT[name])
    assert choice.file.startswith(next(iter(RIGHT[name])))
    result = grade_choice(choice, SUM, runner)
    assert result.grade == 100, result


@settings(max_examples=120)
@given(st.sampled_from(list(RIGHT.values())), st.lists(st.sampled_from(HARMLESS)), st.randoms())
def test_the_choice_depends_neither_on_order_nor_on_what_lies_around(files, extras, random):
    heap = list({name: text for more in (*extras, files) for name, text in more.items()}.items())
    random.shuffle(heap)
    clean, cluttered = choose(files), choose(dict(heap))
    assert cluttered.file == clean.file
    assert cluttered.program.files.items() >= clean.program.files.items()


def test_a_helpers_name_places_a_program_among_several_exercises():
    files = IN_PYTHON["helper with the name"] | {"mean.py": WRONG}
    assert choose(files, alone=False).file == "main.py"
    assert choose(files, Exercise("mean", ()), alone=False).file == "mean.py"


@pytest.mark.parametrize(
    "names", [("main.py", "other.py"), ("sum.py", "sum final.py"), ("sum.py", "sum.py.txt")]
)
def test_where_no_name_settles_it_there_is_no_grade(runner, names):
    result = grade_choice(choose(dict(zip(names, (WRONG, WHOLE), strict=True))), SUM, runner)
    assert (result.status, result.grade) == (Status.AMBIGUOUS, None)
    assert all(name in result.message for name in names)


@pytest.mark.parametrize(
    "files",
    [
        {"sum.pas": "begin end."},
        {"sum.txt": WHOLE},
        {"sum": WHOLE},
        {"Answer.docx": "PK"},
        {"sum.exe": "MZ"},
        {"sum.h": "int a;"},
        {"sum.pdf": "%PDF", "sum.py": "# Your answer"},
        {"sum.rb": "puts 7", "make_inputs.py": "print(3)"},
        {"work.zip": "PK, damaged"},
        {"sum.ipynb": notebook("println(7)", language="julia")},
        {"onlinetext.html": "<p>See the file.</p>"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_a_file_that_cannot_be_read_is_named_and_gets_no_grade(runner, files):
    result = grade_choice(choose(files), SUM, runner)
    assert (result.status, result.grade) == (Status.ERROR, None)
    assert result.unread_files == (next(iter(files)),)
    assert next(iter(files)) in result.message


@pytest.mark.parametrize(
    ("files", "outcome"),
    [
        ({}, Outcome.MISSING),
        ({"mean.py": WHOLE, "README.md": "Only one.", "helper.py": ADD_PY}, Outcome.MISSING),
        ({"mean.py": WHOLE, "second.py": WHOLE}, Outcome.UNPLACED),
        ({"mean.py": WHOLE, "second.pas": "begin end."}, Outcome.UNPLACED),
        ({"everything.docx": "PK"}, Outcome.UNPLACED),
    ],
)
def test_an_exercise_is_missing_only_if_nothing_could_be_its_answer(files, outcome):
    assert choose(files, alone=False).outcome is outcome


def test_the_courses_own_library_is_no_answer():
    library = ADD_PY + "print(input())\n"
    exercise = Exercise("sum", (), files={"course.py": library.encode()})
    assert choose({"course (1).py": library.replace("\n", "\r\n")}, exercise).program is None
    assert choose({"course.py": library + "print('older')", "a.py": WHOLE}, exercise).file == "a.py"


def test_clutter_is_not_counted_against_the_limits():
    clutter = {f"node_modules/{n}.js": "" for n in range(MAX_FILES + 1)}
    clutter |= {"my env/pyvenv.cfg": "", "my env/lib/big.so": bytes(MAX_BYTES + 1)}
    clutter |= {f"target/classes/A{n}.class": "" for n in range(MAX_FILES + 1)}
    assert choose({"all.zip": zipped(clutter | {"sum.py": WHOLE})}).file == "all.zip/sum.py"


def test_work_that_is_kept_in_an_environments_folder_is_found():
    assert choose({"venv/pyvenv.cfg": "", "venv/main.py": WHOLE}).file == "venv/main.py"


@pytest.mark.parametrize(
    ("cells", "source"),
    [
        (
            ["%%writefile sum.py\nprint(1)", "%%writefile -a sum.py\nprint(2)"],
            "print(1)\nprint(2)\n",
        ),
        (["%%writefile sum.py\nf(1)", '%%writefile "./sum.py" --append\nf(2)\n'], "f(1)\nf(2)\n"),
        (["%%writefile -a sum.py\nf(1)", "%%file /content/sum.py\nf(2)"], "f(2)\n"),
        ([f"%%writefile sum.py\n{WHOLE}", "import grader\ngrader.TestSuite('sum').run()"], WHOLE),
        (["if 1:\n  !ls\nx = (5\n% 2)\ns = '''\n%a'''\nf(x)"], "if 1:\n  pass\nx = (5\n% 2)\n"),
    ],
)
def test_a_notebook_is_read_as_ipython_runs_it(cells, source):
    assert choose({"sum.ipynb": notebook(*cells)}).program.source.decode().startswith(source)


@pytest.mark.parametrize(
    "body",
    [
        '<p>Mine:</p><pre class="language-python"><code>if 1 &lt; 2:\n    print("a")</code></pre>',
        "<p>if 1 &lt; 2:</p>\n<p>&nbsp; &nbsp; print(“a”)</p>",
        '<p>if 1 &lt; 2:<br>\r\n&nbsp;&nbsp;&nbsp;&nbsp;<span>print("a")</span></p>',
    ],
)
def test_online_text_is_a_program_unless_a_file_is(body):
    page = {"onlinetext.html": f"<html><body>{body}</body></html>"}
    assert choose(page).program.source == b'if 1 < 2:\n    print("a")'
    assert choose(page | {"a.py": WHOLE}).file == "a.py"


@pytest.mark.needs("node")
def test_a_syntax_error_in_an_es_module_is_a_compile_error(runner):
    with pytest.raises(CompileError, match="SyntaxError"):
        runner.run(Program("a.js", {"a.js": b"import fs from 'fs';\nconsole.log(1;"}), [])
