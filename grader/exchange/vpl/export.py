"""The files to upload to a VPL activity, with instructions."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from grader.cases.case import Evaluator, Reduction
from grader.cases.read import variations_of
from grader.cases.write import why_not_portable, write_cases, write_cases_for
from grader.course.folder import Course
from grader.course.handout import refuse_to_carry_reference
from grader.course.stubs import STARTERS, starter_files
from grader.exchange.vpl import stock
from grader.exchange.vpl.run_script import plain_case, run_script
from grader.exchange.vpl.script import hook_script
from grader.files import replace_file
from grader.hook.home import CASES, HOOK, RUN_SCRIPT
from grader.judge.exercise import Exercise
from grader.languages.known import LANGUAGES, PYTHON

README = "README.txt"
_STOCK_FILES = "files"
_COMPILING_SECONDS = 20
_WHERE = (
    'Files go under the activity\'s "Execution files", limits under "Maximum execution resources".'
)


@dataclass(frozen=True)
class Export:
    exercise: Exercise  # One without cases, for a bare hook.
    files: dict[str, bytes]  # By relative path.
    instructions: str
    obsolete: tuple[str, ...] = ()  # An earlier export may have left these, and they would mislead.

    def with_readme(self) -> "Export":
        """With the instructions as a file, for exports that are read later."""
        return replace(self, files={**self.files, README: f"{self.instructions}\n".encode()})

    def write(self, folder: Path) -> None:
        for name, content in self.files.items():
            replace_file(folder / name, content)
        (folder / HOOK).chmod(0o755)
        for name in self.obsolete:
            (folder / name).unlink(missing_ok=True)


def export_exercise(
    course: Course, name: str, *, evaluator: Evaluator = Evaluator.BIOTES, is_compact: bool = False
) -> Export:
    """Both ways in: the hook, and a suite for stock VPL if that can express the exercise."""
    name = course.require_name(name)
    exercise = course.exercise(name, evaluator=evaluator)
    refuse_to_carry_reference(course, exercise)
    files = {HOOK: hook_script(exercise, is_compact=is_compact)}
    if not stock.why_inexpressible(exercise):
        files[CASES] = _suite(exercise, course.cases_path(name))
        files |= {f"{_STOCK_FILES}/{path}": content for path, content in exercise.files.items()}
        if exercise.rules.targets or exercise.rules.drivers:
            files[RUN_SCRIPT] = run_script(exercise)
    starters = starter_files(course, exercise)
    files |= {f"{STARTERS}/{path}": content for path, content in starters.items()}
    lines = [_WHERE, *_variation_lines(exercise), *_hook_lines(exercise), *_stock_lines(exercise)]
    lines += ["", f'Put what is in {STARTERS}/ under "Requested files".'] if starters else []
    obsolete = tuple(name for name in (CASES, RUN_SCRIPT) if name not in files)
    return Export(exercise, files, "\n".join(lines), obsolete)


def export_bare_hook(*, evaluator: Evaluator = Evaluator.BIOTES) -> Export:
    """A hook for any activity that has its own `vpl_evaluate.cases`."""
    lines = [
        _WHERE,
        "",
        f"Upload {HOOK} beside the activity's {CASES}.",
        *_bullets(
            *_hook_settings(),
            "The hook ignores a custom vpl_run.sh or Makefile.",
        ),
    ]
    exercise = Exercise("", (), evaluator=evaluator)
    return Export(exercise, {HOOK: hook_script(exercise)}, "\n".join(lines))


def _suite(exercise: Exercise, path: Path) -> bytes:
    """In the portable form, if it has one."""
    cases, is_all_or_nothing = list(exercise.cases), exercise.rules.all_or_nothing
    if is_all_or_nothing:
        cases = [replace(case, reduction=Reduction(100, percent=True)) for case in cases]
    if exercise.rules.is_called:
        return write_cases(map(plain_case, cases))
    if not any(map(why_not_portable, cases)):
        return write_cases(cases)
    return write_cases_for(exercise.evaluator, cases) if is_all_or_nothing else path.read_bytes()


def _hook_settings(allowed: tuple[str, ...] = ()) -> list[str]:
    languages = [one for one in LANGUAGES if one.name in allowed] or LANGUAGES
    memory = ", ".join(f"{language.name} {language.advised_mib}" for language in languages)
    larger = "; 512 for Python with libraries larger than numpy" * (PYTHON in languages)
    return [
        'In "Execution options" choose no evaluator, since one would replace the hook.',
        "The jail needs Python 3.10 or later.",
        f"Memory, in MiB: {memory}{larger}.",
    ]


def _bullets(*lines: str) -> list[str]:
    return [f"  - {line}" for line in lines]


def _variation_lines(exercise: Exercise) -> Iterator[str]:
    if variations := variations_of(exercise.cases):
        yield f'Under "Variations", add one with each identification: {", ".join(variations)}.'


def hook_seconds(exercise: Exercise) -> int:
    """The time limit that an activity needs with the hook."""
    longest = max(case.time_limit or exercise.rules.limits.cpu_seconds for case in exercise.cases)
    return _time_limit(exercise, longest + 1)


def stock_seconds(exercise: Exercise) -> int:
    """The time limit that an activity needs with stock VPL."""
    return _time_limit(exercise, stock.seconds_per_case(exercise))


def _time_limit(exercise: Exercise, seconds_per_case: float) -> int:
    return stock.cases_run(exercise) * math.ceil(seconds_per_case) + _COMPILING_SECONDS


def _hook_lines(exercise: Exercise) -> list[str]:
    return [
        "",
        f"With the hook (faster, with diagnoses and hints): upload {HOOK} alone.",
        *_bullets(
            f"Leave the activity's {CASES} empty: any cases there replace those in the hook.",
            *_hook_settings(exercise.rules.allowed_languages),
            f"Time limit: {hook_seconds(exercise)} s or more.",
        ),
    ]


def _stock_lines(exercise: Exercise) -> list[str]:
    if reason := stock.why_inexpressible(exercise):
        return ["", f"Stock VPL cannot grade this exercise: {reason}. Use the hook."]
    if reason := stock.why_too_slow(exercise):
        return ["", f"Stock VPL cannot grade this exercise in time: {reason}. Use the hook."]
    seconds = stock_seconds(exercise)
    notes = [f"Time limit: {min(seconds, stock.SITE_SECONDS)} s or more. It feeds input slowly."]
    if seconds > stock.SITE_SECONDS:
        notes.append(
            "Warning: sites seldom allow more, and on a busy jail a right program may then run "
            "out of time. The hook is safer."
        )
    if exercise.files:
        notes.append(f'Upload what is in {_STOCK_FILES}/ too, under "Files to keep when running".')
    if exercise.rules.targets or exercise.rules.drivers:
        notes.append(f"Upload {RUN_SCRIPT} too. It runs the student's functions.")
    notes += stock.differences(exercise)
    notes += [f"Warning: {hazard}" for hazard in stock.hazards(exercise)]
    return ["", f"With stock VPL: upload {CASES}, and no hook.", *_bullets(*notes)]
