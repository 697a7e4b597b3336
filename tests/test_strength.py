import json

from benchmarks import strength

LABELS = """\
right:
  added.py: "n = int(input())\\nprint(n + n)\\n"
  mislabelled.py: "print(input() * 2)\\n"
wrong:
  reference:
    triples: ["2 *", "3 *"]
    is right after all: ["2 *", "2 * 1 *"]
"""


def test_it_counts_the_programs_that_disagree_with_their_labels(tmp_path):
    files = {
        "generators/double.yaml": "input:\n  - n: {int: [1, 4]}\n",
        "reference/double.py": "print(2 * int(input()))\n",
        "labelled/double.yaml": LABELS,
        "labelled/double/wrong/nothing.py": "print()\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    strength.main([str(tmp_path), "--seeds", "1", "2", "--json", str(tmp_path / "out.json")])
    (measured,) = json.loads((tmp_path / "out.json").read_text())
    assert (measured["wrong"], measured["wrong_passed"]) == (3, [1, 1])
    assert (measured["right"], measured["right_failed"]) == (2, [1, 1])
    assert measured["constant_score"] == [25, 25]
    assert not (tmp_path / "casos").exists()


def test_every_edit_of_the_model_written_set_applies(tmp_path):
    names = [path.stem for path in (strength.MODEL_WRITTEN / "generators").glob("*.yaml")]
    assert len(names) == 20
    for name in names:
        programs = strength.labelled_programs(strength.MODEL_WRITTEN, name, tmp_path)
        assert {label for label, _, _ in programs} == {"right", "wrong"}
