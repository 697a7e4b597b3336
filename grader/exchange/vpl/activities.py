"""The VPL activities in a Moodle backup, as mod_vpl's `backup/moodle2/` writes them."""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from grader.errors import GraderError
from grader.exchange.sources.found import distinct_names, exercise_name
from grader.hook.home import CASES, HOOK, RUN_SCRIPT
from grader.run.limits import MIB
from grader.submission.entries import Entry

MANIFEST = "moodle_backup.xml"
JOINED_FILES = (RUN_SCRIPT, "vpl_debug.sh", HOOK, "vpl_test_evaluate.sh", CASES)
LARGEST_XML = 256 * MIB
_NULL = "$@NULL@$"
_ACTIVITY = re.compile(r"activities/vpl_\d+/vpl\.xml")


@dataclass(eq=False)
class Activity:
    path: str  # Of its `vpl.xml`.
    root: Element
    name: str = ""  # Of its exercise in a course.
    bases: list["Activity"] = field(default_factory=list)  # "Based on", the furthest first.
    lacks_base: bool = False
    is_base: bool = False

    def text(self, key: str) -> str:
        return text_in(self.root, f"vpl/{key}")

    def inherited(self, key: str) -> str:
        """A setting's own value, or else that of the nearest base that has one."""
        values = (each.text(key) for each in (self, *reversed(self.bases)))
        return next((value for value in values if value not in ("", "0")), "")

    def limit(self, key: str) -> int:
        value = self.inherited(key)
        return int(value) if value.isdecimal() and len(value) < 20 else 0

    @cached_property
    def own_files(self) -> dict[str, bytes]:
        return file_group(self.root.iterfind("vpl/execution_files/*"), "execution_files")

    @cached_property
    def execution_files(self) -> dict[str, bytes]:
        """As the jail gets them: scripts and cases follow the base's, other files replace them."""
        files: dict[str, bytes] = {}
        for activity in (*self.bases, self):
            for name, content in activity.own_files.items():
                is_joined = name in JOINED_FILES and files.get(name)
                files[name] = files[name] + b"\n" + content if is_joined else content
        return files

    def has(self, script: str) -> bool:
        """Whether it or a base has anything but comments in one of VPL's four files."""
        return has_lines(self.execution_files.get(script, b""))

    @property
    def required_files(self) -> list[str]:
        return list(file_group(self.root.iterfind("vpl/required_files/*"), "required_files"))

    @property
    def kept_files(self) -> list[str]:
        """Those under "Files to keep when running"."""
        stored = dict(map(_stored_file, self.root.iterfind("vpl/execution_files/*")))
        return stored.get("execution_files.lst.keep", b"").decode(errors="replace").splitlines()

    @property
    def variations(self) -> list[Element]:
        return self.root.findall("vpl/variations/variation")

    def submissions(self) -> Iterator[dict[str, bytes]]:
        """Each student's last."""
        for submission in self.root.iterfind("vpl/submissions/submission"):
            yield file_group(submission.iterfind("submission_files/*"), "submittedfiles")


def has_lines(script: bytes) -> bool:
    return any(line.strip()[:1] not in (b"", b"#") for line in script.splitlines())


def is_backup(files: Sequence[Entry]) -> bool:
    return any(entry.parts == (MANIFEST,) for entry in files)


def activities_in(files: Sequence[Entry]) -> list[Activity]:
    activities = [
        Activity(entry.path, parsed(entry)) for entry in files if _ACTIVITY.fullmatch(entry.path)
    ]
    by_id = {_id(each): each for each in activities}
    by_title = {each.text("name"): each for each in activities}
    wishes = [exercise_name(each.text("name")) for each in activities]
    names = distinct_names(
        [
            (wish, f"{wish}-{exercise_name(_id(each))}")
            for wish, each in zip(wishes, activities, strict=True)
        ]
    )
    for activity, name in zip(activities, names, strict=True):
        activity.name, last = name, activity
        while last.text("basedon") not in ("", "0"):
            base = by_id.get(last.text("basedon")) or by_title.get(last.text("basedonname"))
            if base is None or base is activity or base in activity.bases:
                activity.lacks_base = True
                break
            activity.bases.insert(0, base)
            base.is_base, last = True, base
    return activities


def _id(activity: Activity) -> str:
    return next((each.get("id", "") for each in activity.root.iterfind("vpl")), "")


def parsed(entry: Entry) -> Element:
    if entry.size > LARGEST_XML:
        raise GraderError(
            f"{entry.path} is larger than {LARGEST_XML // MIB} MiB. Back up without user data."
        )
    content = entry.content()
    try:
        if b"<!DOCTYPE" in content:  # Moodle writes none, and its entities could grow without end.
            raise ElementTree.ParseError("it has a DOCTYPE")
        return ElementTree.fromstring(content, ElementTree.XMLParser(encoding="utf-8"))
    except ElementTree.ParseError as error:
        raise GraderError(
            f"{entry.path} in the backup is damaged ({error}). Make it again."
        ) from None


def text_in(element: Element, path: str) -> str:
    text = element.findtext(path) or ""
    return "" if text == _NULL else text


def file_group(elements: Iterator[Element], folder: str) -> dict[str, bytes]:
    """One of VPL's groups of files. `FOLDER.lst` names them, and `=` stands for `/` on disk."""
    stored = dict(map(_stored_file, elements))
    listed = stored.get(f"{folder}.lst", b"").decode(errors="replace").splitlines()
    names = dict.fromkeys(
        [*listed, *(name for name in JOINED_FILES if f"{folder}/{name}" in stored)]
    )
    return {name: stored.get(stored_name(folder, name), b"") for name in names if name}


def stored_name(folder: str, name: str) -> str:
    return f"{folder}/{name.replace('/', '=')}"


def _stored_file(element: Element) -> tuple[str, bytes]:
    name, content = text_in(element, "name"), text_in(element, "content")
    if text_in(element, "encoding") != "1":
        return name, content.encode()
    try:
        return name.removesuffix(".b64"), base64.b64decode(content)
    except ValueError:
        raise GraderError(f"{name} in the backup is damaged. Make it again.") from None


def pictures_in(files: Sequence[Entry]) -> Mapping[tuple[str, str], Entry]:
    """The files of activities' descriptions, by the activity's context and the path in it."""
    by_path = {entry.path: entry for entry in files}
    pictures = {}
    for file in parsed(by_path["files.xml"]) if "files.xml" in by_path else ():
        digest = text_in(file, "contenthash")
        stored = by_path.get(f"files/{digest[:2]}/{digest}")
        if stored and (text_in(file, "component"), text_in(file, "filearea")) == (
            "mod_vpl",
            "intro",
        ):
            path = text_in(file, "filepath") + text_in(file, "filename")
            pictures[text_in(file, "contextid"), path] = stored
    return pictures
