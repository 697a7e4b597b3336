"""`grader vpl`: write the files to upload to a VPL activity."""

import argparse
from pathlib import Path

from grader.cli.options import add_evaluator_option, print_notices
from grader.course.folder import Course
from grader.errors import GraderError
from grader.exchange.vpl import stock
from grader.exchange.vpl.export import README, export_bare_hook, export_exercise, hook_seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="the exercise; without one, write a hook for an activity that has its own cases",
    )
    which.add_argument(
        "--all", action="store_true", help="write every exercise's files, each in its own folder"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="PATH",
        help="the folder to write in; with --backup, the copy (default: COURSE-graded.mbz)",
    )
    parser.add_argument(
        "--backup",
        type=Path,
        metavar="COURSE.mbz",
        help="write a copy of this Moodle backup in which the activities have their new suites",
    )
    add_evaluator_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.backup:
        return _copy_backup(options)
    if options.out is None:
        raise GraderError("Say where to write with --out DIR, or give a backup with --backup.")
    if options.all:
        return _export_all(options)
    if options.name is None:
        export = export_bare_hook(evaluator=options.evaluator)
    else:
        export = export_exercise(Course(), options.name, evaluator=options.evaluator)
        print_notices(Course().notices(Course().require_name(options.name)))
    export.write(options.out)
    print(f"Wrote {', '.join(export.files)} in {options.out}.\n{export.instructions}")
    return 0


def _export_all(options: argparse.Namespace) -> int:
    from grader.cli.table import print_table

    course, rows, written = Course(), [], 0
    if not (names := course.names()):
        raise GraderError("This folder has no exercises. Run the command in a course folder.")
    for name in names:
        try:
            export = export_exercise(course, name, evaluator=options.evaluator)
            export.with_readme().write(options.out / name)
        except GraderError as error:
            rows.append((name, "-", "-", f"not written. {error}"))
            continue
        written += 1
        needs_hook = stock.why_hook_is_needed(export.exercise) or stock.hazards(export.exercise)
        seconds = hook_seconds(export.exercise)
        state = " ".join(["written.", *course.notices(name)]).removesuffix(".")
        rows.append((name, f"{seconds} s", "yes" if needs_hook else "no", state))
    print_table([("Exercise", "Hook's time limit", "Needs the hook", "State"), *rows])
    print(f"\nWrote {written} of {len(names)} in {options.out}. Each {README} says what to upload.")
    return 0 if written == len(names) else 2


def _copy_backup(options: argparse.Namespace) -> int:
    from grader.cli.table import print_table
    from grader.exchange.vpl.backup import update_backup

    out = options.out or Path(f"{options.backup.stem}-graded.mbz")
    out = out / options.backup.name if out.is_dir() or out.suffix.lower() != ".mbz" else out
    names = [options.name] if options.name else None
    updates = update_backup(Course(), options.backup, out, names=names)
    rows = [(each.activity, each.change.value, each.remark) for each in updates]
    print_table([("Activity", "Gets", "Remark"), *rows])
    print(f"\nWrote {out}. It holds the hidden cases, so keep it from students.")
    print("Restore it in Moodle, as a new course or in place of the old one's contents.")
    return 0
