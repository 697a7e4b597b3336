"""The exercises in a Moodle backup."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import PurePosixPath

from grader.cases.case import Evaluator
from grader.cases.read import parse_cases, select_variation, variations_of
from grader.errors import GraderError
from grader.exchange.sources.found import MOST_PROGRAMS, Found
from grader.exchange.sources.statement import attach_statement, from_html
from grader.exchange.vpl.activities import (
    JOINED_FILES,
    Activity,
    activities_in,
    pictures_in,
)
from grader.exchange.vpl.script import is_hook
from grader.hook.home import CASES, HOOK, RUN_SCRIPT
from grader.judge.exercise import Exercise
from grader.languages.known import is_source, language_of
from grader.run.limits import MIB, Limits
from grader.run.program import Program, is_plain_name
from grader.submission.choose import Submission
from grader.submission.entries import MAX_BYTES, Entry, list_files
from grader.submission.folders import HeapTree
from grader.submission.naming import Naming
from grader.submission.needs import Needs

LEAST_MEMORY_MB = 64
MOST_SECONDS = 60
_TESTED_SOLUTIONS = "vpl_evaluation_tests/"  # Where VPL keeps programs that test the evaluation.
_HTML, _MOODLE_TEXT = "1", "0"


def exercises_in_backup(files: Sequence[Entry]) -> list[Found]:
    """An activity that only serves as a base, and has no cases, is no exercise."""
    pictures, exercises = pictures_in(files), []
    for activity in activities_in(files):
        found = Found(activity.name, activity.text("name"))
        try:
            if activity.is_base and not activity.has(CASES):
                continue
            _read(activity, found, pictures)
        except GraderError as error:
            found.problem = str(error)
        exercises.append(found)
    return exercises


def _read(activity: Activity, found: Found, pictures: Mapping[tuple[str, str], Entry]) -> None:
    if activity.lacks_base:
        base = (*activity.bases, activity)[0].text("basedonname")
        found.doubts.append(f"It is based on {base!r}, which is not in the backup.")
    if not activity.has(CASES):
        raise GraderError(" ".join([f"Its {CASES} is empty.", *found.doubts]))
    found.suite = activity.execution_files[CASES]
    cases = parse_cases(found.suite, source=CASES)
    count = max(len(select_variation(cases, each)) for each in variations_of(cases) or [""])
    found.settings["limits"] = _limits(activity, count)
    found.doubts += _doubts(activity)
    others = {
        name: content
        for name, content in activity.execution_files.items()
        if name not in JOINED_FILES and is_plain_name(name)
    }
    submitted = list(islice(_submitted(activity, others), MOST_PROGRAMS))
    found.files = _files_for_programs(activity, others, submitted)
    sources = [name for name in others if language_of(name) and name not in found.files]
    found.solutions = [_with_needs(name, others) for name in sources[:MOST_PROGRAMS]]
    found.submissions = submitted
    found.attachments = {
        f"vpl/{name}": content
        for name, content in activity.execution_files.items()
        if name not in (CASES, *found.files) and is_plain_name(name)
        if content.strip() and not is_hook(content)
    }
    _read_statement(activity, found, pictures)


def _limits(activity: Activity, case_count: int) -> dict[str, int]:
    """VPL's time limit is for all the cases together."""
    limits = {}
    if seconds := activity.limit("maxexetime"):
        share = min(seconds // case_count, MOST_SECONDS)
        limits["seconds"] = max(share, math.ceil(Limits.cpu_seconds))
    if memory := activity.limit("maxexememory"):
        limits["memory_mb"] = min(max(memory // MIB, LEAST_MEMORY_MB), 1024 * 1024)
    if (disk := activity.limit("maxexefilesize")) > Limits.disk_bytes:
        limits["disk_mb"] = min(disk // MIB, 1024 * 1024)
    if (processes := activity.limit("maxexeprocesses")) > Limits.processes:
        limits["processes"] = min(processes, 4096)
    return limits


def _doubts(activity: Activity) -> Iterator[str]:
    files = activity.execution_files
    for script in (RUN_SCRIPT, HOOK):
        if activity.has(script) and not is_hook(files[script]):
            yield f"It has its own {script}, which the grader does not run."
    evaluator = activity.inherited("evaluator")
    if evaluator == Evaluator.GIOTES.value:
        as_giotes = parse_cases(files[CASES], source=CASES, evaluator=Evaluator.GIOTES)
        as_biotes = parse_cases(files[CASES], source=CASES)
        if [case.trimmed() for case in as_giotes] != [case.trimmed() for case in as_biotes]:
            yield "Its cases are written for GIOTES. Grade with --evaluator giotes."
    elif evaluator not in ("", Evaluator.BIOTES.value):
        yield f"It is graded by the evaluator {evaluator!r}, which the grader does not know."


def _files_for_programs(
    activity: Activity, others: Mapping[str, bytes], submitted: Sequence[Program]
) -> dict[str, bytes]:
    """Data, and the sources that programs use. Any other source may be the instructor's solution.

    Students get these files in a handout, so a file that VPL deletes before it runs their program,
    and that no program needs to be built, is left out.
    """
    uses = Counter(name for program in submitted for name in program.files if name != program.entry)
    needed = {name for name in uses if is_source(name) and 2 * uses[name] > len(submitted)}
    kept = {name for each in (*activity.bases, activity) for name in each.kept_files}
    return {
        name: content
        for name, content in others.items()
        if not name.startswith(_TESTED_SOLUTIONS)
        and (name in kept or name in needed or (is_source(name) and not language_of(name)))
    }


def _submitted(activity: Activity, others: Mapping[str, bytes]) -> Iterator[Program]:
    """Each submission's program, with the execution files that it uses."""
    name = PurePosixPath(next(iter(activity.required_files), activity.name)).stem
    wanted, naming = Exercise(name, (), files=others), Naming([name])
    for files in activity.submissions():
        if program := Submission.of(files, naming).choose(wanted, alone=True).program:
            yield _with_needs(program.entry, program.with_files(others).files)


def _with_needs(path: str, files: Mapping[str, bytes]) -> Program:
    home, _, name = path.rpartition("/")
    return Needs(Program(name, {name: files[path]}), home, HeapTree(list_files(files))).program()


def _read_statement(
    activity: Activity, found: Found, pictures: Mapping[tuple[str, str], Entry]
) -> None:
    """Students see the descriptions of the bases first."""
    parts = [f"# {activity.text('name')}\n"]
    for each in (*activity.bases, activity):
        text = each.text("intro").replace("@@PLUGINFILE@@", f"@@{each.root.get('contextid')}@@")
        if each.text("introformat") == _MOODLE_TEXT:
            text = text.replace("\n", "<br>")
        is_html = each.text("introformat") in (_HTML, _MOODLE_TEXT)
        parts += [from_html(text) if is_html else text + "\n"] * bool(text.strip())

    def picture(address: str) -> bytes | None:
        context, _, path = address.removeprefix("@@").partition("@@")
        entry = pictures.get((context, path))
        return entry.content() if entry and entry.size <= MAX_BYTES else None

    attach_statement(found, "\n".join(parts), picture)
