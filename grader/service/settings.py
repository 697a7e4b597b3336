"""What the person who starts the service chooses."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.cases.case import Evaluator
from grader.run.limits import KIB, MIB
from grader.run.runner import Runner, Sandbox


@dataclass(frozen=True)
class Quotas:
    program_bytes: int = 256 * KIB
    playground_bytes: int = 64 * KIB
    request_bytes: int = 2 * MIB  # Room for a program that JSON or a form has escaped.
    upload_bytes: int = 16 * MIB  # Room for the pictures in a notebook.
    archive_bytes: int = 256 * MIB
    submissions_a_minute: int = 12  # For each student.
    playground_runs_a_minute: int = 60
    waiting_per_student: int = 10
    waiting_submissions: int = 2000
    waiting_jobs: int = 20


@dataclass(frozen=True)
class Settings:
    course: Path  # Absolute.
    host: str = "127.0.0.1"
    port: int = 8000
    url: str | None = None  # Where browsers reach the service, if not at its own address.
    locale: str | None = None
    evaluator: Evaluator = Evaluator.BIOTES
    sandbox: Sandbox = Sandbox.REQUIRED
    python: str | None = None
    jobs: int | None = None
    quotas: Quotas = field(default_factory=Quotas)

    @property
    def state(self) -> Path:
        return self.course / ".grader" / "service"

    @property
    def results(self) -> Path:
        """The folder whose ledger the service shares with `grader grade`."""
        return self.course / "results"

    @property
    def on_every_address(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    def runner(self) -> Runner:
        # These folders are named too, since each may be a link to another disk.
        hidden = [self.course, self.state.resolve(), self.results.resolve()]
        return Runner(sandbox=self.sandbox, python=self.python, jobs=self.jobs, hidden=hidden)
