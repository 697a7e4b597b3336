"""A program of several files gets the same ones from a folder as from a class's zip."""

import pytest

from grader.classroom.intake.download import discover_programs
from grader.submission.needs import read_program
from tests.classroom.samples import write_tree, zipped

ADD = "int add(int a, int b) { return a + b; }"
CALL = "int main() { return add(1, 2); }"
UNRELATED = {
    "notes.txt": "",
    "other.py": "TWO = 2",
    "lib/unused.py": "",
    "old/a.py": "",
    "other.c": "int add() { return 0; } int main() {}",
    "old/draft.c": "int twice(int n) { if (n) {",
}


@pytest.mark.parametrize(
    "files",
    [
        {"sum.py": "open('my table.csv')", "my table.csv": ""},
        {"sum.py": "Path(__file__).parent / 'data' / 'a.txt'", "data/a.txt": ""},
        {"sum.py": "import lib.a", "lib/a.py": "from .b import go", "lib/b.py": ""},
        {"sum.py": "from lib import (\n    a,\n)", "lib/__init__.py": "", "lib/a.py": ""},
        {"sum.py": "importlib.import_module('helper')", "helper.py": "import b", "b.py": ""},
        {"sum.py": "__import__('sys'); import_module(name='lib.a')", "lib/a.py": ""},
        {"sum.py": "exec(open('my helper.py').read())", "my helper.py": ""},
        {"sum.py": "sys.path.append('src'); import a", "src/a.py": "import b", "b.py": ""},
        {"sum.py": "from funções import soma", "funções.py": ""},
        {"sum.py": "import unused\nlib = 1"},
        {"sum.py": "# Adapted from other, see `notes.txt`.\nprint(1)"},
        {"sum.c": f"int add(int, int); {CALL}", "maths.c": ADD},
        {"sum.cpp": f'#include "all.h"\n{CALL}', "all.h": "int add(int, int);", "maths.cpp": ADD},
        {"sum.c": f'#include "inc/a.h"\n{CALL}', "inc/a.h": '#include "b.h"', "inc/b.h": ADD},
        {"sum.java": "import lib.Maths;", "lib/Maths.java": "package lib;"},
        {"sum.java": "import lib.*;\nMaths m;", "lib/Maths.java": "package lib;"},
        {"sum.js": "require('./lib')", "lib/index.js": "require('./a')", "lib/a.js": ""},
        {"sum.js": "require(__dirname + '/a.json')", "a.json": ""},
    ],
)
def test_a_program_gets_the_files_that_it_needs_and_no_others(tmp_path, files):
    everything = {f"ana/{name}": text for name, text in (files | UNRELATED).items()}
    write_tree(tmp_path, everything | {"class.zip": zipped(everything | {"bo/sum.py": "1"})})
    alone = read_program(tmp_path / "ana" / next(iter(files)))
    assert alone.files.keys() == files.keys()
    assert next(discover_programs(tmp_path / "class.zip", "sum", ["other"])) == alone


@pytest.mark.parametrize(
    ("code", "file"),
    [
        ("open('casos/sum.json')", "casos/sum.json"),
        ("open('sum.cases')", "sum.cases"),
        ("import reference.sum", "reference/sum.py"),
        ("open('class/bo/sum.py')", "class/bo/sum.py"),
        ("open('bo.py')", "bo.py"),
        ("open('.grader/service/instructor.key')", ".grader/service/instructor.key"),
        ("open('/elsewhere/key.txt')", "key.txt"),
        ("open('.env')", ".env"),
    ],
)
def test_naming_a_file_gives_nothing_of_the_course_or_of_another_student(tmp_path, code, file):
    write_tree(tmp_path, {"sum.py": code, file: "secret"})
    assert list(read_program(tmp_path / "sum.py").files) == ["sum.py"]


def test_a_program_that_computes_a_modules_name_gets_every_module_beside_it(tmp_path):
    write_tree(tmp_path, {"sum.py": "import_module('ste' + 'p')", "step.py": "", **UNRELATED})
    assert sorted(read_program(tmp_path / "sum.py").files) == ["other.py", "step.py", "sum.py"]


def test_a_module_that_is_loaded_by_name_is_no_rival(tmp_path):
    write_tree(tmp_path, {"ana/main.py": "import_module('helper')", "ana/helper.py": "print(1)"})
    [program] = discover_programs(tmp_path, "sum")
    assert list(program.files) == ["main.py", "helper.py"]


def test_no_link_is_followed(tmp_path):
    write_tree(tmp_path, {"a.py": "import b, linked", "b.py": "", "other.py": ""})
    (tmp_path / "linked.py").symlink_to("other.py")
    assert list(read_program(tmp_path / "a.py").files) == ["a.py", "b.py"]
