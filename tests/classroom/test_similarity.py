import random
import re
from pathlib import Path

import pytest

from grader.classroom.output.similarity import rings_of, shared_lines, similar_pairs
from grader.run.program import Program
from grader.submission.needs import read_program

SUBMISSIONS = Path(__file__).parents[2] / "submissions"


def python(code):
    return Program("a.py", {"a.py": code.encode()})


def random_code(seed, lines=12):
    rng = random.Random(seed)

    def term():
        return rng.choice(["a", "b", "c", "len(d)", "d[a]", str(rng.randrange(100))])

    def expression():
        return " ".join(f"{term()} {rng.choice('+-*%')}" for _ in range(3)) + f" {term()}"

    return "".join(f"{rng.choice('abc')} = {expression()}\n" for _ in range(lines))


def disguised(code):
    lines = re.sub(r"\b[a-d]\b", r"my_\g<0>", code).splitlines()
    return "# All my own work\n\n" + "".join(f"{line}  # A step\n" for line in reversed(lines))


def names(pairs):
    return [(*pair.left, *pair.right) for pair in pairs]


def test_the_sample_class_has_one_disguised_copy():
    pairs = [
        pair
        for pattern in ("EP01_03.*", "EP07_03.*", "binary_metrics.*", "macro_metrics.*")
        for pair in similar_pairs(
            (path.parent.name, read_program(path))
            for path in sorted(SUBMISSIONS.glob(f"*/{pattern}"))
            if path.suffix != ".txt"
        )
    ]
    assert names(pairs) == [("s07", "s11")]


def test_a_renamed_and_reordered_copy_is_found_among_2000():
    programs = [(str(seed), python(random_code(seed))) for seed in range(2000)]
    copy = python(disguised(random_code(7)) + "print(my_a)\n")
    [pair] = similar_pairs([*programs, ("copy", copy)])
    assert names([pair]) == [("7", "copy")]
    assert shared_lines(copy, pair) <= set(range(3, 15))
    assert len(shared_lines(copy, pair)) > 6


def test_c_survives_new_braces_and_layout():
    code = (SUBMISSIONS / "s02" / "EP01_03.c").read_text(encoding="utf-8")
    copy = re.sub(r"\) (scanf.*;)", r")\n{\n\1\n}", code).replace("truth", "y").replace("mono", "m")
    assert copy.count("{") > code.count("{")
    pairs = similar_pairs(
        (text[-9:], Program("a.c", {"a.c": text.encode()})) for text in (code, copy)
    )
    assert [pair.share for pair in pairs] == [1.0]


def test_starter_code_is_discounted():
    starter = random_code("starter", 40)
    programs = [
        (str(n), python(starter + f"print(a + {n})\nprint(b - {n}, c)\n")) for n in range(3)
    ]
    assert len(similar_pairs(programs)) == 3
    assert similar_pairs(programs, [starter]) == []


def test_what_much_of_the_class_writes_is_discounted():
    idiom = random_code("idiom", 40)
    own = [re.sub(r"\b[a-d]\b", r"x\g<0>", random_code(seed, 3)) for seed in range(30)]
    assert similar_pairs((code, python(idiom + code)) for code in own) == []


def test_a_ring_of_exact_copies_is_not_taken_for_an_idiom():
    programs = [(str(n), python(random_code(max(n, 9)))) for n in range(30)]
    assert names(similar_pairs(programs)) == [tuple("0123456789")]


def test_starter_code_that_nobody_declared_makes_no_pairs_of_its_users():
    starter = random_code("starter", 40)
    for seed in range(10):
        steps = [random_code(f"{seed} {n // 2}", 1) + random_code(n, 4) for n in range(20)]
        assert similar_pairs((own, python(starter + own)) for own in steps) == []


@pytest.mark.parametrize("added", ["", "print({} + 1)"])
def test_seven_copies_in_a_class_of_twelve_are_one_ring(added):
    codes = [random_code(7) + added.format(n) for n in range(7)]
    copies = [(f"copy {n}", python(code)) for n, code in enumerate(codes)]
    honest = [(str(seed), python(random_code(seed + 100))) for seed in range(5)]
    [ring] = rings_of(similar_pairs(copies + honest))
    assert ring.students == [student for student, _ in copies]
