"""Keeping drafts, and putting them in force.

A draft holds only the files that differ from the course's, and remembers what the course held when
it began. So the course folder stays the only copy, and an edit made there can be noticed.
"""

import difflib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from grader.classroom.ledger.database import Database
from grader.classroom.ledger.records import digest_of
from grader.course.folder import REFERENCES, SPECS, SUITES, Course
from grader.course.settings import CourseSettings
from grader.course.stamp import digest, read_stamp
from grader.errors import GraderError
from grader.files import replace_file
from grader.languages.known import is_source
from grader.languages.text import text_with_lf
from grader.service.models import FileChange, Review
from grader.service.refusal import Refusal

Files = dict[str, bytes]  # By path from the course folder.
Changes = Mapping[str, bytes | None]  # None deletes a file.
MOST_COMPARED_LINES = 2000


def files_of(course: Course, name: str) -> Files:
    """Every file of the course that belongs to the exercise."""
    spec = course.spec_path(name)
    paths = [spec, spec.with_suffix(".py"), course.statement_path(name)]
    paths += [course.cases_path(name), course.stamp_path(name)]
    paths += sorted((course.root / REFERENCES / name).rglob("[!.]*"))
    if reference := course.reference_path(name):
        paths += [reference.parent / path for path in course.program(reference).files]
    return {
        path.relative_to(course.root).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }


def version_of(files: Mapping[str, bytes]) -> str:
    return digest_of(_digests(files))


def sources_of(files: Files) -> Files:
    """Those that a suite is generated from."""
    return {path: files[path] for path in without_statement(files) if not _is_suite(path)}


def without_statement(files: Files) -> Files:
    return {path: files[path] for path in files if not path.lower().endswith(".md")}


class Workspace(Course):
    """The paths in `course.yaml`, such as its interpreter's, stay those of the real course."""

    def __init__(self, root: Path, published: Course) -> None:
        super().__init__(root)
        self._published = published

    def settings(self) -> CourseSettings:
        return self._published.settings()


class Drafts:
    """Safe in any thread, and in a job's process."""

    def __init__(self, database: Database, course: Course, private_folder: Path) -> None:
        self.database = database
        self.course = course
        self.private_folder = private_folder

    def names(self) -> list[str]:
        return [name for (name,) in self.database.rows("SELECT exercise FROM drafts")]

    def files(self, name: str) -> Files:
        """The exercise as it would be once published."""
        merged = {**files_of(self.course, name), **self._changes(name)}
        return {path: content for path, content in merged.items() if content is not None}

    def change(self, name: str, changes: Changes) -> None:
        """Begins a draft if there is none."""
        with self.database.transaction() as database:
            if name not in self.names():
                own = files_of(self.course, name)
                database.execute(
                    "INSERT INTO drafts VALUES (?, ?, ?)",
                    (name, json.dumps(_digests(own)), version_of(sources_of(own))),
                )
            for path, content in changes.items():
                database.execute(
                    "DELETE FROM draft_files WHERE exercise = ? AND path = ?", (name, path)
                )
                if _digest(content) != _digest(self._published(path)):
                    database.execute(
                        "INSERT INTO draft_files VALUES (?, ?, ?)", (name, path, content)
                    )

    def follow(self, name: str, path: str, before: bytes, drafted: bytes) -> None:
        """The course's file, which held `before`, and the draft's have had the same edit."""
        with self.database.transaction() as database:
            self.change(name, {path: drafted})
            if (base := self._base(name)).get(path, digest(b"")) == digest(before):
                base[path] = _digest(self._published(path))
                query = "UPDATE drafts SET base = ? WHERE exercise = ?"
                database.execute(query, (json.dumps(base), name))

    def keep_suite(self, name: str, made: Files) -> None:
        """`made` are the exercise's files just after its suite was written."""
        with self.database.transaction() as database:
            if name not in self.names():
                raise GraderError("The draft was published or discarded meanwhile.")
            self.change(name, {path: made[path] for path in made if _is_suite(path)})
            database.execute(
                "UPDATE drafts SET sources = ? WHERE exercise = ?",
                (version_of(sources_of(made)), name),
            )

    def discard(self, name: str) -> None:
        with self.database.transaction() as database:
            database.execute("DELETE FROM drafts WHERE exercise = ?", (name,))

    @contextmanager
    def workspace(self, name: str, changes: Changes | None = None) -> Iterator[Course]:
        """A passing course folder with the draft, and any further `changes`, in force."""
        with tempfile.TemporaryDirectory(dir=self.private_folder, prefix="draft-") as folder:
            root = Path(folder)
            files = {**files_of(self.course, name), **self._changes(name), **(changes or {})}
            _lay_out(self.course.root, root, files)
            try:
                yield Workspace(root, self.course)
            except GraderError as error:
                raise GraderError(str(error).replace(folder + os.sep, "")) from None

    def needs_generating(self, name: str) -> bool:
        """Whether there is no suite, or a generated one that the draft has left behind."""
        with self.workspace(name) as course:
            if not course.cases_path(name).is_file():
                return True
            stamp = read_stamp(course.stamp_path(name))
            if not stamp or stamp.cases_digest != digest(course.cases_path(name).read_bytes()):
                return False
            sources = version_of(sources_of(files_of(course, name)))
        has_changes = without_statement(dict.fromkeys(self._changes(name), b""))
        query = "SELECT 1 FROM drafts WHERE exercise = ? AND sources != ?"
        return bool(has_changes and self.database.rows(query, name, sources))

    def review(self, name: str) -> Review:
        """What publishing would do to the course's files."""
        base, changes = self._base(name), []
        for path, new in sorted(self._changes(name).items()):
            if _digest(old := self._published(path)) != _digest(new):
                edited = _digest(old) != base.get(path)
                changes.append(FileChange(path=path, diff=_diff(old, new), edited_in_course=edited))
        published = {one.path: self._published(one.path) or b"" for one in changes}
        seen = digest_of(version_of(published), version_of(self.files(name)))
        return Review(changes=changes, version=seen)

    def publish(self, name: str, seen: str | None = None) -> None:
        """An edit made in the course is overwritten only if `seen` is the review's version."""
        with self.database.transaction():
            review = self.review(name)
            if seen is not None and seen != review.version:
                raise Refusal("changed_since_review")
            edited = [one.path for one in review.changes if one.edited_in_course]
            if edited and seen is None:
                raise Refusal("edited_in_course", files=", ".join(edited))
            changes = self._changes(name)
            # The cases go last, since they are what shows a new exercise to students.
            for path in sorted(changes, key=lambda path: path.lower().endswith(".cases")):
                if (content := changes[path]) is None:
                    (self.course.root / path).unlink(missing_ok=True)
                else:
                    replace_file(self.course.root / path, content)
            self.discard(name)

    def _base(self, name: str) -> dict[str, str | None]:
        for (base,) in self.database.rows("SELECT base FROM drafts WHERE exercise = ?", name):
            return dict(json.loads(base))
        raise Refusal("no_draft")

    def _changes(self, name: str) -> Changes:
        query = "SELECT path, content FROM draft_files WHERE exercise = ?"
        return dict(map(tuple, self.database.rows(query, name)))

    def _published(self, path: str) -> bytes | None:
        file = self.course.root / path
        return file.read_bytes() if file.is_file() else None


def _lay_out(course: Path, root: Path, files: Changes) -> None:
    """Write the files, and link to all else in the course."""
    parents = {parent for path in files for parent in PurePosixPath(path).parents}
    for folder in sorted(parents | set(map(PurePosixPath, (".", REFERENCES, SPECS, SUITES)))):
        (root / folder).mkdir(exist_ok=True)
    for path, content in files.items():
        if content is not None:
            (root / path).write_bytes(content)
    for folder in {*parents, PurePosixPath("."), PurePosixPath(REFERENCES)}:
        for item in (course / folder).glob("[!.]*"):
            place = root / folder / item.name
            if str(folder / item.name) not in files and not place.exists():
                if is_source(item.name) and item.is_file():  # A program's modules are never links.
                    shutil.copyfile(item, place)
                else:
                    place.symlink_to(item)


def _is_suite(path: str) -> bool:
    return path.startswith(f"{SUITES}/")


def _digest(content: bytes | None) -> str | None:
    return None if content is None else digest(content)


def _digests(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: digest(files[path]) for path in sorted(files)}


def _diff(old: bytes | None, new: bytes | None) -> str:
    before, after = (text_with_lf(content or b"").splitlines() for content in (old, new))
    if len(before) + len(after) > MOST_COMPARED_LINES:  # Comparing can take quadratic time.
        return f"@@ -1,{len(before)} +1,{len(after)} @@"
    return "\n".join(list(difflib.unified_diff(before, after, lineterm="", n=2))[2:])
