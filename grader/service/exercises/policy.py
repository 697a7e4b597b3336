"""Setting the policy in `course.yaml` or an exercise file, as its owner would by hand."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from grader.classroom.ledger.records import digest_of
from grader.course.folder import Course
from grader.course.policy import Policy
from grader.course.settings import exercise_policy, read_settings
from grader.errors import GraderError
from grader.files import replace_file
from grader.languages.text import text_with_lf
from grader.service.drafts.store import Drafts
from grader.service.drafts.yaml_edits import stated, with_keys
from grader.service.models import StatedPolicy
from grader.service.refusal import Refusal, check_text

KEYS = [key for key in StatedPolicy.model_fields if key != "version"]


class Policies:
    """`name` is an exercise's, or None for the whole course."""

    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._course = drafts.course

    def read(self, name: str | None) -> StatedPolicy:
        data = stated(self._text(name), self._path(name))
        values = {key: str(data.get(key) or "") for key in KEYS}
        return StatedPolicy(**values, version=digest_of(values))

    def write(self, name: str | None, policy: StatedPolicy) -> None:
        """At once, and in the exercise's draft too, so that publishing does not undo it."""
        typed = {key: text for key in KEYS if (text := getattr(policy, key)) is not None}
        check_text("".join(typed.values()))
        values = {key: text.strip() or None for key, text in typed.items()}
        course, path = self._course, self._path(name)
        with self._drafts.database.transaction():
            if policy.version not in (None, self.read(name).version):
                raise Refusal("changed_elsewhere")
            before = self._text(name)
            if (text := with_keys(before, path, values)) == before:
                return
            self._check(name, text)
            if name is None or name in course.names():
                replace_file(course.root / path, text.encode())
            if name in self._drafts.names():
                assert name
                with suppress(GraderError):  # The review then shows that the two differ.
                    drafted = text_with_lf(self._drafts.files(name).get(str(path), b""))
                    edited = with_keys(drafted, path, values)
                    self._drafts.follow(name, str(path), before.encode(), edited.encode())

    def _check(self, name: str | None, text: str) -> None:
        course = self._course
        if name and course.stamp_path(name).exists() and not course.spec_path(name).exists():
            raise Refusal("no_exercise_file")  # A new one would displace the stamp's limits.
        with tempfile.TemporaryDirectory() as folder:
            replace_file(trial := Path(folder) / self._path(name), text.encode())
            try:
                if name:
                    exercise_policy(trial, course.settings().policy)
                else:
                    _check_exercises(course, read_settings(trial).policy)
            except GraderError as error:
                raise Refusal("bad_policy", cause=str(error).replace(folder + os.sep, "")) from None

    def _path(self, name: str | None) -> Path:
        path = self._course.spec_path(name) if name else self._course.settings_path()
        return path.relative_to(self._course.root)

    def _text(self, name: str | None) -> str:
        path = self._path(name)
        if name and name not in self._course.names():
            return text_with_lf(self._drafts.files(name).get(str(path), b""))
        file = self._course.root / path
        return text_with_lf(file.read_bytes()) if file.is_file() else ""


def _check_exercises(course: Course, shared: Policy) -> None:
    for name in course.names():
        exercise_policy(course.spec_path(name), shared)
