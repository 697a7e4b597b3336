import io
import zipfile

import pytest

from grader import GraderError, matches
from grader.cases.read import parse_cases
from grader.course.start import new_exercise
from grader.exchange.sources import archive, exercises_in
from tests.exchange.backups import tarred

CASES = "case=one\ninput=1 2\noutput=3\n"
TOML = "[[tests]]\ninput = '''\n1 2\n'''\noutput = '''\nsoma é 3\n'''\n"
TIO = ">>>>>>>> first 50%\n1 2\n========\nsoma é 3\n<<<<<<<<\n"
SUITES = {
    "toml": {"soma/tests.toml": TOML},
    "tio": {"soma/t.tio": TIO},
    "new tio": {"soma/x.tio": ">>>>>>>> INSERT\n1 2\n======== EXPECT\nsoma é 3\n<<<<<<<< FINISH"},
    "pairs": {"soma/tests/1.in": "1 2", "soma/tests/1.OUT": "soma é 3\n"},
}
SAVED_AS = {
    "plain": str.encode,
    "CRLF and BOM": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
}


def cases_of(found):
    return parse_cases(found.suite, source="")


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("form", SUITES)
def test_each_form_gives_the_same_strict_case(tree, form, saved_as):
    files = {name: SAVED_AS[saved_as](text) for name, text in SUITES[form].items()}
    (found,) = exercises_in(tree(files))
    (case,) = cases_of(found)
    assert (found.name, case.input) == ("soma", "1 2\n")
    assert any(matches(value, "soma é 3 \n") for value in case.outputs)
    assert not any(matches(value, "a soma é 3\n") for value in case.outputs)


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("Frações!/vpl_evaluate.cases", "Fracoes"),
        ("one/casos/EP01.cases two/a.vpl two/b.vpl", "EP01 a b"),
        ("old/sum/t.vpl new/sum/t.vpl max/t.vpl", "max new-sum old-sum"),
        ("1/t.vpl 01/t.vpl", "source-01 source-1-2"),
        ("week/sum.cases week/sum.py", "sum"),
    ],
)
def test_names(tree, paths, names):
    source = tree({path: CASES + f"output={path}\n" for path in paths.split()})
    assert sorted(found.name for found in exercises_in(source)) == names.split()


def test_one_suite_in_two_places_is_one_exercise_with_the_solutions_of_both(tree):
    files = {"a/casos/EP1.cases": CASES, "b/casos/EP1.cases": CASES, "b/EP1.py": "print(3)"}
    (found,) = exercises_in(tree(files | {"b/EP2.py": "print(4)"}))
    assert [program.entry for program in found.solutions] == ["EP1.py"]


def test_a_statement_keeps_its_pictures_and_takes_nothing_from_outside(tree, tmp_path):
    (tmp_path / "private.png").write_bytes(b"private")
    readme = '![a](assets/my%20cover.jpg) <img src="b.png"> ![](../../private.png)'
    files = {"README.md": readme, "assets/my cover.jpg": "J", "b.png": "P", "tests.toml": TOML}
    (found,) = exercises_in(tree({f"soma/{name}": files[name] for name in files}))
    assert found.statement.startswith("![a](soma/pictures/my_cover.jpg) ![](soma/pictures/b.png)")
    assert found.attachments == {"pictures/my_cover.jpg": b"J", "pictures/b.png": b"P"}


@pytest.mark.parametrize(
    ("driver", "main", "answer", "reference"),
    [
        ("main.ts", 'import { twice } from "./lib";\nconsole.log(twice(2));', "lib.ts", "lib.ts"),
        ("main.cpp", '#include "own.hpp"\nint main() { return twice(0); }', "own.hpp", "own.cpp"),
    ],
)
def test_a_main_file_beside_one_file_of_functions_is_a_driver(
    tree, driver, main, answer, reference
):
    function = "export function" if driver == "main.ts" else "int"
    files = {"t.vpl": CASES, "README.md": "Write twice.", driver: main}
    (found,) = exercises_in(tree(files | {answer: function + " twice(n) { return 2 * n; }"}))
    assert (found.settings["driver"], list(found.files)) == ([driver], [driver])
    assert [program.entry for program in found.solutions] == [reference]


def test_a_toml_file_loads_another(tree):
    files = {"a/tests.toml": TOML, "b/tests.toml": 'load = "../a/tests.toml"'}
    first, second = exercises_in(tree(files | {"pyproject.toml": "[project]"}))
    assert first.suite == second.suite


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("t.tio", TIO + ">>>>>>>>\n1\n========\n", "t.tio:6: this case has no line '<<<<<<<<'"),
        ("t.tio", ">>>>>>>>\n1\n========\n2\n" + TIO, "t.tio:1: this case has no line"),
        ("t.tio", "notes", "has no cases"),
        ("tests.toml", "[[tests]]\ninput = '''", "not valid TOML"),
        ("tests.toml", "[[tests]]\ninput = '1'", "case 1 needs both"),
        ("tests.toml", "load = '/etc/hostname'", "not among the imported files"),
        ("x.cases", TOML, "not a VPL suite"),
    ],
)
def test_a_broken_suite_is_named_and_the_others_are_read(tree, name, text, problem):
    bad, good = exercises_in(tree({f"bad/{name}": text, "good/t.tio": TIO}))
    assert problem in bad.problem
    assert not good.problem


def test_new_refuses_a_file_that_is_no_suite(tree, target):
    with pytest.raises(GraderError, match="use `grader import`"):
        new_exercise(target, "soma", from_cases=tree({"tests.toml": TOML}) / "tests.toml")
    assert list(target.root.iterdir()) == []


def test_a_kattis_package(tree):
    files = {
        "problem.yaml": "validator_flags: float_tolerance 1e-4\nlimits: {memory: 256}",
        "problem_statement/problem.en.tex": "\\problemname{Add}\n\\section*{Input}\n$a$ % note",
        "data/sample/1.in": "1\n",
        "data/sample/1.ans": "1\n",
        "data/secret/big/tricky.in": "2\n",
        "data/secret/big/tricky.ans": "2\n",
        "data/invalid_output/3.in": "3\n",
        "data/invalid_output/3.ans": "3\n",
        "input_validators/validate.py": "exit(42)",
        "submissions/accepted/a.py": "print(input())",
        "submissions/wrong_answer/b.py": "print(1)",
    }
    (found,) = exercises_in(tree({f"add/{name}": files[name] for name in files}))
    assert [(case.name, case.hidden) for case in cases_of(found)] == [("1", False), ("2", True)]
    assert (found.name, found.statement) == ("add", "# Add\n\n## Input\n\n$a$\n")
    assert (found.settings["tolerance"], found.settings["limits"]["memory_mb"]) == (1e-4, 256)
    assert [each.entry for each in (*found.solutions, *found.wrong)] == ["a.py", "b.py"]


LATEX = r"""
Call \texttt{add\_up(--n)} on 5\% of $a_i$.\\
See \href{https://example.org/a\_b%20c}{the \emph{caf\'e}}. % Not this.
\illustration{0.3}{cube}{A cube}
\begin{enumerate}
  \item One \begin{itemize} \item inner \end{itemize}
  \item Two
\end{enumerate}
\begin{tabular}{|l|l|} \hline Size & Points \\ \hline $n \leq 9$ & 10 \\ \hline \end{tabular}
\[ x^2 \]
"""


def test_a_latex_statement_becomes_markdown(tree):
    (found,) = exercises_in(tree({"a/t.tio": TIO, "a/problem.tex": LATEX, "a/cube.png": "png"}))
    assert found.attachments == {"pictures/cube.png": b"png"}
    assert found.statement.split("\n\n") == [
        "Call `add_up(--n)` on 5% of $a_i$.  \nSee [the *café*](<https://example.org/a_b%20c>). ",
        "![](a/pictures/cube.png)",
        "A cube",
        "1. One ",
        "   - inner\n2. Two",
        "| Size | Points |\n| --- | --- |\n| $n \\leq 9$ | 10 |",
        "$$\nx^2\n$$\n",
    ]


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(("name", "pack"), [("a.zip", zipped), ("a.tar.gz", tarred)])
def test_archives_are_read_within_limits(tree, monkeypatch, name, pack):
    members = {"soma/t.tio": TIO.encode(), "../out/t.tio": TIO.encode(), "zeros": bytes(3_000_000)}
    source = tree({name: pack(members)}) / name
    assert [found.name for found in exercises_in(source)] == ["soma"]
    monkeypatch.setattr(archive, "ALWAYS_UNPACKED", 2**20)
    with pytest.raises(GraderError, match="unpacks to more than 1 MiB"):
        exercises_in(source)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("notes.txt", b"input = 3", "is no suite"),
        ("a.zip", zipped({"notes.txt": "x"}), "holds no suite"),
        ("a.zip", zipped({"t.tio": TIO})[:40], "can be read"),
        ("a.mbz", tarred({"t.tio": TIO.encode()})[:40], "can be read"),
        ("a.mbz", b"", "can be read"),
        ("a.mbz", tarred({"moodle_backup.xml": b""}), "no VPL activities"),
    ],
)
def test_a_source_without_exercises_is_refused(tree, name, content, message):
    with pytest.raises(GraderError, match=message):
        exercises_in(tree({name: content}) / name)
