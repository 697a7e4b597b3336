"""From an attempt to its result: out of the ledger if nothing changed, else by running it."""

import os
import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import grader
from grader.classroom.grading.chosen import ChosenPrograms
from grader.classroom.grading.jobs import Job, Machines, failed
from grader.classroom.ledger.ledger import Ledger
from grader.classroom.ledger.records import FILES_GONE, Attempt, Handin, Suite, digest_of
from grader.errors import GraderError
from grader.judge.grade import without_program
from grader.judge.result import GradeRange, Status
from grader.judge.stored import program_to_json
from grader.languages.known import language_of
from grader.submission.choose import Choice, Submission
from grader.submission.entries import Entry, list_files
from grader.submission.naming import Naming

_JUDGING_PACKAGES = ("cases", "judge", "languages", "run", "submission")


class Task(NamedTuple):
    attempt: Attempt
    suite: Suite
    variation: str = ""
    pick: str = ""  # The file that the instructor chose.
    maximum: float = 100.0


class Marker:
    """Safe to call from several threads. With `force`, no stored result is used."""

    def __init__(
        self,
        ledger: Ledger,
        names: Iterable[str],
        machines: Machines,
        *,
        force: bool = False,
        chosen: ChosenPrograms | None = None,
    ) -> None:
        """`names` are those of all the course's exercises."""
        self._ledger, self.machines, self._force = ledger, machines, force
        self._naming, self._chosen = Naming(names), chosen or ChosenPrograms()
        self._toolchain = cache(machines.toolchain)
        self._digest = cache(partial(digest_of, grader_version()))
        self._forced: set[str] = set()
        self._turns: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._turns_lock = threading.Lock()

    def mark(
        self,
        attempt: Attempt,
        suite: Suite,
        *,
        variation: str | None = None,
        pick: str = "",
        maximum: float = 100.0,
    ) -> None:
        """Choose the attempt's program, grade it and record the result."""
        if attempt.basis != FILES_GONE:
            task = Task(attempt, suite, variation or "", pick, maximum)
            self.grade(*next(self.choose([task])))

    def is_current(self, task: Task) -> bool:
        """Whether marking it would change nothing. A machine's fault may have been mended."""
        return not self._force and task.attempt.basis == self._basis(task, task.attempt.basis)

    def choose(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Choice]]:
        """A hand-in's files are read once for all its exercises, and only when their turn comes."""
        submission = lru_cache(1)(lambda one: submission_of(self._ledger.handin(one), self._naming))
        for task in sorted(tasks, key=lambda task: task.attempt.handin):
            attempt, exercise, folder = task.attempt, task.suite.exercise, task.attempt.folder
            if task.pick:
                pick = task.pick.replace("\\", "/").removeprefix(f"{folder}/")
                choice = submission(attempt.handin).pick(pick, exercise)
            elif known := self._chosen.take(attempt):
                choice = known
            else:
                choice = submission(attempt.handin).choose(exercise, alone=attempt.alone)
            if folder and choice.file:
                choice = choice._replace(file=f"{folder}/{choice.file}")
            yield task, choice

    def grade(self, task: Task, choice: Choice) -> bool:
        """Record the result of what was chosen. Returns whether a program had to be run."""
        attempt, exercise, program = task.attempt.id, task.suite.exercise, choice.program
        suite, grade_range = task.suite.digest(task.variation), GradeRange(0.0, task.maximum)
        if program is None:
            result = without_program(choice, exercise, grade_range=grade_range)
            self._ledger.record(attempt, result, suite, basis=self._basis(task, ""))
            return False
        job = Job(program, exercise, task.variation if task.suite.variations else "", grade_range)
        try:
            basis = self._basis(task, program.entry)
            toolchain = self._toolchain(program.language, exercise.rules.setup.python)
        except GraderError as error:
            self._ledger.record(attempt, replace(failed(job, error), file=choice.file), suite)
            return False
        key = digest_of(self._digest(suite, task.maximum, toolchain), program_to_json(program))
        with self._turn(key):
            may_reuse = not self._force or key in self._forced
            if may_reuse and self._ledger.reuse(attempt, key, choice.file, suite, basis):
                return False
            result = replace(self.machines.grade(job), file=choice.file)
            if result.status is Status.ERROR:
                key = basis = ""
            elif self._force:
                self._forced.add(key)
            self._ledger.record(attempt, result, suite, program=program, key=key, basis=basis)
        return True

    def _turn(self, key: str) -> threading.Lock:
        """The members of a group have one program, which is run once, so they get one result."""
        with self._turns_lock:
            return self._turns.setdefault(key, threading.Lock())

    def _basis(self, task: Task, entry: str) -> str:
        """A digest of all that the result rests on besides the files. It ends as the entry does."""
        extension = "".join(entry.rpartition(".")[1:]) if "." in entry else ""
        setup = task.suite.exercise.rules.setup
        language = language_of(f"entry{extension}", setup.languages)
        toolchain = self._toolchain(language, setup.python) if language else ""
        suite = task.suite.digest(task.variation)
        return f"{self._digest(suite, task.maximum, task.pick, toolchain)}{extension}"


def submission_of(handin: Handin, naming: Naming) -> Submission:
    entries, problems = list_files(handin.files), handin.problems.items()
    entries += [Entry(tuple(path.split("/")), problem=problem) for path, problem in problems]
    return Submission(entries, naming, handin.activity)


@cache
def grader_version() -> str:
    """Changes with the code that chooses and judges, even between releases."""
    folders = (Path(grader.__file__).with_name(package) for package in _JUDGING_PACKAGES)
    return digest_of(
        sorted(
            (name, os.stat(os.path.join(folder, name)).st_mtime_ns)
            for package in folders
            for folder, _, names in os.walk(package)
            for name in names
            if not name.endswith(".pyc")
        )
    )
