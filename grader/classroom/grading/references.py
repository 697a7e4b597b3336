"""Running each exercise's reference before the class, so that a course's fault costs no grade."""

from collections.abc import Collection
from contextlib import suppress

from grader.classroom.gradebook import Gradebook
from grader.classroom.ledger.records import digest_of
from grader.course.check import check_reference
from grader.course.folder import Course
from grader.errors import GraderError
from grader.run.runner import NoSandboxError, Runner


class References:
    """A fault in a `chosen` exercise stops the run. One in another leaves its grades outdated."""

    def __init__(
        self, course: Course, book: Gradebook, runner: Runner, chosen: Collection[str]
    ) -> None:
        self._course, self._book, self._runner, self._chosen = course, book, runner, chosen
        self._is_sound: dict[str, bool] = {}

    def sound_among(self, names: Collection[str]) -> set[str]:
        """Check these exercises, and any chosen one whose reference is new."""
        ledger, digests = self._book.ledger, {name: self._digest(name) for name in self._chosen}
        passed = ledger.note("references", {})
        changed = {name for name in digests if digests[name] != passed.get(name, "")}
        unchecked = sorted(changed.union(names) - self._is_sound.keys())
        for name, fault in sorted(self._runner.map(self._check, unchecked)):
            if fault and name in self._chosen:
                raise GraderError(fault)
            self._book.columns[name] = self._book.columns[name]._replace(fault=fault)
            self._is_sound[name] = not fault
        if changed:
            ledger.set_note("references", passed | digests)
        return {name for name in names if self._is_sound[name]}

    def _digest(self, name: str) -> str:
        path = self._course.reference_path(name)
        return digest_of(path.read_bytes().hex()) if path else ""

    def _check(self, name: str) -> tuple[str, str]:
        suite = self._book.columns[name].suite
        assert suite is not None
        try:
            with suppress(NoSandboxError):  # Then only a cluster can run programs.
                check_reference(self._course, suite.exercise, self._runner)
        except GraderError as error:
            return name, str(error)
        return name, ""
