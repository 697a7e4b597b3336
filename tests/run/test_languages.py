import pytest

from grader.errors import MachineError
from grader.run.backend import warm
from grader.run.backend.job import Confinement
from grader.run.execution import CompileError, Ending, Invocation
from grader.run.limits import MIB, Limits
from grader.run.program import Program, has_code
from grader.run.recipes import java
from grader.run.recipes.c_family import leading_headers
from grader.run.runner import Runner, Sandbox

JAVA = "public class Any { public static void main(String[] a) { %s } }"
HALVES = {
    "half.py": "print(f'é{int(input()) / 2:.1f}')",
    "half.c": "#include <stdio.h>\n"
    'int main() { int n; scanf("%d", &n); printf("é%.1f\\n", n / 2.); }',
    "half.cpp": "#include <iostream>\n"
    'int main() { int n; std::cin >> n; std::cout << "é" << n / 2.; }',
    "half.java": JAVA
    % 'System.out.printf("é%.1f", new java.util.Scanner(System.in).nextInt() / 2.);',
    "half.js": "console.log('é' + require('fs').readFileSync('/dev/stdin', 'utf8') / 2)",
    "half.R": "cat(paste0('é', scan('stdin', quiet = TRUE) / 2))",
}
COPIERS = {
    "copy.cpp": '#include <filesystem>\nint main() { std::filesystem::copy_file("d", "e"); }',
    "copy.java": JAVA.replace("a) {", "a) throws Exception {")
    % 'java.nio.file.Files.copy(java.nio.file.Path.of("d"), java.nio.file.Path.of("e"));',
    "copy.js": "require('fs').copyFileSync('d', 'e')",
    "copy.R": "stopifnot(file.copy('d', 'e'))",
}
TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "js": "node", "R": "Rscript", "py": "python3"}


def with_tools(names):
    return [pytest.param(n, marks=pytest.mark.needs(TOOLS[n.rpartition(".")[2]])) for n in names]


def program_of(files):
    return Program(next(iter(files)), {name: text.encode() for name, text in files.items()})


def output_of(runner, files, **invocation):
    (execution,) = runner.run(program_of(files), [Invocation(**invocation)])
    assert execution.succeeded, execution.stderr
    return execution.stdout.decode().strip()


@pytest.fixture(scope="module", params=["all", "oldest Landlock", "namespaces", "plain"])
def any_runner(request):
    means = {
        "oldest Landlock": Confinement(landlock_abi=1, namespaces=False),
        "namespaces": Confinement(landlock_abi=0),
    }.get(request.param)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_ALL", "pt_BR.UTF-8")
        if request.param == "plain":
            patch.setattr(warm, "is_supported", lambda: False)
        runner = Runner(sandbox=Sandbox.IF_AVAILABLE, means=means)
    with runner:
        yield runner


@pytest.mark.parametrize("name", with_tools(["main.c", "main.cpp"]))
def test_tmpfile_works_and_its_name_stays_free(any_runner, name):
    uses = 'int main() { FILE *f = tmpfile(); fputs("a", f); rewind(f); putchar(fgetc(f)); }'
    assert output_of(any_runner, {name: f"#include <stdio.h>\n{uses}"}) == "a"
    assert output_of(any_runner, {name: "int tmpfile; int main() { return tmpfile; }"}) == ""


@pytest.mark.parametrize("name", with_tools(COPIERS))
def test_each_language_can_copy_a_data_file(runner, name):
    assert output_of(runner, {name: COPIERS[name], "d": "data"}) == ""


@pytest.mark.parametrize("name", with_tools(HALVES))
def test_each_language_runs_as_windows_saves_it_under_an_awkward_name(any_runner, name):
    source = "\ufeff" + HALVES[name].replace("\n", "\r\n") + "\r\n"
    assert output_of(any_runner, {f"-é $(x) {name}": source}, stdin=b"5\n") == "é2.5"


@pytest.mark.parametrize("name", with_tools(HALVES))
@pytest.mark.parametrize(("encoding", "line_end"), [("cp1252", "\r"), ("utf-16", "\r\n")])
def test_a_source_is_read_as_moodle_reads_an_upload(runner, name, encoding, line_end):
    source = f"\n{HALVES[name]}\n".replace("\n", line_end).encode(encoding)
    (execution,) = runner.run(Program(name.upper(), {name.upper(): source}), [Invocation(b"5\n")])
    assert execution.stdout.decode().strip() == "é2.5"


@pytest.mark.parametrize("name", with_tools(HALVES))
def test_a_syntax_error_is_a_compile_error(runner, name):
    with pytest.raises(CompileError, match=r"(?i)error"):
        runner.run(program_of({name: HALVES[name] + "\n)"}), [Invocation()])


HOARDERS = {
    "a.cpp": "#include <vector>\nint main() { std::vector<char> v(1L << 40); }",
    "a.java": JAVA % "long[] all = new long[100_000_000];",
    "a.js": "const all = []; for (let n = 0; n < 500; n++) all.push(new Array(1e5).fill(n));",
    "a.R": "x <- numeric(1e10)",
}


@pytest.mark.parametrize("name", with_tools(HOARDERS))
def test_running_out_of_memory_is_named(runner, name):
    invocation = Invocation(limits=Limits(memory_bytes=128 * MIB))
    (execution,) = runner.run(program_of({name: HOARDERS[name]}), [invocation])
    assert execution.ending is Ending.MEMORY_LIMIT


def test_time_and_output_are_limited_on_every_backend(any_runner):
    program = program_of({"a.py": "n = int(input())\nwhile n: print('x' * (n - 1), end='')"})
    limits = Limits(cpu_seconds=0.3, wall_seconds=0.5, output_bytes=100)
    inputs = [b"1", b"0", b"999", b"1", b"0"]
    executions = any_runner.run(program, [Invocation(text, limits=limits) for text in inputs])
    endings = [execution.ending.value for execution in executions]
    assert endings == ["timeout", "exited", "output_limit", "timeout", "exited"]


@pytest.mark.needs("gcc")
def test_a_file_may_have_the_name_of_the_compilers_folder(runner):
    files = {"half.c": HALVES["half.c"], ".built": ""}
    assert output_of(runner, files, stdin=b"5\n") == "é2.5"


@pytest.mark.needs("javac")
def test_java_checks_assertions_as_vpl_does(runner):
    (execution,) = runner.run(program_of({"a.java": JAVA % "assert a == null;"}), [Invocation()])
    assert b"AssertionError" in execution.stderr


@pytest.mark.needs("javac")
def test_java_finds_its_main_class_in_a_package_among_other_files(runner):
    entry = """// public class Decoy {
    package my.course;
    class First { String brace = "}"; Class<?> kind = First.class; }
    public final class Outer { static class Inner {
        public static void main(String... a) { System.out.println(Helper.VALUE); } } }"""
    helper = "package my.course; public class Helper { static int VALUE = 7; }"
    files = {"EP01.java": entry, "h.java": helper, "other.java": JAVA % "broken"}
    assert output_of(runner, files) == "7"


@pytest.mark.needs("gcc")
def test_c_links_its_other_files_but_not_other_programs(runner):
    files = {
        "main.c": '#include <stdio.h>\n#include "two.c"\nint one();\n'
        'int main() { printf("%d", one() + two()); }',
        "one.c": "int one() { return 1; }",
        "two.c": "int two() { return 2; }",
        "other.c": "int main() {}",
    }
    assert output_of(runner, files) == "3"


@pytest.mark.needs("g++")
def test_a_precompiled_header_adds_no_name_to_a_program(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    source = "#include <iostream>\nint y1 = 4; int main() { std::cout << y1; }"
    with Runner() as runner:
        assert [output_of(runner, {"a.cpp": source}) for _ in range(2)] == ["4", "4"]
        assert len(list(tmp_path.rglob("*.gch"))) == 1
        with pytest.raises(CompileError):
            output_of(runner, {"a.cpp": "int main() { std::cout << 1; }"})


def test_only_leading_standard_headers_are_precompiled():
    source = b"/* c */ #include <vector> // v\n#include<map>\n#define N 1\n#include <set>\n"
    assert leading_headers(source) == ["map", "vector"]


@pytest.mark.needs("javac")
def test_the_warm_java_compiler_keeps_nothing_of_earlier_programs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    source = "package p;" + JAVA % "System.out.print(Aé.NAME);"
    helper = ' class Aé { static String NAME = "é%d"; }'
    with Runner() as runner:
        for n in range(3):
            assert output_of(runner, {"a.java": source + helper % n}) == f"é{n}"
        assert len(list(tmp_path.rglob("*.jsa"))) == 1
        with pytest.raises(CompileError, match="cannot find symbol"):
            output_of(runner, {"a.java": source})
        monkeypatch.setattr(java, "COMPILER", ["TheColdCompilerIsNotNeeded"])
        assert output_of(runner, {"a.java": source + helper % 9}) == "é9"


@pytest.mark.parametrize("compiler", [None, "#!/bin/sh\nexit 1\n"], ids=["missing", "broken"])
def test_a_bad_toolchain_is_never_the_students_fault(tmp_path, monkeypatch, compiler):
    (tmp_path / "bin").mkdir()
    if compiler:
        (tmp_path / "bin/gcc").write_text(compiler)
        (tmp_path / "bin/gcc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with Runner() as runner, pytest.raises(MachineError, match="gcc"):
        output_of(runner, {"a.c": HALVES["half.c"]})


def test_program_to_run_finds_the_program_as_vpl_test(runner):
    files = {"a.py": "import sys; print(sys.argv[1])", "twice.sh": '#!/bin/sh\n./vpl_test "$1$1"'}
    assert output_of(runner, files, command="./twice.sh", arguments=("a b",)) == "a ba b"
    with pytest.raises(MachineError, match=r"absent\.sh"):
        output_of(runner, files, command="absent.sh")


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.py", "\ufeff# to do\r\n\r\n", False),
        ("a.py", "print(1) # one", True),
        ("a.c", "/* to\ndo */ // later\n", False),
        ("a.c", "#include <x>", True),
    ],
)
def test_comments_alone_are_no_code(name, source, expected):
    assert has_code(program_of({name: source})) is expected
