"""How often hints name a line that the program's fix changes, and how long they take.

    python -m benchmarks.hints [FOLDER] [--sample N] [--only NAME...] [--json FILE]

FOLDER is a course with a `labelled/` folder, as for `strength.py`. The fix of a file in
`labelled/NAME/wrong/` is the file in `labelled/NAME/right/` whose name is the same up to its last
`_`, as `17_fixed.c` is for `17_first.c`. The fix of an edit is the program that it edits.
An exercise without a suite gets one, in a copy of the course.

A program counts if it has a fix, runs, and fails the suite. The fix changes a line if the line's
code, without blanks and comments, is gone or different in the fix. Code that the fix only adds
changes no line, so a second figure counts the lines on either side of it too.
"""

import argparse
import difflib
import json
import random
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import asdict, dataclass
from itertools import groupby
from pathlib import Path

import grader
from benchmarks.strength import MODEL_WRITTEN, labelled_programs, read_alone
from grader.hints.hinter import Hinter
from grader.judge.experiments.hints import lines_named
from grader.languages.lexer import code_tokens
from grader.languages.text import text_with_lf
from grader.report import view
from grader.report.messages import Messages

MOST_LINES = 3


@dataclass
class Measurement:
    """One wrong program."""

    exercise: str
    title: str
    language: str
    named: list  # The lines that its feedback names.
    changed: list
    beside_additions: list
    has_input: bool
    seconds: float
    kinds: list
    told: list  # The sentences, for a reader who labels them.
    fix: str  # As a diff.

    def names_one_of(self, lines):
        return len(self.named) <= MOST_LINES and not set(self.named).isdisjoint(lines)


def wrong_with_fixes(course, name, scratch):
    """Yield the title and the path of each wrong program that has a fix, and the fix's path."""
    programs = list(labelled_programs(course, name, scratch))
    fixes = {title: path for label, title, path in programs if label == "right"}
    fixes |= {_student(title): path for title, path in fixes.items()}
    fixes["reference"] = grader.Course(course).reference_path(name)
    for label, title, path in programs:
        fix = fixes.get(title.partition(": ")[0] if ": " in title else _student(title))
        if label == "wrong" and fix:
            yield title, path, fix


def _student(file):
    return re.sub(r"_[^_]*$", "", file)


def code_lines(program):
    """The tokens of each line that has any, by its number."""
    tokens = code_tokens(text_with_lf(program.source), program.language)
    lines = {}
    for line, found in groupby(tokens, key=lambda token: token.line):
        lines[line] = " ".join(token.text for token in found)
    if program.language.name == "Python":  # Its indentation is code.
        source = text_with_lf(program.source).split("\n")
        lines = {at: re.match(r"\s*", source[at - 1])[0] + code for at, code in lines.items()}
    return lines


def compare(program, fix):
    """The lines that the fix changes, those beside what it adds, and the whole as a diff."""
    old, new = code_lines(program), list(code_lines(fix).values())
    numbers, changed, beside, diff = list(old), [], [], []
    matcher = difflib.SequenceMatcher(None, list(old.values()), new, autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "insert":
            beside += numbers[max(start - 1, 0) : start + 1]
        elif tag != "equal":
            changed += numbers[start:end]
        mark = " " if tag == "equal" else "-"
        diff += [f"{mark}{number:4} {old[number]}" for number in numbers[start:end]]
        diff += [f"+     {code}" for code in new[new_start:new_end] if tag != "equal"]
    return changed, beside, "\n".join(diff)


def measure(title, program, fix, exercise, hinter, runner):
    """None for a program that passes, or that does not run."""
    graded = grader.grade_program(program, exercise, runner)
    if graded.status is not grader.Status.GRADED or graded.passed:
        return None
    started = time.perf_counter()
    result = hinter.add_to(graded, program)
    seconds = time.perf_counter() - started
    if (result.grade, result.cases) != (graded.grade, graded.cases):
        sys.exit(f"{exercise.name}, {title}: the hints changed the grade.")
    changed, beside, diff = compare(program, fix)
    return Measurement(
        exercise.name,
        title,
        program.language.name,
        named=sorted(lines_named(result.diagnoses)),
        changed=changed,
        beside_additions=beside,
        has_input=view.failure_in_focus(result) is not None,
        seconds=seconds,
        kinds=[each.kind for each in result.diagnoses],
        told=view.diagnosis_lines(result, Messages()),
        fix=diff,
    )


def measure_exercise(course, name, pairs, runner, scratch):
    if not course.cases_path(name).exists():
        grader.generate(course, name, seed=1, runner=runner)
    exercise = course.exercise(name)
    with Hinter(exercise, runner, course) as hinter:
        for title, *paths in pairs:
            program, fix = (read_alone(path, scratch) for path in paths)
            if measurement := measure(title, program, fix, exercise, hinter, runner):
                yield measurement


def print_totals(measurements):
    def share(words, holds):
        count = sum(map(holds, measurements))
        print(f"{words:<52}{count:>4} of {len(measurements)}, {count / len(measurements):.0%}")

    share("told any line", lambda one: bool(one.named))
    share("told a line that the fix changes", lambda one: one.names_one_of(one.changed))
    share(
        "    or one beside code that it adds",
        lambda one: one.names_one_of(one.changed + one.beside_additions),
    )
    share("have an input to work from", lambda one: one.has_input)
    for language in sorted({one.language for one in measurements}):
        times = [one.seconds for one in measurements if one.language == language]
        ninetieth = sorted(times)[len(times) * 9 // 10]
        print(
            f"seconds for {len(times)} in {language}: median {statistics.median(times):.2f}, "
            f"nine in ten within {ninetieth:.2f}, longest {max(times):.2f}"
        )


def main(arguments=()):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, default=MODEL_WRITTEN)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="these exercises")
    parser.add_argument("--sample", type=int, metavar="N", help="this many programs, at random")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write each program's figures")
    options = parser.parse_args(arguments)
    names = options.only or sorted({path.stem for path in options.folder.glob("labelled/*")})
    measurements = []
    with tempfile.TemporaryDirectory() as scratch, grader.Runner() as runner:
        pairs = [
            (name, pair)
            for name in names
            for pair in wrong_with_fixes(options.folder, name, scratch)
        ]
        random.Random(options.seed).shuffle(pairs)
        by_exercise = defaultdict(list)
        for name, pair in sorted(pairs[: options.sample]):
            by_exercise[name].append(pair)
        ignored = shutil.ignore_patterns("labelled")
        course = grader.Course(
            shutil.copytree(options.folder, Path(scratch, "course"), ignore=ignored)
        )
        for name, chosen in by_exercise.items():
            measurements += measure_exercise(course, name, chosen, runner, scratch)
    if not measurements:
        parser.error(f"{options.folder} has no wrong program that has a fix and fails its suite.")
    print_totals(measurements)
    if options.json:
        options.json.write_text(json.dumps(list(map(asdict, measurements)), indent=1))


if __name__ == "__main__":
    main(sys.argv[1:])
