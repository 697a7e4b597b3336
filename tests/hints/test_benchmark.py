import json

from benchmarks import hints

FILES = {
    "generators/sign.yaml": "input:\n  - n: {int: [-50, 50]}\nexamples: ['3']\n",
    "reference/sign.py": "n = int(input())\nprint('yes' if n > 0 else 'no')\n",
    "labelled/sign/wrong/1_first.py": "# 1\nn = int(input())\nprint('yes' if n > 20 else 'no')\n",
    "labelled/sign/right/1_fixed.py": "n = int( input() )\nprint('yes' if n > 0 else 'no')\n",
    "labelled/sign/wrong/2_first.py": "n = int(input())\nprint('yes' if n else 'no')\n",
    "labelled/sign/right/2_fixed.py": (
        "n = int(input())\nn = max(n, 0)\nprint('yes' if n else 'no')\n"
    ),
    "labelled/sign/wrong/3_unfixed.py": "print('no')\n",
}


def test_it_sets_the_lines_that_are_named_against_those_that_the_fix_changes(tmp_path, capsys):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    hints.main([str(tmp_path), "--json", str(tmp_path / "out.json")])
    edited, added_to = json.loads((tmp_path / "out.json").read_text())
    assert (edited["named"], edited["changed"], edited["has_input"]) == ([3], [3], True)
    assert (added_to["changed"], added_to["beside_additions"]) == ([], [1, 2])
    assert "1 of 2, 50%" in capsys.readouterr().out
    assert not (tmp_path / "casos").exists()
