"""The ways of running a program: its input, its prompts, the check of its memory, its timeouts."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.cases.case import Case
from grader.cases.matching.expected import strict_outputs
from grader.judge.exercise import Exercise, Match, Rules
from grader.judge.grade import grade_program
from grader.judge.result import Status, Verdict
from grader.judge.trial.builds import Builds
from grader.judge.trial.timeouts import Timekeeper
from grader.judge.trial.trial import Trial
from grader.judge.trial.undefined import undefined_behaviour, watched
from grader.run.backend.job import Confinement
from grader.run.execution import Ending, Execution, Feed, Invocation
from grader.run.limits import Limits
from grader.run.program import Program
from grader.run.runner import Runner

TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "js": "node", "R": "Rscript", "py": "python3"}


def programs(sources):
    """Each source by a name that ends in its extension."""
    return [
        pytest.param(
            program_of(name, source), id=name, marks=pytest.mark.needs(TOOLS[name.split(".")[1]])
        )
        for name, source in sources.items()
    ]


def program_of(name, source):
    return Program(name, {name: source.encode()})


def exercise_of(pairs, *, hidden=(), **rules):
    ending = rules.get("match") is Match.ENDING
    cases = (
        Case(str(n), given, strict_outputs(answer, ending=ending), fail_message="x" * (n in hidden))
        for n, (given, answer) in enumerate(pairs)
    )
    return Exercise("sum", tuple(cases), Rules(**rules))


@pytest.fixture(scope="module", params=["all", "Landlock", "namespaces"])
def any_runner(request, runner):
    means = {"Landlock": Confinement(namespaces=False), "namespaces": Confinement(landlock_abi=0)}
    with Runner(means=means.get(request.param)) as own:
        yield own


SUM = exercise_of([("3\n4\n", "7"), ("10\n-2\n", "8"), ("1\n1\n", "2")], hidden=[2])
NEED_A_TERMINAL_OR_A_FILE = {
    "raw.py": "import os\nprint(int(os.read(0, 99)) + int(os.read(0, 99)))",
    "rest.py": "import os, sys\nprint(int(os.read(0, 99)) + int(sys.stdin.read()))",
    "asks.py": "import sys\nif sys.stdin.isatty(): print(int(input()) + int(input()))",
    "size.py": "import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
    "mapped.py": "import mmap\nm = mmap.mmap(0, 0, access=mmap.ACCESS_READ)\n"
    "print(int(m.readline()) + int(m.readline()))",
    "user.py": "import getpass\ngetpass.getuser()\nprint(int(input()) + int(input()))",
    "cls.c": "#include <stdio.h>\n#include <stdlib.h>\n"
    'void main() { int a, b; system("cls"); scanf("%d%d", &a, &b); printf("%d", a + b); }',
    "device.js": "const fs = require('fs'), fd = fs.openSync('/dev/stdin', 'r');\n"
    "const line = (b = Buffer.alloc(99)) => +b.toString('utf8', 0, fs.readSync(fd, b));\n"
    "console.log(line() + line());",
}
SLOW_TO_START = {
    "twice.R": "n <- function() as.integer(readLines(file('stdin'), n = 1))\ncat(n() + n())",
    "console.java": "class A { static int n() { return new Integer(System.console().readLine()); }"
    " public static void main(String[] a) { System.out.println(n() + n()); } }",
}


@pytest.mark.parametrize("program", programs(NEED_A_TERMINAL_OR_A_FILE))
def test_a_program_gets_the_kind_of_input_that_it_needs(any_runner, program):
    assert grade_program(program, SUM, any_runner).grade == 100


@pytest.mark.parametrize("program", programs(SLOW_TO_START))
def test_what_vpl_advises_passes(runner, program):
    assert grade_program(program, SUM, runner).grade == 100


def test_a_program_that_needs_lines_keeps_its_partial_credit(runner):
    source = "import os\nprint(int(os.read(0, 99)) + abs(int(os.read(0, 99))))"
    result = grade_program(program_of("a.py", source), SUM, runner)
    assert [case.verdict is Verdict.PASSED for case in result.cases] == [True, False, True]
    assert result.cases[1].evidence.printed.strip() == "12"


def test_a_long_input_reaches_a_terminal_whole(runner):
    source = "import os, sys\nif os.isatty(0): print(sum(map(int, sys.stdin)), sys.stdin.read())"
    exercise = exercise_of([("12\n" * 30_000, "360000")])
    assert grade_program(program_of("a.py", source), exercise, runner).grade == 100


@pytest.mark.parametrize("is_paced", [False, True])
@pytest.mark.parametrize("feed", Feed)
@pytest.mark.parametrize("stdin", [b"", b"1\n2\n", b"1\n2"])
def test_input_ends_however_it_arrives(any_runner, stdin, feed, is_paced):
    program = program_of("a.py", "import sys\nsys.stdout.write(sys.stdin.read())")
    with any_runner.load(program) as loaded:
        (run,) = loaded.run([Invocation(stdin, feed=feed, is_paced=is_paced)])
    assert (run.ending, run.stdout) == (Ending.EXITED, stdin)


def test_the_file_of_input_cannot_be_written_to(runner):
    source = "import os\nif os.fstat(0).st_size: os.write(os.open('/dev/stdin', 1), b'x'); print(7)"
    assert grade_program(program_of("a.py", source), SUM, runner).grade == 0


class Counting:
    """An executor whose program takes the seconds that its input's first word gives."""

    def __init__(self):
        self.seconds, self.runs = 0, 0

    def run(self, program, invocations, *, until_timeout=False):
        done = []
        for invocation in invocations:
            needed, limit = float(invocation.stdin.split()[0]), invocation.limits.cpu_seconds
            self.seconds, self.runs = self.seconds + min(needed, limit), self.runs + 1
            ending = Ending.EXITED if needed <= limit else Ending.TIMEOUT
            done.append(Execution(ending, 0, b"7", b"", min(needed, limit), 0))
            if until_timeout and ending is Ending.TIMEOUT:
                break
        return done

    def begin(self, *, hidden):
        pass


def test_a_right_program_runs_once_on_each_case():
    executor = Counting()
    Trial(program_of("a.py", "1"), exercise_of([("0\n0\n", "7")] * 5), executor).run(
        exercise_of([("0\n0\n", "7")] * 5).cases
    )
    assert executor.runs == 5


PARITY = exercise_of(
    [
        ("3\n4\n0\n", "odd\neven"),
        ("1\n3\n5\n7\n0\n", "odd\nodd\nodd\nodd"),
        ("2\n8\n9\n0\n", "even\neven\nodd"),
        ("5\n" * 300 + "0\n", "odd\n" * 300),
        ("6\n7\n0\n", "even\nodd"),
    ],
    hidden=[3, 4],
    match=Match.ENDING,
)
LOOP = "k = 1\nwhile n := int({read}):\n    k += 1\n    print(['even', 'odd'][n % 2])\n    {more}"
PROMPTING = {
    "input.py": LOOP.format(read="input('Number: ')", more=""),
    "counted.py": LOOP.format(read="input(f'Value {k} of many> ')", more=""),
    "lines.py": LOOP.format(read="print('1 - go\\n0 - stop\\nYour choice') or input()", more=""),
    "later.py": LOOP.format(read="input()", more="print('Type the next one')"),
    "printf.c": '#include <stdio.h>\nint main() { int n; while (printf("n = "), scanf("%d", &n), n)'
    ' puts(n % 2 ? "odd" : "even"); }',
}
PRINTING_TOO_MUCH = {
    "twice.py": LOOP.format(read="input('Number: ')", more="print(['even', 'odd'][n % 2])"),
    "echo.py": LOOP.format(read="input()", more="print(n)"),
    "both.py": LOOP.format(read="input()", more="print(['odd', 'even'][n % 2])"),
    "some.py": LOOP.format(read="input()", more="n % 2 and print('or so')"),
}


@pytest.mark.parametrize("program", programs(PROMPTING))
def test_prompts_may_stand_between_answers_where_only_the_ending_counts(runner, program):
    assert grade_program(program, PARITY, runner).grade == 100
    strict = replace(PARITY, rules=Rules())
    assert grade_program(program, strict, runner).grade == 0


@pytest.mark.parametrize("program", programs(PRINTING_TOO_MUCH))
def test_further_answers_are_not_taken_for_prompts(runner, program):
    assert grade_program(program, PARITY, runner).grade <= 40  # Two cases end as they should.


LARGEST = exercise_of(
    [(f"3\n{n} 9 {n + 1}\n", "9") for n in range(8)] + [("1\n5\n", "5")], checks_memory=True
)
MAXIMUM = """#include <stdio.h>
#include <stdlib.h>
int main(void) {{
    int n, {declared};
    scanf("%d", &n);
    {before}
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i {compared} n; i++) if (a[i] > best && a[i] < {most}) best = a[i];
    printf("%d\\n", best);
}}"""


def maximum(declared="a[3], best = 0", before="", compared="<", most="10"):
    return MAXIMUM.format(declared=declared, before=before, compared=compared, most=most)


FAULTY = {
    "unset.c": maximum("a[3], best"),
    "flag.c": maximum("a[3], best = 0, ok", "if (n < 0) ok = 0; if (!ok) return 0;"),
    "result.c": "int same(int x, int n) { if (!n) return x; same(x, n - 1); }\n"
    + maximum(most="same(10, 1)"),
    "text.c": maximum(before='char s[2], t[] = "long"; sscanf(t, "%s", s);'),
    "fresh.c": maximum("a[3], best = 0, *ok = malloc(4)", "if (!*ok) return 0;"),
    "past.c": maximum(compared="<=", most="6 + 4 * (i < n)"),
    "heap.c": maximum("*a, best = 0", "a = calloc(n, sizeof *a);", "<="),
    "pointer.c": maximum("b[3] = {0}, *a = b, best = 0", compared="<="),
    "vector.cpp": "#include <vector>\n"
    + maximum("best = 0", "std::vector<int> a(n); a.reserve(9);", "<="),
}
SOUND = {
    "leaks.c": maximum("*a, best = 0", "a = malloc(n * sizeof *a); malloc(99);"),
    "ignored.c": "int nothing(void) {}\n" + maximum(before="nothing();"),
    "width.c": maximum(before=r'char s[9]; scanf("%99[\n]", s); sscanf("a", "%9s", s);'),
    "precision.cpp": maximum(before='char s[9] = ""; printf("%.20s%.*s", s, 30, "");'),
    "constant.c": maximum(before="if (0xFEFEFEFE != 0x7F7F7F7F * 2u) return 1;"),
    "deep.c": "int down(int n) { char a[8] = {0}, *p = a; return n ? down(n - 1) + *p : 0; }\n"
    + maximum(before="if (n == 1) down(100000);"),
}


@pytest.mark.parametrize("program", programs(FAULTY))
def test_an_unset_variable_or_an_overrun_costs_marks_and_the_same_each_time(runner, program):
    first, second = (grade_program(program, LARGEST, runner) for _ in range(2))
    assert first.status is Status.GRADED
    assert first.grade == second.grade < 100


@pytest.mark.parametrize("program", programs(SOUND))
def test_the_check_of_memory_costs_a_sound_program_nothing(runner, program):
    assert grade_program(program, LARGEST, runner).grade == 100


@pytest.mark.needs("gcc")
def test_the_check_of_memory_works_in_every_sandbox_and_only_where_asked_for(any_runner):
    assert grade_program(program_of("a.c", maximum()), LARGEST, any_runner).grade == 100
    faulty = program_of("a.c", FAULTY["heap.c"])
    assert grade_program(faulty, LARGEST, any_runner).grade == 0
    assert grade_program(faulty, replace(LARGEST, rules=Rules()), any_runner).grade == 100


@pytest.mark.needs("gcc")
def test_a_compiler_that_cannot_check_memory_gives_no_grade(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    old = '#!/bin/sh\ncase "$*" in *auto-var-init*) exit 1;; esac\nexec /usr/bin/gcc "$@"\n'
    (tmp_path / "bin/gcc").write_text(old)
    (tmp_path / "bin/gcc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:/usr/bin:/bin")
    with Runner() as runner:
        result = grade_program(program_of("a.c", maximum()), LARGEST, runner)
    assert (result.status, result.grade) == (Status.ERROR, None)
    assert "gcc 12" in result.message


@pytest.mark.needs("gcc")
def test_each_kind_of_undefined_behaviour_in_a_reference_is_found(runner):
    source = """#include <stdio.h>
    int main(void) { int n, unset, a[2] = {0}, *p = a; scanf("%d", &n);
        printf("%d", n == 1 ? unset : n == 2 ? p[n] : n * n); }"""
    with runner.load(watched(program_of("a.c", source))) as loaded:
        faults = undefined_behaviour(loaded, [Invocation(b"%d" % n) for n in (3, 1, 2, 99999)])
    assert faults[0] == ""
    assert all(map(str.__contains__, faults[1:], ["not set", "not its own", "a.c:3: signed"]))
    assert watched(program_of("a.py", "")) is None


TAILS = ["", " 5", " 123456789", " 1" * 600, " 1" * 6000]


def kept_time(inputs):
    executor = Counting()
    timekeeper = Timekeeper(Builds(program_of("a.py", "1"), Rules(), executor))
    executions = timekeeper.run([Invocation(given.encode()) for given in inputs])
    assert [each.succeeded for each in executions] == [float(one.split()[0]) <= 2 for one in inputs]
    return executor.seconds


def test_an_endless_loop_uses_the_whole_limit_only_twice():
    assert kept_time(["99"] * 20) == pytest.approx(2 * 2 + 18 * 0.1)


def test_a_shorter_limit_is_ten_times_what_a_finished_case_needed():
    assert kept_time(["0.05", "99", "99", "99 0"]) == pytest.approx(0.05 + 2 * 2 + 0.5)
    kept_time(["99", "99", "99 1.5", "0.5 100", "0.08 200", "1.9 300"])


def test_large_inputs_shorten_nothing_and_keep_their_limit():
    long, numerous = " 1" * 600, " 123456789"
    assert kept_time(["0", *["99" + long] * 3, *["99" + numerous] * 3, "1.5"]) == 13.5
    kept_time(["0", "99", "99", "1.9" + long, "1.9" + numerous])


def test_a_program_that_finishes_nothing_gets_the_whole_limit_on_one_middling_input():
    middling, large = " 1" * 600, " 1" * 6000
    inputs = [*["99"] * 3, *["99" + middling] * 3, "99 123456789", *["99" + large] * 2]
    assert kept_time(inputs) == pytest.approx(2 * 2 + 2 + 4 * 0.1 + 2 * 2)
    kept_time([*["99"] * 3, "1.9" + middling, "1.9 123456789"])


@given(
    st.lists(st.tuples(st.sampled_from(["0", "0.004", "99"]), st.sampled_from(TAILS)), min_size=1)
)
def test_quick_cases_pass_among_any_endless_ones(inputs):
    kept_time(list(map("".join, inputs)))


def test_the_report_says_that_a_limit_was_shortened_and_verdicts_come_as_they_end(runner):
    exercise = exercise_of([(f"{n}\n", "0") for n in range(5)], limits=Limits(cpu_seconds=0.2))
    program, heard = program_of("a.py", "n = int(input())\nwhile n: pass\nprint(n)"), {}
    result = grade_program(program, exercise, runner, on_case=heard.__setitem__)
    assert result.grade == 20
    assert "shorter_limit" in [diagnosis.kind for diagnosis in result.diagnoses]
    assert heard == dict(enumerate(case.verdict for case in result.cases))
