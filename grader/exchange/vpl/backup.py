"""A copy of a Moodle backup in which the VPL activities have a course's suites."""

import base64
import copy
import io
import re
import tarfile
import zipfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from typing import BinaryIO
from xml.sax.saxutils import escape

from grader.cases.read import variations_of
from grader.course.folder import Course
from grader.course.stamp import digest
from grader.course.start import kept_path
from grader.errors import GraderError
from grader.exchange.sources.archive import content_of, files_in, is_zip, opened_tar
from grader.exchange.vpl import stock
from grader.exchange.vpl.activities import (
    Activity,
    activities_in,
    has_lines,
    is_backup,
    stored_name,
    text_in,
)
from grader.exchange.vpl.export import export_exercise, hook_seconds, stock_seconds
from grader.exchange.vpl.script import is_hook
from grader.files import replacing
from grader.hook.home import CASES, HOOK, RUN_SCRIPT
from grader.judge.exercise import Exercise
from grader.languages.known import LANGUAGES, language_of
from grader.run.limits import MIB, Limits

MOST_FULL_HOOKS = 30  # More would make the copy too large for many sites to accept.
_GROUP = "execution_files"
_INDEX = ".ARCHIVE_INDEX"  # Lists each member's size.
# What an activity that sets no limit gets, unless the site changed it.
_DEFAULT_LIMITS = {"maxexetime": 240, "maxexememory": 128 * MIB}
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\x7f\ufffe\uffff]")


class Change(Enum):
    HOOK = "the hook"
    CASES = "new cases"
    NONE = "no change"


@dataclass(frozen=True)
class Update:
    activity: str
    change: Change
    remark: str = ""
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # By their stored names.
    settings: Mapping[str, str] = field(default_factory=dict, repr=False)


def update_backup(
    course: Course, backup: Path | str, out: Path | str, *, names: Sequence[str] | None = None
) -> list[Update]:
    """Write the copy, and say what became of each activity. `names` limits it to some exercises."""
    backup, out = Path(backup), Path(out)
    if out.exists() and out.samefile(backup):
        raise GraderError(f"{out} is the backup itself. Give the copy another name with --out.")
    wanted = list(map(course.require_name, names)) if names else course.require_names()
    updates, edited = [], {}
    with files_in(backup) as files:
        if backup.is_dir() or not is_backup(files):
            raise GraderError(f"{backup} is not a Moodle backup. Give the .mbz file.")
        entries, activities = {entry.path: entry for entry in files}, activities_in(files)
        for activity, name in _exercises_of(activities, course).items():
            try:
                if name not in wanted:
                    raise GraderError(
                        "Not asked for." if name else "The course has no such exercise."
                    )
                update = _update(activity, course, name, len(activities) > MOST_FULL_HOOKS)
                edited[activity.path] = _edited(entries[activity.path].content(), update)
                updates.append(update)
            except GraderError as error:
                updates.append(Update(activity.text("name"), Change.NONE, str(error)))
    with replacing(out) as file:
        (_copy_zip if is_zip(backup) else _copy_tar)(backup, file, edited)
    return updates


def _exercises_of(activities: Sequence[Activity], course: Course) -> dict[Activity, str]:
    """By the name that `import` gives it, or by a required file that no other activity has."""
    named = {each: course.find_name(each.name) or "" for each in activities}
    stems = {
        each: [PurePosixPath(file).stem for file in each.required_files] for each in activities
    }
    uses = Counter([*named.values(), *(stem for each in stems.values() for stem in each)])
    for activity in activities:
        own = (course.find_name(stem) for stem in stems[activity] if uses[stem] == 1)
        named[activity] = named[activity] or next(filter(None, own), "")
    return named


def _update(activity: Activity, course: Course, name: str, is_compact: bool) -> Update:
    """Raises `GraderError`, with the reason, if the activity is to stay as it is."""
    exercise, kept = course.exercise(name), kept_path(course, name)
    suite = digest(course.cases_path(name).read_bytes())
    if kept.is_file() and digest(kept.read_bytes()) == suite:
        first = "Run" if course.reference_path(name) else "Give it a reference, and run"
        raise GraderError(f"It has no new suite yet. {first} `grader generate {name}`.")
    if activity.is_base:
        raise GraderError("Other activities are based on it, and would get its suite too.")
    if activity.lacks_base:
        raise GraderError("It is based on an activity that is not in the backup.")
    known = {text_in(each, "identification").casefold() for each in activity.variations}
    if missing := [each for each in variations_of(exercise.cases) if each.casefold() not in known]:
        raise GraderError(f"It lacks the suite's variations: {', '.join(missing)}.")
    export, title = export_exercise(course, name, is_compact=is_compact), activity.text("name")
    if not (obstacle := _why_no_hook(activity)):
        settings = _limits(activity, exercise, hook_seconds(exercise)) | {"evaluator": ""}
        files = _stored(activity, {HOOK: export.files[HOOK], CASES: b""}, keep=[])
        return Update(title, Change.HOOK, "", files, settings)
    if reason := stock.why_hook_is_needed(exercise):
        raise GraderError(f"{obstacle}, and without it {reason}.")
    runs_drivers = activity.execution_files.keys() >= set(exercise.rules.drivers)
    if RUN_SCRIPT in export.files and not (exercise.rules.drivers and runs_drivers):
        raise GraderError(f"{obstacle}, and its functions need a {RUN_SCRIPT} of the grader's.")
    if any(is_hook(base.own_files.get(HOOK, b"")) for base in activity.bases):
        obstacle = "The hook of its base grades them"
    return _with_cases(activity, exercise, export.files[CASES], obstacle)


def _why_no_hook(activity: Activity) -> str:
    if activity.has(RUN_SCRIPT):
        return f"The hook would ignore its {RUN_SCRIPT}"
    for base in activity.bases:
        for name in (HOOK, CASES):
            if has_lines(base.own_files.get(name, b"")):
                return f"The {name} of its base would take the hook's place"
        if base.text("evaluator"):
            return "The evaluator of its base would take the hook's place"
    if activity.has(HOOK) and not is_hook(activity.own_files[HOOK]):
        return f"The hook would replace its own {HOOK}"
    return ""


def _with_cases(activity: Activity, exercise: Exercise, suite: bytes, obstacle: str) -> Update:
    files = _stored(activity, {**exercise.files, CASES: suite}, keep=list(exercise.files))
    remark = " ".join([f"{obstacle}.", *stock.hazards(exercise)])
    settings = _limits(activity, exercise, stock_seconds(exercise))
    return Update(activity.text("name"), Change.CASES, remark, files, settings)


def _limits(activity: Activity, exercise: Exercise, seconds: int) -> dict[str, str]:
    """Limits are only ever raised."""
    languages = list(filter(None, map(language_of, activity.required_files))) or LANGUAGES
    memory = max(language.advised_mib for language in languages) * MIB
    if exercise.rules.limits.memory_bytes > Limits.memory_bytes:
        memory = exercise.rules.limits.memory_bytes
    return {
        key: str(needed)
        for key, needed in (("maxexetime", seconds), ("maxexememory", memory))
        if needed > (activity.limit(key) or _DEFAULT_LIMITS[key])
    }


def _stored(activity: Activity, files: Mapping[str, bytes], keep: list[str]) -> dict[str, bytes]:
    """The files under their names in the backup, with the lists that must name them."""
    stored = {stored_name(_GROUP, name): content for name, content in files.items()}
    lists = {".lst": (list(activity.own_files), files), ".lst.keep": (activity.kept_files, keep)}
    for suffix, (old, new) in lists.items():
        if not set(new) <= set(old):
            stored[_GROUP + suffix] = "\n".join(dict.fromkeys([*old, *new])).encode()
    return stored


def _edited(document: bytes, update: Update) -> bytes:
    """Edited as text, so that all else stays byte for byte. Escaped content holds no tag."""
    text = document.decode()
    for key, value in update.settings.items():
        element = f"<{key}>{value}</{key}>"
        old = re.search(rf"<{key}\s*/>|<{key}>([^<]*)</{key}>", text)
        if old and (value or old[1] not in (None, "", "$@NULL@$")):
            text = text[: old.start()] + element + text[old.end() :]
        elif value and not old:
            text = text.replace("</name>", f"</name>{element}", 1)
    text = re.sub(rf"<{_GROUP}\s*/>", f"<{_GROUP}></{_GROUP}>", text, count=1)
    if f"</{_GROUP}>" not in text:
        raise GraderError(f"Its vpl.xml has no <{_GROUP}>. Make the backup again.")
    missing = {escape(name): _file_elements(name, each) for name, each in update.files.items()}

    def replaced(old: re.Match[str]) -> str:
        name = re.search(r"<name>([^<]*?)(?:\.b64)?</name>", old[2])
        return old[1] + missing.pop(name[1] if name else "", old[2]) + old[3]

    text = re.sub(r"(?s)(<execution_file(?:\s[^>]*)?>)(.*?)(</execution_file>)", replaced, text)
    added = "".join(f"  <execution_file>{each}</execution_file>\n    " for each in missing.values())
    return text.replace(f"</{_GROUP}>", f"{added}</{_GROUP}>", 1).encode()


def _file_elements(name: str, content: bytes) -> str:
    """Text that XML, or Moodle's reader of it, would change is written in Base64."""
    text = content.decode(errors="replace")
    is_binary = text.encode() != content or bool(_NOT_IN_XML.search(text)) or "$@" in text
    if is_binary:
        name, text = f"{name}.b64", base64.b64encode(content).decode()
    elements = {"name": name, "content": text, "encoding": str(int(is_binary))}
    lines = (f"\n        <{key}>{escape(value)}</{key}>" for key, value in elements.items())
    return "".join(lines) + "\n      "


def _copy_zip(backup: Path, file: BinaryIO, edited: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(file, "w") as new:
        for member in old.infolist():
            if member.filename in edited:
                new.writestr(copy.copy(member), edited[member.filename])
                continue
            with old.open(member) as source, new.open(copy.copy(member), "w") as target:
                copyfileobj(source, target)


def _copy_tar(backup: Path, file: BinaryIO, edited: Mapping[str, bytes]) -> None:
    """In the plain form that Moodle's own unpacker reads."""
    with (
        opened_tar(backup) as old,
        tarfile.open("", "w:gz", file, format=tarfile.USTAR_FORMAT, compresslevel=6) as new,
    ):
        for member in old.getmembers():
            content = edited.get(member.name.removeprefix("./"))
            if member.name == _INDEX:
                content = _with_new_sizes(content_of(old, member), edited)
            if content is None:
                new.addfile(member, old.extractfile(member) if member.isfile() else None)
            else:
                resized = copy.copy(member)
                resized.size = len(content)
                new.addfile(resized, io.BytesIO(content))


def _with_new_sizes(index: bytes, edited: Mapping[str, bytes]) -> bytes:
    sizes = {path.encode(): str(len(content)).encode() for path, content in edited.items()}
    return re.sub(
        rb"(?m)^([^\t\n]+)\tf\t(\d+)",
        lambda line: line[1] + b"\tf\t" + sizes.get(line[1], line[2]),
        index,
    )
