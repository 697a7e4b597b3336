"""Further languages, and what `course.yaml` says of every program."""

import sys

import pytest

from grader.cli import main
from grader.course.folder import Course
from grader.course.handout import write_handout
from grader.errors import GraderError
from grader.judge.result import Status

CASES = [("3", "6"), ("-4", "-8")]
TWICE = {
    "work.ts": {
        "work.ts": "import * as fs from 'fs';\nimport {twice} from './lib';\n"
        "const wrongly: string = twice(+fs.readFileSync(0, 'utf8'));\nconsole.log(wrongly);",
        "lib.ts": "enum By {Two = 2}\nexport const twice = (n: number): number => By.Two * n;",
    },
    "main.go": {
        "main.go": 'package main\n\nimport (\n\t"fmt"\n)\n\n'
        "func main() {\n\tvar n int\n\tfmt.Scan(&n)\n\tfmt.Println(twice(n))\n}",
        "work.go": "package main\n\nfunc twice(n int) int { return 2 * n }",
    },
    "main.rs": {
        "main.rs": "mod work;\nfn main() {\n let mut s = String::new();\n"
        ' std::io::stdin().read_line(&mut s).unwrap();\n println!("{}", work::twice(&s));\n}',
        "work.rs": "pub fn twice<'a>(s: &'a str) -> i32 { 2 * s.trim().parse::<i32>().unwrap() }",
    },
    "main.lua": {
        "main.lua": "print(require('work')(io.read('n')))",
        "work.lua": "-- Doubles.\nreturn function(n) return 2 * n end",
    },
}
# Each prints "refused" if it can neither read the file that its input names, nor write beside it.
PRYING = {
    "work.ts": "const fs = require('fs'), path: string = fs.readFileSync(0, 'utf8').trim();\n"
    "try { fs.readFileSync(path) } catch { try { fs.writeFileSync(path + '2', '') } "
    "catch { console.log('refused') } }",
    "main.go": 'package main\nimport ("fmt"; "os")\nfunc main() { var p string; fmt.Scan(&p)\n'
    '_, e := os.ReadFile(p); if e != nil && os.WriteFile(p+"2", nil, 0600) != nil { '
    'fmt.Print("refused") } }',
    "main.rs": "fn main() { let mut p = String::new(); std::io::stdin().read_line(&mut p).unwrap();"
    ' let p = p.trim(); if std::fs::read(p).is_err() && std::fs::write(format!("{}2", p), '
    '"").is_err()'
    ' { print!("refused") } }',
    "main.lua": "p = io.read() if not io.open(p) and not io.open(p .. '2', 'w') then "
    "print('refused') end",
}
TOOLS = {"work.ts": "tsc", "main.go": "go", "main.rs": "rustc", "main.lua": "lua5.4"}
LUA = (
    "languages:\n  Lua: {extensions: .lua, comment: ['--', '--[[ ]]'], "
    "build: 'luac5.4 -p {file}', run: 'lua5.4 {file}'}\n"
)
ENTRIES = [pytest.param(name, marks=pytest.mark.needs(tool)) for name, tool in TOOLS.items()]


@pytest.mark.parametrize("entry", ENTRIES)
def test_each_language_runs_with_a_helper_and_has_compile_errors(course_with, grade, entry):
    course = course_with({"course.yaml": LUA}, CASES)
    result = grade(course, TWICE[entry])
    assert (result.file, result.grade) == (entry, 100), result
    broken = grade(course, {entry: TWICE[entry][entry] + "\n)"})
    assert (broken.status, entry in broken.message) == (Status.COMPILE_ERROR, True)


@pytest.mark.parametrize("entry", ENTRIES)
def test_each_language_is_confined(course_with, grade, tmp_path, entry):
    (tmp_path / "secret").write_text("x")
    course = course_with({"course.yaml": LUA}, [(tmp_path / "secret", "refused")])
    assert grade(course, {entry: PRYING[entry]}).grade == 100
    assert not (tmp_path / "secret2").exists()


@pytest.mark.needs("lua5.4")
def test_a_courses_language_library_and_locale_travel(
    course_with, evaluate, tmp_path, monkeypatch, capsys
):
    files = {"course.yaml": LUA + "files: lib/work.lua\nlocale: pt-BR"}
    course = course_with(files | {"lib/work.lua": TWICE["main.lua"]["work.lua"]}, CASES)
    sent = {"main.lua": TWICE["main.lua"]["main.lua"]}
    evaluation = evaluate(sent, exercise=course.exercise("work"))
    assert (evaluation.grade, "Casos" in evaluation.report) == (10, True)
    write_handout(course, tmp_path / "handout")
    monkeypatch.chdir(tmp_path / "handout")
    (tmp_path / "handout/main.lua").write_text(sent["main.lua"])
    assert main(["test", "main.lua"]) == 0
    assert "Nota: 100/100" in capsys.readouterr().out


@pytest.mark.needs("lua5.4")
def test_rules_on_the_source_know_the_comments_of_a_courses_language(course_with, grade):
    rules = {"generators/work.yaml": "input: []\nforbid: loops\nrequire: recursion"}
    course = course_with({"course.yaml": LUA} | rules, CASES)
    source = "--[[ no\nfor here ]]\nlocal loop = io.read('n')\nprint(2 * loop)\n"
    assert grade(course, {"a.lua": source}).grade == 100
    assert grade(course, {"a.lua": source + "while false do end"}).diagnoses[0].line == 5


@pytest.mark.needs("lua5.4")
def test_a_driver_in_a_courses_language_finds_the_answer_as_student(course_with, grade):
    files = {
        "course.yaml": LUA,
        "generators/work.yaml": "driver: main.lua\ninput: []",
        "reference/work/files/main.lua": "print(require('student')(io.read('n')))",
    }
    assert grade(course_with(files, CASES), {"a.lua": TWICE["main.lua"]["work.lua"]}).grade == 100


@pytest.mark.needs("g++")
def test_flags_are_the_courses_or_vpls_with_cpp20_only_where_those_fail(course_with, grade):
    program = '#include <cstdio>\n%s\nint main() { printf("%%ld", __cplusplus %% 100); }'
    course = course_with({}, [("", "3")])  # 201703, where 202002 is C++20.
    assert grade(course, {"a.cpp": program % ""}).grade == 100
    newer = grade(course, {"a.cpp": program % "template <class T> concept Any = true;"})
    assert newer.cases[0].evidence.printed == "2"
    course = course_with({"course.yaml": "flags: {c++: -std=c++14}"})
    assert grade(course, {"a.cpp": program % ""}).cases[0].evidence.printed == "2"


def test_the_courses_interpreter_needs_no_option(course_with, grade):
    course = course_with({"course.yaml": "python: /usr/bin/python3"}, [("", "/usr/bin/python3")])
    assert sys.executable != "/usr/bin/python3"
    assert grade(course, {"a.py": "import sys; print(sys.executable)"}).grade == 100
    result = grade(course_with({"course.yaml": "python: absent/python"}), {"a.py": "print(1)"})
    assert (result.status, "course.yaml" in result.message) == (Status.ERROR, True)


def test_a_module_beside_the_reference_is_the_courses_fault_until_it_is_shared(course_with, grade):
    source = "import lib\nprint(lib.TWO * int(input()))"
    course = course_with({"reference/work.py": source, "reference/lib.py": "TWO = 2"}, CASES)
    result = grade(course, {"a.py": source})
    assert (result.grade, "'files:' in course.yaml" in result.message) == (None, True)
    course = course_with({"course.yaml": "files: [reference/lib.py]"})
    assert grade(course, {"a.py": source}).grade == 100


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("files: [absent.py]", "there is no"),
        ("files: casos", "must not see"),
        ("files: .", "must not see"),
        ("flags: {python: -O}", "no language with a compiler"),
        ("locale: de", "no messages in 'de'"),
        ("languages: {Lua: {run: lua}}", "give Lua its 'extensions'"),
    ],
)
def test_a_mistake_in_the_courses_file_is_named_with_its_line(course_with, text, message):
    course = course_with({"course.yaml": f"# Shared\n{text}"}, CASES)
    with pytest.raises(GraderError, match=f"course.yaml:2: .*{message}"):
        Course(course.root).exercise("work")
