"""Mutants of C, C++, Java and JavaScript, built into one program."""

from pathlib import Path

import pytest

from grader.author.mutants.edit import Topic
from grader.author.mutants.schemata.runner import schemata_runner
from grader.author.reference.programs import WarmPrograms
from grader.cases.case import Input
from grader.run.execution import CompileError, Invocation
from grader.run.limits import Limits
from grader.run.program import Program

UNTIDY = Path(__file__).parent / "programs" / "untidy"
SCORES = [Input("3\n60 -5 90\n"), Input("1\n59\n"), Input("4\n-7 -3 -9 -4\n"), Input("2\n61 0\n")]
ANSWERS = ["90 50.33 2", "59 59.00 0", "-3 -4.25 0", "61 31.00 1"]
TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "js": "node"}
ALL = {"most": 10**9, "work": 10**15}


class CountingBuilds(WarmPrograms):
    failed_builds = 0

    def invoke(self, program, invocations, **options):
        try:
            return super().invoke(program, invocations, **options)
        except CompileError:
            self.failed_builds += 1
            raise


@pytest.fixture
def programs(runner):
    programs = CountingBuilds(runner)
    yield programs
    programs.close()


def in_c(source, programs, samples=()):
    program = Program("a.c", {"a.c": f"#include <stdio.h>\n{source}".encode()})
    return schemata_runner(program, programs, Limits(), samples)


def outputs_by_description(mutants, inputs):
    found = mutants.differences(range(len(mutants.mutants)), inputs, **ALL)
    return {
        mutant.description: dict(each) for mutant, each in zip(mutants.mutants, found, strict=True)
    }


@pytest.mark.parametrize(
    "ending", [pytest.param(end, marks=pytest.mark.needs(tool)) for end, tool in TOOLS.items()]
)
def test_an_untidy_program_gets_its_mutants_in_one_build_and_each_run_starts_afresh(
    programs, ending
):
    reference = Program.from_file(UNTIDY / f"scores.{ending}")
    mutants = schemata_runner(reference, programs, Limits(), SCORES)
    assert programs.failed_builds == 0
    assert mutants.outputs(SCORES * 2) == ANSWERS * 2
    topics = {Topic.BOUNDARIES, Topic.ROUNDING, Topic.ENDS, Topic.SIZE, Topic.SIGNS, Topic.STEPS}
    assert topics <= {mutant.topic for mutant in mutants.mutants}
    found = outputs_by_description(mutants, SCORES)
    (stricter,) = [each for text, each in found.items() if "`PASS` becomes `61`" in text]
    assert stricter == {0: "90 50.33 1"}
    assert sum(map(bool, found.values())) > 50


@pytest.mark.needs("g++")
def test_cpp_needs_no_streams(programs):
    reference = Program("a.cpp", {"a.cpp": b'#include <cstdio>\nint main() { std::puts("a"); }'})
    assert schemata_runner(reference, programs, Limits()).outputs([Input()]) == ["a"]


@pytest.mark.needs("gcc")
def test_a_mutant_prints_what_it_would_if_built_by_itself(programs):
    source = 'int main() { int a, b; scanf("%d%d", &a, &b);\nprintf("%d", a / b + 2); }'
    inputs = [Input("7 2\n"), Input("1 3\n")]
    found = outputs_by_description(in_c(source, programs), inputs)
    for before, after in [("a / b", "a % b"), ("a / b + 2", "(a / b) - 2"), ("2", "3")]:
        alone = Program(
            "a.c", {"a.c": f"#include <stdio.h>\n{source}".replace(before, after).encode()}
        )
        runs = programs.invoke(alone, [Invocation(each.stdin.encode()) for each in inputs])
        printed = {0: "5", 1: "2", **found[f"line 3: `{before}` becomes `{after}`"]}
        assert [run.stdout.decode() for run in runs] == list(printed.values())


@pytest.mark.needs("gcc")
def test_mutants_that_crash_or_never_end_spoil_no_other(programs):
    source = """int down(int n) { return n > 0 ? down(n - 1) + 1 : 0; }
    #define SPIN(x) while (x)
    int main() { int a[2] = {4, 2}, i = 0, j = 1;
      while (i < 2) i++;
      SPIN(j == 2) {}
      printf("%d %d", 8 / a[j], down(3)); }"""
    mutants = in_c(source, programs)
    found = outputs_by_description(mutants, [Input()])
    assert found["line 5: `i++;` becomes `;`"] == {0: None}
    assert found["line 7: `j` becomes `j + 1`"] == {0: None}
    assert found["line 7: `8` becomes `7`"] == {0: "3 3"}
    assert found == outputs_by_description(mutants, [Input()])


@pytest.mark.needs("gcc")
def test_a_mutant_that_does_not_compile_is_dropped_alone(programs):
    source = """#define TWICE(x) ({ _Static_assert((x) == 4, ""); 2 * (x); })
    int main() { printf("%d", TWICE(4) + 1); }"""
    found = outputs_by_description(in_c(source, programs), [Input()])
    assert programs.failed_builds == 1
    assert found["line 3: `1` becomes `2`"] == {0: "10"}
    assert "line 3: `4` becomes `5`" not in found


@pytest.mark.needs("gcc")
def test_arguments_reach_the_mutants_and_the_search_stops_where_told(programs):
    source = """int main(int count, char **words) { int n; scanf("%d", &n);
    printf("%s %d", words[1], n + 1); }"""
    inputs = [Input(n, arguments=(word,)) for word, n in ("a1", "b1", "c5")]
    mutants = in_c(source, programs, inputs)
    assert mutants.outputs(inputs) == ["a 2", "b 2", "c 6"]
    (index,) = [at for at, each in enumerate(mutants.mutants) if "`n - 1`" in each.description][:1]
    assert mutants.differences([index], inputs, **ALL) == [[(0, "a 0"), (1, "b 0"), (2, "c 4")]]
    assert mutants.differences([index], inputs, most=1, work=10**9) == [[(0, "a 0")]]
    assert mutants.differences([index], inputs[:2], most=9, work=1) == [[(0, "a 0")]]


@pytest.mark.needs("gcc")
def test_some_mutants_misread_the_input(programs):
    source = 'int main() { char line[99]; printf("%s", fgets(line, 99, stdin)); }'
    inputs = [Input("Two words, or more\n")]
    found = outputs_by_description(in_c(source, programs, inputs), inputs)
    assert found["reads only a line's first word"] == {0: "Two"}
    assert found["reads only 17 characters of a line"] == {0: "Two words, or mor"}


@pytest.mark.needs("gcc")
def test_there_is_no_runner_where_the_server_would_change_the_program(programs):
    source = '#include <unistd.h>\nint main() { printf("%d", access("grader_request", 0)); }'
    assert in_c(source, programs, [Input()]) is None
    python = Program("a.py", {"a.py": b"print(1)"})
    assert schemata_runner(python, programs, Limits()) is None
