import json
import random
import re
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from grader.errors import GraderError
from grader.judge.exercise import Match
from grader.run.program import Program
from grader.spec.expressions.functions import FUNCTIONS, METHODS
from grader.spec.file.model import ExerciseFile, Rounding
from grader.spec.file.schema import SCHEMA_FILE, schema_text
from grader.spec.load import parse_spec

ROOT = Path(__file__).parents[2]
FILES = [*sorted(ROOT.glob("generators/*.yaml")), *sorted(ROOT.glob("tests/spec/*/*.yaml"))]
PLAIN = """\
input:
  - n: {int: [1, 9]}
  - names: {repeat: n, choice: [João, Zé]}
examples:
  - |
    1
    Zé
match: ending
limits: {memory_mb: 64}
"""


def parse(text):
    return parse_spec(text.encode() if isinstance(text, str) else text, Path("task.yaml"))


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252"),
        PLAIN.replace(" ", "\xa0"),
        PLAIN.replace(" ", "\xa0").encode("utf-16"),
        f"---\n{PLAIN}\n\n",
        PLAIN.replace("input", "Input").replace("repeat", "REPEAT").replace("ending", "Ending"),
        PLAIN.replace("memory_mb", "Memory MB"),
        PLAIN + "edges:\nmistakes:\n",
    ],
)
def test_a_file_means_the_same_however_it_was_saved(saved):
    assert parse(saved).model_dump() == parse(PLAIN).model_dump()


def test_choices_stay_as_typed(described):
    inputs = described("input: [x: {choice: [no, on, null, 010, 0.10, 1e3, 1:30, ~]}]")
    rng = random.Random(0)
    drawn = {inputs.sample(rng).strip() for _ in range(300)}
    assert drawn == {"no", "on", "null", "010", "0.10", "1e3", "1:30", "~"}


@pytest.mark.parametrize("end", ["1e3", "1000", "01000", "1_000", "10^3", "min(1000, 2^10)"])
def test_a_bound_may_be_written_as_in_a_statement(described, end):
    inputs = described(f"input: [n: {{int: [1, {end}]}}]")
    assert inputs.problem("1000\n") is None
    assert inputs.problem("1001\n").message == "1001 is not from 1 to 1000"


def test_an_alias_shares_a_description(described):
    inputs = described("input: [a: &small {int: [1, 3]}, b: {<<: *small, count: 2}]")
    assert inputs.problem("3\n1 2\n") is None
    assert inputs.problem("3\n1 4\n").field == "b"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))
N = "input:\n  - n: {int: [1, 9]}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (N + "exmples: []", 3, "Did you mean 'examples'?"),
        (N + "  - x: {int: [1, 9], reapet: n}", 3, "Did you mean 'repeat'?"),
        (N + "cases: 5\ncases: 6", 4, "given twice"),
        (N + "cases: 5\nCases: 6", 3, "given twice"),
        (N + "\t- x: {int: [1, 9]}", 3, "tab"),
        (N + "  - x: {int: [1, 9}", 3, "quote"),
        (N + "  - x: {int: [1, 1,000]}", 3, "[lowest, highest]"),
        (N + "  - x: {int: [9, 1]}", 3, "Lowest first"),
        (N + "  - x: int", 3, "say what this value may be"),
        (N + "  - x: [1, 9]", 3, "say what this value may be"),
        (N + "  - {int: [1, 9]}", 3, "needs a name"),
        (N + "  - x:\n    repeat: n\n    word: 3", 3, "indent them further"),
        (N + "  - x: {int: [1, 9], word: 3}", 3, "this has int and word"),
        (N + "  - x: {int: [1, 9], places: 2}", 3, "goes with decimal"),
        (N + "  - x: {int: [1, 9], until: 0}", 3, "Say how many"),
        (N + "  - x: {int: [1, N]}", 3, "Did you mean 'n'?"),
        (N + "  - x: {int: [1, y]}\n  - y: {int: [1, 9]}", 3, "It comes later"),
        (N + "  - x: {int: [1, 9], where: x in (1, 2)}", 3, "Quote a value that holds a comma"),
        (N + "  - x: {word: 3, chars: lower}", 3, "The sets are lowercase"),
        (N + "  - x: {choice: [!, a]}", 3, "quote"),
        (N + "  - x: {repeat: [1, 5], int: [1, 9]}\n  - y: {word: 1}", 3, "add 'until'"),
        (N + "  - n: {word: 1}", 3, "name is taken"),
        (N + "  - my name: {word: 1}", 3, "one word"),
        (N + "  - {a: {word: 1}, b: {repeat: n, word: 1}}", 3, "use 'count'"),
        (N + "edges:\n  one: n = 1", 4, "with =="),
        (N + "examples:\n  - 5\n  - 10", 5, "line 1, n: 10 is not from 1 to 9"),
        (N + "playground:\n  scenarios:\n    big: 10", 5, "'big' is not a valid input"),
        (N + "match: checker", 3, "checker: "),
        (N + "tolerance: 0.1", 3, "match: numbers"),
        (N + "match: line", 3, "'lines'"),
        (N + "limits:\n  seconds: 2s", 4, "no unit"),
        (N + "limits:\n  seconds: nan", 4, "finite"),
        (N + "mistakes:\n  m: {replace: [f(a, b), g]}", 4, "quotes around code"),
        (N + "mistakes:\n  m: {hint: Look again.}", 4, "replace: this key is missing"),
        ("a list", 1, "'key: value' pairs"),
        ("input: &a [*a]", 1, "nested"),
        ("input: " + "[" * 5000, 1, "nested"),
        (BOMB, 1, "aliases"),
        ("# ééééééé\n\n\x1a", 3, "the character '\\x1a'"),
        (N + r'examples: ["\U99999999"]', 3, "names no character"),
        (N + r'examples: ["\ud800"]', 3, "names no character"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_reported_with_its_line_and_fix(described, text, line, words):
    with pytest.raises(GraderError) as caught:
        described(text)
    assert f"task.yaml:{line}: " in str(caught.value)
    assert words in str(caught.value)


def test_rules_come_from_the_file(tmp_path):
    (tmp_path / "check.py").write_text("print()")
    spec = parse("{match: checker, checker: check.py, weight: 2, limits: {seconds: 0.5}}")
    rules = spec.rules(tmp_path)
    assert (rules.match, rules.checker.entry, rules.weight) == (Match.CHECKER, "check.py", 2)
    assert (rules.limits.cpu_seconds, rules.limits.wall_seconds) == (0.5, 1.5)
    with pytest.raises(GraderError, match="there is no file"):
        spec.rules(tmp_path / "elsewhere")


def test_defaults_are_the_fair_ones():
    spec = parse("")
    assert (spec.rounding, spec.exact, spec.cases) == (Rounding.EITHER, False, 20)
    assert spec.playground.enabled
    assert not parse("playground: off").playground.enabled


def test_an_input_may_be_written_as_lines_that_repeat():
    assert parse("examples: {two: [3, 1 1: 2, 0 1]}").examples == {"two": "3\n1 1\n1 1\n0 1\n"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_an_edit_applies_however_the_reference_was_saved(encoding, line_end):
    spec = parse('mistakes: {m: {replace: ["é\\nb", ç]}, absent: {replace: [z, y]}}')
    reference = Program("r.py", {"r.py": "é\nb\n".replace("\n", line_end).encode(encoding)})
    assert spec.mistaken("m", reference).source.decode() == "ç\n"
    with pytest.raises(GraderError, match="'z' is not in r"):
        spec.mistaken("absent", reference)


def test_the_shipped_schema_is_current():
    assert SCHEMA_FILE.read_text(encoding="utf-8") == schema_text(), (
        "python -m grader.spec.file.schema"
    )


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_schema_accepts_real_files_and_refuses_a_misspelt_key(path):
    validator = jsonschema_rs.validator_for(json.loads(schema_text()))
    document = yaml.safe_load(path.read_bytes())
    assert [error.message for error in validator.iter_errors(document)] == []
    document["input"].append({"x": {"integer": [1, 2]}})
    assert not validator.is_valid(document)


def test_the_manual_s_descriptions_give_inputs(described):
    manual = (ROOT / "docs/exercise-file.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert blocks
    assert all(described(block).sample(random.Random(0), size=5) for block in blocks)
    keys = [field.alias or key for key, field in ExerciseFile.model_fields.items()]
    assert [key for key in keys if f"`{key}`" not in manual] == []
    assert all(re.search(rf"\b{name}\b", manual) for name in [*FUNCTIONS, *METHODS])
