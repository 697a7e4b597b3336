"""How much of a course comes in with nothing written by hand, and how much stronger it gets.

    python benchmarks/moving_in.py SOURCE OUT [--slice START:STOP:STEP] [--only-time]

SOURCE is anything that `grader import` takes. The slice is of its exercises in the order of their
names, so `1::2` is every other one. Each run leaves a course and its measurements in the folder
OUT, and sums up all the runs there, so a large source can be measured a slice at a time.
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from grader import Course, GraderError, Runner, Verdict, generate, grade_program, read_cases
from grader.author.audit.strength import survivors
from grader.author.fairness.oracle import open_oracle
from grader.author.plan import plan_suite
from grader.cases.read import select_variation
from grader.course.start import kept_path
from grader.exchange.importing import State, add_exercises
from grader.exchange.sources import exercises_in
from grader.progress import no_progress

FRESH_SEED = 1  # The suites are generated with seed 0.


@contextmanager
def timed(times, stage):
    """Note a stage's seconds. The CPU time of a sandbox that was killed is not counted."""

    def now():
        used = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return time.monotonic(), sum(each.ru_utime + each.ru_stime for each in used)

    start = now()
    yield
    wall, cpu = (after - before for before, after in zip(start, now(), strict=True))
    times[stage] = {"wall": wall, "cpu": cpu}


def moved_in(course, exercises, times):
    """Import, and then generate as an instructor would: the whole course, with one command."""
    with timed(times, "import"), Runner(hidden=[course.root]) as runner:
        imported = add_exercises(course, exercises, runner)
    command = [sys.executable, "-m", "grader", "generate"]
    with timed(times, "generate"), (course.root / "generate.log").open("w") as log:
        subprocess.run(command, cwd=course.root, stdout=log, stderr=log, check=False)
    return {each.name: each for each in imported}


def surviving_mutants(course, name, runner):
    """Under the old suite and the new, among the mutants of a search that chose neither."""
    suites = read_cases(kept_path(course, name)), course.exercise(name).cases
    with open_oracle(course, name, runner) as oracle:
        plan = plan_suite(oracle, FRESH_SEED, [""], no_progress)
        old, new = (survivors(plan.pool, plan.matrix, cases) for cases in suites)
    mutants = plan.matrix.counted
    wrong = mutants & (plan.matrix.killable | ~old | ~new)
    masks = {"mutants": mutants, "old": old, "new": new}
    masks |= {f"wrong {key}": mask & wrong for key, mask in masks.items()}
    return {key: mask.bit_count() for key, mask in masks.items()}


def first_failure(program, exercise, runner):
    """The input of the first case that the program fails; None if it passes."""
    result = grade_program(program, exercise, runner)
    pairs = zip(select_variation(exercise.cases, None), result.cases, strict=False)
    failed = (case.input for case, each in pairs if each.verdict is not Verdict.PASSED)
    return None if result.passed else next(failed, result.status.value)


def other_solutions(course, found, runner):
    """How those that passed the old suite fare, and how they would if import had not seen them."""
    name = found.name
    old = course.exercise(name, cases_path=kept_path(course, name))
    reference = course.reference_path(name).read_bytes()
    others = [
        program
        for program in (*found.solutions, *found.submissions)
        if program.source != reference and grade_program(program, old, runner).passed
    ]
    new = unseen = course.exercise(name)
    if others and course.right(name):
        with tempfile.TemporaryDirectory() as folder:
            copy = Course(shutil.copytree(course.root, Path(folder, "course")))
            shutil.rmtree(copy.root / "reference" / name / "right")
            generate(copy, name, runner=runner)
            unseen = copy.exercise(name)
    return [
        {
            "file": program.entry,
            "fails": first_failure(program, new, runner),
            "fails unseen": first_failure(program, unseen, runner),
        }
        for program in others
    ]


def measured(course, found, imported, runner, only_time):
    row = {
        "state": imported.state.value,
        "reason": imported.reason,
        "has solution": bool(found.solutions or found.submissions),
        "generated": course.stamp_path(found.name).is_file(),
    }
    if row["generated"] and not only_time:
        try:
            row["others"] = other_solutions(course, found, runner)
            row["mutants"] = surviving_mutants(course, found.name, runner)
        except GraderError as error:
            row["error"] = str(error)
    return row


def share(part, whole):
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "none"


def summary(runs):
    rows = {name: row for run in runs for name, row in run["rows"].items()}
    for name, row in sorted(rows.items()):
        if row["state"] == State.REFUSED.value or (row["has solution"] and not row["generated"]):
            yield f"{name}: no new suite; {row['state']}. {row['reason']}"
        if "error" in row:
            yield f"{name}: not measured. {row['error']}"
        for other in row.get("others", ()):
            for key in ("fails", "fails unseen"):
                if other[key] is not None:
                    yield f"{name}: {other['file']} {key} on {other[key][:200]!r}"
    states = Counter(row["state"] for row in rows.values())
    solved = [row["generated"] for row in rows.values() if row["has solution"]]
    others = [other for row in rows.values() for other in row.get("others", ())]
    yield f"\nImported: {share(len(rows) - states[State.REFUSED.value], len(rows))}; {dict(states)}"
    yield f"Generated, of those with a solution: {share(sum(solved), len(solved))}"
    for key, title in (("fails", "pass the new suite"), ("fails unseen", "pass it without right/")):
        passing = sum(other[key] is None for other in others)
        yield f"Other solutions that {title}: {share(passing, len(others))}"
    counts = sum((Counter(row.get("mutants", {})) for row in rows.values()), Counter())
    for prefix, title in (("wrong ", "mutants known to be wrong"), ("", "all mutants")):
        if old := counts[prefix + "old"]:
            new, total = counts[prefix + "new"], counts[prefix + "mutants"]
            yield (
                f"Survivors among {title}: {share(old, total)} before, {share(new, total)} after, "
                f"a fall of {1 - new / old:.1%}"
            )
    for stage in ("import", "generate"):
        wall, cpu = (sum(run["times"][stage][key] for run in runs) for key in ("wall", "cpu"))
        yield f"{stage}: {wall:.0f} s, at least {cpu:.0f} s of CPU, for {len(rows)} exercises"


def measure():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("source", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--slice", default=":", metavar="START:STOP:STEP")
    parser.add_argument("--only-time", action="store_true", help="leave out strength and fairness")
    options = parser.parse_args()
    part = slice(*(int(end) if end else None for end in options.slice.split(":")))
    exercises = sorted(exercises_in(options.source), key=lambda found: found.name)[part]
    if exercises:
        course, times = Course(options.out / f"from_{exercises[0].name}"), {}
        course.root.mkdir(parents=True)
        imported = moved_in(course, exercises, times)
        with Runner(hidden=[course.root]) as runner:
            rows = {
                each.name: measured(course, each, imported[each.name], runner, options.only_time)
                for each in exercises
            }
        (course.root / "run.json").write_text(json.dumps({"times": times, "rows": rows}, indent=1))
    runs = [json.loads(path.read_bytes()) for path in options.out.glob("*/run.json")]
    print("\n".join(summary(runs)))


if __name__ == "__main__":
    measure()
