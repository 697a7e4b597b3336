"""The exercises in a Moodle backup."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import PurePosixPath

from grader.cases.case import Evaluator
from grader.cases.read import parse_cases, select_variation, variations_of
from grader.errors import GraderError
from grader.exchange.sources.drivers import called_in, drives
from grader.exchange.sources.found import MOST_PROGRAMS, Found, program_at
from grader.exchange.sources.statement import attach_statement, from_html
from grader.exchange.vpl.activities import (
    JOINED_FILES,
    Activity,
    activities_in,
    pictures_in,
)
from grader.exchange.vpl.script import is_hook
from grader.hook.home import CASES, HOOK, RUN_SCRIPT
from grader.judge.exercise import Exercise, Rules, Setup
from grader.languages.known import is_source, language_of
from grader.languages.language import Language
from grader.run.limits import MIB, Limits
from grader.run.program import Program, is_plain_name
from grader.submission.choose import Submission
from grader.submission.entries import MAX_BYTES, Entry, list_files
from grader.submission.folders import HeapTree
from grader.submission.naming import Naming

LEAST_MEMORY_MB = 64
MOST_SECONDS = 60
_TESTED_SOLUTIONS = "vpl_evaluation_tests/"  # Where VPL keeps programs that test the evaluation.
_HTML, _MOODLE_TEXT = "1", "0"


def exercises_in_backup(files: Sequence[Entry], languages: tuple[Language, ...]) -> list[Found]:
    """One for each VPL activity, but for those that only serve as a base and have no cases."""
    pictures, exercises = pictures_in(files), []
    for activity in activities_in(files):
        found = Found(activity.name, activity.text("name"))
        try:
            if activity.is_base and not activity.has(CASES):
                continue
            _read_cases(activity, found)
            _read_programs(activity, found, languages)
            _read_statement(activity, found, pictures)
        except GraderError as error:
            found.problem = str(error)
        exercises.append(found)
    return exercises


def _read_cases(activity: Activity, found: Found) -> None:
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


def _read_programs(activity: Activity, found: Found, languages: tuple[Language, ...]) -> None:
    """Sort the execution files into drivers, files for every program, and possible solutions."""
    others = {
        name: content
        for name, content in activity.execution_files.items()
        if name not in JOINED_FILES and is_plain_name(name)
    }
    sources = [name for name in others if language_of(name, languages)][:MOST_PROGRAMS]
    programs = {name: _with_needs(name, others, languages) for name in sources}
    sent = list(islice(activity.submissions(), MOST_PROGRAMS))
    required = activity.required_files
    drivers = {name: each for name, each in programs.items() if drives(each, required, sent)}
    given, targets = _given_with(drivers, others, required, sent)
    rules = Rules(targets=targets, drivers=tuple(drivers), setup=Setup(languages=languages))
    name = PurePosixPath(next(iter(required), activity.name)).stem
    found.submissions = list(_submitted(Exercise(name, (), rules, given or others), sent))
    found.files = given | _files_for_programs(activity, others, found.submissions, languages)
    found.settings["driver"] = list(drivers)
    found.solutions = [
        each
        for name, each in programs.items()
        if name not in found.files
        if not drivers or any(each.language == one.language for one in drivers.values())
    ]
    found.attachments = {
        f"vpl/{name}": content
        for name, content in activity.execution_files.items()
        if name not in (CASES, *found.files) and is_plain_name(name)
        if content.strip() and not is_hook(content)
    }


def _given_with(
    drivers: Mapping[str, Program],
    others: Mapping[str, bytes],
    required: Sequence[str],
    sent: Sequence[Mapping[str, bytes]],
) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """The drivers with the files that they need, and the functions that they leave to students."""
    given: dict[str, bytes] = {}
    targets: set[str] = set()
    for name, driver in drivers.items():
        uses = Counter(
            f for each in sent for code in each.values() for f in called_in(driver, code)
        )
        own = {function for function in uses if 2 * uses[function] > len(sent)}
        usable = {
            path: content
            for path, content in others.items()
            if path not in required and own.isdisjoint(called_in(driver, content))
        }
        needs = _with_needs(name, usable, driver.further_languages).files
        given |= {path: others[path] for path in (name, *needs) if path in others}
        targets |= own
    return given, tuple(sorted(targets))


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
    activity: Activity,
    others: Mapping[str, bytes],
    submitted: Sequence[Program],
    languages: tuple[Language, ...],
) -> dict[str, bytes]:
    """Data, and the sources that programs use. Any other source may be the instructor's solution.

    Students get these files in a handout, so a file that VPL deletes before it runs their program,
    and that no program needs to be built, is left out.
    """
    uses = Counter(name for program in submitted for name in program.files if name != program.entry)
    needed = {name for name in uses if is_source(name) and 2 * uses[name] > len(submitted)}
    kept = {name for each in (*activity.bases, activity) for name in each.kept_files}
    headers = {name for name in others if is_source(name) and not language_of(name, languages)}
    return {
        name: content
        for name, content in others.items()
        if name in (kept | needed | headers) - {*activity.required_files}
        if not name.startswith(_TESTED_SOLUTIONS)
    }


def _submitted(wanted: Exercise, sent: Sequence[Mapping[str, bytes]]) -> Iterator[Program]:
    """Each submission's program, with the execution files that it uses."""
    naming = Naming([wanted.name])
    for files in sent:
        if program := Submission.of(files, naming).choose(wanted, alone=True).program:
            beside = program.with_files(wanted.files).files
            yield _with_needs(program.entry, beside, wanted.rules.setup.languages)


def _with_needs(path: str, files: Mapping[str, bytes], languages: tuple[Language, ...]) -> Program:
    return program_at(path, HeapTree(list_files(files)), languages)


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
