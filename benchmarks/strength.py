"""How strong and how fair the generated suites of a course are.

    python benchmarks/strength.py [FOLDER] [--only NAME...] [--seeds N...]

FOLDER is a course whose `labelled/` folder holds programs that the generator never sees. They are
files in `labelled/NAME/right/` and `labelled/NAME/wrong/`, or entries of `labelled/NAME.yaml`:

    right:
      loop.c: |
        ...the source...
    wrong:
      loop.c:                          # Or `reference`: the right program that is edited.
        stops early: ["i <= n", "i < n"]    # OLD, NEW; further pairs may follow.

It measures the `grader` that its interpreter has installed, so another environment's Python
measures another release.
"""

import argparse
import json
import resource
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import yaml

import grader

MODEL_WRITTEN = Path(__file__).parent / "programs" / "course"
# A wrong program is built again for each round, but spared the cases after its first failure.
ROUNDS = (slice(0, 1), slice(1, 5), slice(5, None))
CONSTANTS_TRIED = 3


@dataclass
class Measurement:
    """One exercise. Each list of numbers has an item for each seed that gave a suite."""

    name: str
    right: int = 0
    wrong: int = 0
    seeds: list = field(default_factory=list)
    wrong_passed: list = field(default_factory=list)
    right_failed: list = field(default_factory=list)
    constant_score: list = field(default_factory=list)
    seconds: list = field(default_factory=list)
    cpu_seconds: list = field(default_factory=list)
    remarks: list = field(default_factory=list)


def labelled_programs(course, name, scratch):
    """Yield the label, the title and the path of each of an exercise's programs."""
    for label in ("right", "wrong"):
        for path in sorted((course / "labelled" / name / label).glob("*")):
            yield label, path.name, path
    listing = course / "labelled" / f"{name}.yaml"
    if not listing.exists():
        return
    listed = yaml.load(listing.read_bytes(), yaml.BaseLoader)
    (reference,) = (path for path in course.glob(f"reference/{name}.*") if path.suffix != ".md")
    rights = {file: (file, source) for file, source in listed.get("right", {}).items()}
    programs = [("right", file, *program) for file, program in rights.items()]
    rights["reference"] = (reference.name, reference.read_text(encoding="utf-8"))
    for base, edits in listed.get("wrong", {}).items():
        file, source = rights[base]
        programs += [
            ("wrong", f"{base}: {title}", file, edited(source, edit, f"{listing}: {title}"))
            for title, edit in edits.items()
        ]
    for label, title, file, source in programs:
        path = Path(tempfile.mkdtemp(dir=scratch), file)
        path.parent.mkdir(exist_ok=True)  # Java files share a name, so a key may have a folder.
        path.write_text(source, encoding="utf-8")
        yield label, title, path


def edited(source, edit, where):
    for old, new in zip(edit[::2], edit[1::2], strict=True):
        if old not in source:
            sys.exit(f"{where}: the program does not hold {old!r}.")
        source = source.replace(old, new)
    return source


def read_alone(path, scratch):
    """The program in one file, without the other students' files that lie beside it."""
    return grader.read_program(Path(shutil.copy(path, tempfile.mkdtemp(dir=scratch))))


def first_failures(program, suites, runner, rounds):
    """Map each seed whose suite the program fails to the reason.

    Suites with the same rules are joined, so that one build serves them all.
    """
    failures = {}
    for part in rounds:
        waiting = {seed: suite for seed, suite in suites.items() if seed not in failures}
        while waiting:
            rules = replace(next(iter(waiting.values())), cases=())
            alike = [seed for seed, suite in waiting.items() if replace(suite, cases=()) == rules]
            cases = [(seed, case) for seed in alike for case in waiting.pop(seed).cases[part]]
            if not cases:
                continue
            joined = replace(rules, cases=tuple(case for _, case in cases))
            result = grader.grade_program(program, joined, runner)
            if result.grade is None:
                raise grader.GraderError(f"no grade: {result.message}")
            if result.status is not grader.Status.GRADED:
                return dict.fromkeys(suites, result.status.value)
            if broken := getattr(result, "broken_rules", ()):  # An older release has none.
                return dict.fromkeys(suites, broken[0].kind)
            for (seed, case), outcome in zip(cases, result.cases, strict=True):
                if outcome.verdict is not grader.Verdict.PASSED:
                    reason = f"{outcome.verdict.value} on {case.name!r}: {case.input!r:.70}"
                    failures.setdefault(seed, reason)
    return failures


def best_constant_score(suite, runner, scratch):
    """The best grade for printing nothing, or one of the suite's commonest answers."""
    answers = Counter(
        output[1:-1] for case in suite.cases for output in case.outputs if output.startswith('"')
    )
    grades = []
    for answer in ["", *(answer for answer, _ in answers.most_common(CONSTANTS_TRIED))]:
        path = Path(tempfile.mkdtemp(dir=scratch), "constant.py")
        path.write_text(f"print({answer!r})\n", encoding="utf-8")
        result = grader.grade_program(grader.read_program(path), suite, runner)
        grades.append(float(result.grade or 0))
    return max(grades)


def cpu_seconds():
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def generate_suites(measurement, options, scratch):
    """Generate each seed's suite in a copy of the course, and record how long that took."""
    suites = {}
    for seed in options.seeds:
        copy = Path(options.keep or scratch, f"seed-{seed}")
        if not copy.exists():
            shutil.copytree(options.folder, copy, ignore=shutil.ignore_patterns("labelled"))
        course = grader.Course(copy)
        started, cpu_before = time.perf_counter(), cpu_seconds()
        runner = grader.Runner(jobs=options.jobs)
        try:
            grader.generate(course, measurement.name, seed=seed, force=True, runner=runner)
        except grader.GraderError as error:
            measurement.remarks.append(f"no suite for seed {seed}: {error}")
            continue
        finally:
            runner.close()  # A worker's CPU time is counted when it has ended.
        measurement.seconds.append(time.perf_counter() - started)
        measurement.cpu_seconds.append(cpu_seconds() - cpu_before)
        measurement.seeds.append(seed)
        suites[seed] = course.exercise(measurement.name)
    return suites


def grade_labelled(measurement, suites, folder, runner, scratch):
    programs = list(labelled_programs(folder, measurement.name, scratch))

    def failures_of(labelled):
        label, title, path = labelled
        rounds = ROUNDS if label == "wrong" else [slice(None)]
        try:
            return first_failures(read_alone(path, scratch), suites, runner, rounds)
        except grader.GraderError as error:
            measurement.remarks.append(f"{label} {title} is not counted: {error}")
            return None

    with ThreadPoolExecutor(runner.jobs) as threads:
        outcomes = list(threads.map(failures_of, programs))
    passed, failed = Counter(), Counter()
    for (label, title, _), failures in zip(programs, outcomes, strict=True):
        if failures is None:
            continue
        if label == "right":
            measurement.right += 1
            failed.update(list(failures))
            if failures:
                reason = next(iter(failures.values()))
                measurement.remarks.append(f"right {title} fails seeds {list(failures)}: {reason}")
        else:
            measurement.wrong += 1
            if seeds := [seed for seed in suites if seed not in failures]:
                passed.update(seeds)
                measurement.remarks.append(f"wrong {title} passes seeds {seeds}")
            elif "compile_error" in failures.values():
                measurement.remarks.append(f"wrong {title} does not compile")
    measurement.wrong_passed = [passed[seed] for seed in suites]
    measurement.right_failed = [failed[seed] for seed in suites]
    measurement.constant_score = [
        best_constant_score(suite, runner, scratch) for suite in suites.values()
    ]


def print_row(*cells):
    print("{:<20}{:>20}{:>20}{:>10}{:>9}{:>9}".format(*cells), flush=True)


def print_measurement(measurement):
    if measurement.seeds:
        print_row(
            measurement.name,
            f"{','.join(map(str, measurement.wrong_passed))} of {measurement.wrong}",
            f"{','.join(map(str, measurement.right_failed))} of {measurement.right}",
            f"{max(measurement.constant_score, default=0):.0f}",
            f"{statistics.mean(measurement.seconds):.1f}",
            f"{statistics.mean(measurement.cpu_seconds):.1f}",
        )
    else:
        print_row(measurement.name, *"-----")
    for remark in measurement.remarks:
        print(f"    {remark}", flush=True)


def print_totals(measurements):
    """Programs are counted once for each seed; times are for one suite of each exercise."""
    measured = [each for each in measurements if each.seeds]
    wrong = sum(each.wrong * len(each.seeds) for each in measured)
    right = sum(each.right * len(each.seeds) for each in measured)
    passed = sum(sum(each.wrong_passed) for each in measured)
    failed = sum(sum(each.right_failed) for each in measured)
    print_row(
        f"all {len(measured)} of {len(measurements)}",
        f"{passed} of {wrong}, {passed / max(wrong, 1):.1%}",
        f"{failed} of {right}, {failed / max(right, 1):.1%}",
        f"{max((score for each in measured for score in each.constant_score), default=0):.0f}",
        f"{sum(statistics.mean(each.seconds) for each in measured):.1f}",
        f"{sum(statistics.mean(each.cpu_seconds) for each in measured):.1f}",
    )


def main(arguments=()):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, default=MODEL_WRITTEN)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="these exercises")
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3], metavar="N")
    parser.add_argument("--times-only", action="store_true", help="grade no program")
    parser.add_argument("--jobs", type=int, help="cores to use; all by default")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the suites there")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the figures there too")
    options = parser.parse_args(arguments)
    known = sorted({path.stem for path in options.folder.glob("labelled/*")})
    if not known:
        parser.error(f"{options.folder} has no labelled/ folder with programs.")
    if unknown := set(options.only or ()) - set(known):
        parser.error(f"no labelled programs for {', '.join(unknown)}. There are: {' '.join(known)}")
    print_row("exercise", "wrong that pass", "right that fail", "constant", "seconds", "CPU")
    measurements = list(map(Measurement, options.only or known))
    with tempfile.TemporaryDirectory() as scratch:
        # All are generated first, so that no time spent on grading is counted.
        generated = [generate_suites(each, options, scratch) for each in measurements]
        with grader.Runner(jobs=options.jobs) as runner:
            for measurement, suites in zip(measurements, generated, strict=True):
                if suites and not options.times_only:
                    grade_labelled(measurement, suites, options.folder, runner, scratch)
                print_measurement(measurement)
    print_totals(measurements)
    if options.json:
        options.json.write_text(json.dumps(list(map(asdict, measurements)), indent=1))


if __name__ == "__main__":
    main(sys.argv[1:])
