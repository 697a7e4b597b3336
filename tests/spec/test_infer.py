import random

import pytest

from grader import read_cases
from grader.spec.infer import guess, search
from grader.spec.infer.guess import infer_description

# The inputs of a suite, one that its author would accept, and one that they would not.
SHAPES = {
    "counted row": (["3\n5 -1 2", "1\n7", "5\n1 2 9 4 4"], "2\n3 3", "2\n3 3 3"),
    "count on the line": (["3 5 1 2", "1 7", "5 1 2 9 4 4"], "2 3 3", "2 3"),
    "sentinel": (["4\n9\n-1", "-1", "7\n2\n8\n3\n-1"], "5\n5\n5\n-1", "5\n5"),
    "any negative ends it": (["4\n9\n-1", "-7", "7\n2\n8\n3\n-3"], "5\n5\n-2", "5\n-2\n5\n-2"),
    "asks again": (["7\n5", "1", "0\n0\n9\n2", "5"], "8\n0\n3", "3\n8"),
    "sentinel in a row": (["4 9 0", "5 0", "7 2 8 3 0"], "5 5 5 0", "5 5"),
    "pairs to the end": (["1 2\n3 4", "9 9", "5 1\n2 2\n8 7"], "1 1\n2 2", "1 1\n2"),
    "square matrix": (["2\n1 2\n3 4", "1\n5", "3\n1 0 2\n4 4 1\n9 3 2"], "1\n9", "2\n1 2"),
    "product": (
        ["1 2 1\n4 5\n6\n7", "2 1 3\n4\n5\n1 2 3", "3 2 2\n1 2\n3 4\n5 6\n7 8\n9 1"],
        "1 1 2\n4\n5 6",
        "1 1 2\n4\n5",
    ),
    "graph": (
        ["3 2\n1 2\n2 3", "5 3\n1 5\n2 4\n4 5", "4 1\n4 3"],
        "4 2\n1 4\n3 2",
        "3 1\n1 5",
    ),
    "grid": (["2 3\n.#.\n...", "1 2\n##", "3 4\n....\n#..#\n.##."], "2 2\n.#\n#.", "1 2\n..."),
    "test cases": (
        ["2\n3\n1 2 9\n1\n5", "1\n2\n7 4", "3\n1\n1\n2\n8 8\n4\n4 3 6 1"],
        "1\n3\n1 1 1",
        "1\n3\n1 1",
    ),
    "counted groups": (
        ["2\n2\n1 5\n2 9\n1\n5 5", "1\n3\n7 4\n1 1\n2 6", "3\n1\n1 8\n1\n8 8\n2\n4 3\n6 1"],
        "1\n2\n1 1\n2 2",
        "2\n1\n1 1",
    ),
    "menu": (
        ["push 4\npush 9\npop\nend", "pop\nend", "push 1\ntop\npush 2\npop\ntop\nend"],
        "top\npush 3\nend",
        "push\nend",
    ),
    "numbered menu": (
        ["3\n1 40\n2\n1 7", "2\n2\n1 9", "5\n1 3\n1 12\n3\n2\n3"],
        "2\n3\n1 5",
        "2\n2 5\n1",
    ),
    "words with no letter in common": (
        ["bcdfghjk\nmnpqrstv", "mpbd\nkhvnc", "qrcfj\nstgbmd", "tvk\nbq"],
        "bc\ndf",
        "bc\ndb",
    ),
    "records": (
        [
            "2\nAna;17;7.5\nJoão Luís;21;9.0",
            "1\nBia;19;4.25",
            "3\nZé;30;1.5\nRui;18;6.0\nEva;22;8.5",
        ],
        "1\nLia;20;5.5",
        "1\nLia;5.5",
    ),
    "names with spaces": (
        ["2\nAna Maria 7\nRui 9", "1\nEva da Silva 4", "3\nBia 10\nLeo Dias 2\nIvo 5"],
        "1\nRui Dias 3",
        "1\nRui Dias",
    ),
    "runs of spaces": (["a     b", "c d", "e  f g"], "a   b", "1 2"),
    "balance, then a menu": (
        ["100.50\nD 20.00\nS 5.25\nF", "0.00\nF", "35.10\nS 40.00\nD 1.99\nD 7.00\nF"],
        "7.00\nS 9.00\nF",
        "D 7.00\nF",
    ),
    "triangle": (["3\n1\n2 3\n4 5 6", "1\n7", "2\n1\n9 2"], "2\n5\n5 5", "2\n5 5\n5"),
    "groups to a sentinel": (
        ["2\n5 6\n3\n1 2 3\n0", "1\n9\n0", "3\n4 4 1\n1\n2\n2\n8 7\n0"],
        "2\n1 1\n0",
        "2\n1\n0",
    ),
    "commas": (["1,2,3", "4,5", "10,20,30,40"], "7,7", ",,7"),
    "digits, not positions": (
        ["2\n1 2", "3\n3 1 2", "40\n" + "5 2 " * 20],
        "2\n4 4",
        "30\n" + "25 " * 30,
    ),
    "times": (["07:30", "23:05", "12:59", "00:00"], "09:15", "9"),
    "dates": (["12/03/2020", "01/11/1999", "28/02/2004"], "05/05/2001", "05/05"),
    "sentence": (["Olá mundo", "a casa é azul", "fim"], "um dia", "um\ndia"),
    "calculator": (["3 + 4", "10 / 5", "7 * -2", "8 - 8"], "5 * 5", "5 x 5"),
    "sorted": (
        ["5\n1 4 6 9 20\n6", "3\n2 3 15\n4", "6\n1 2 5 7 8 11\n9"],
        "3\n1 2 3\n2",
        "3\n3 2 1\n2",
    ),
    "a comma after a word": (["silva, ana", "dias, rui", "luz, eva"], "sa, bia", "s,a, bia"),
    "any mark between words": (["ana@ufc", "rui@usp", "eva@unb"], "bia@ufc", "@@a"),
    "a dash between spaces": (["ana - rio", "rui - natal", "eva - ipu"], "bia - rio", "- - a"),
    "a full stop": (["um dia.", "a casa azul.", "fim."], "a casa.", "a. casa"),
    "numbers that look like bits": (
        [f"{n}\n" + " ".join(map(str, range(1000, 1000 + n))) for n in (300, 2, 150)],
        "1\n1012",
        "2\n1011",
    ),
    "no input": (["", ""], "", "1"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_shape_is_recognised(described, shape):
    texts, valid, invalid = SHAPES[shape]
    description = infer_description([text + "\n" for text in texts])
    inputs = described(description)
    assert inputs.problem(valid) is None, description
    assert inputs.problem(invalid) is not None, description


def test_small_inputs_show_the_structure_of_a_large_suite(described, monkeypatch):
    monkeypatch.setattr(guess, "MOST_SEARCHED", 100)
    monkeypatch.setattr(search, "MAX_LINES_READ", 1000)
    texts = [f"{n + 40}\n{n}\n" + "7\n3\n" * (n // 2) for n in (2, 4, 6, 8, 800, 900)]
    inputs = described(infer_description(texts))
    assert not inputs.problem("50\n2\n3\n7")
    assert inputs.problem("50\n2\n3\n7\n7")


def test_every_published_suite_gets_a_description_that_can_be_drawn_from(described, shared):
    suites = [
        [case.input for case in read_cases(path)] for path in shared.glob("vpl/cases/*.cases")
    ]
    assert len(suites) >= 100
    for texts in filter(None, suites):
        inputs = described(infer_description(texts))
        assert not any(map(inputs.problem, [*texts, inputs.sample(random.Random(0))]))
