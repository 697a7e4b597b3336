"""Generating or auditing every exercise of a course: a process a core, and nothing done twice."""

import hashlib
import json
import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from grader.course.folder import REFERENCES, Course
from grader.errors import GraderError
from grader.files import replace_file
from grader.spec.load import load_spec
from grader.submission.needs import read_program

CACHE = ".grader/cache"
_PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class Standing:
    """How one exercise's suite stands. Plain data, which crosses processes and is cached."""

    name: str
    remark: str = ""
    cases: int = 0
    caught: int = 0
    missed: int = 0
    constant_score: float | None = None
    is_sound: bool = True  # False where the suite is out of date, or the audit found a flaw.
    error: str = ""
    details: Mapping[str, Any] = field(default_factory=dict)
    was_cached: bool = False

    @property
    def weakness(self) -> tuple[bool, float, float]:
        """A suite whose strength is unknown counts as the weakest."""
        total = self.caught + self.missed
        return bool(self.error), self.missed / total if total else 2, self.constant_score or 0


# It gets an exercise's name and the cores that it may use, and must be fit for `pickle`.
Work = Callable[[str, int], Standing]


class Cache:
    """The last standing of each exercise, for as long as nothing that it came from has changed."""

    def __init__(self, course: Course, command: str, options: object) -> None:
        self._course = course
        self._folder = course.root / CACHE / command
        code = [(path.name, path.stat().st_mtime_ns) for path in sorted(_PACKAGE.rglob("*.py"))]
        self._salt = repr((options, code)).encode()

    def get(self, name: str) -> Standing | None:
        with suppress(OSError, GraderError, ValueError, LookupError, TypeError):
            stored = json.loads((self._folder / f"{name}.json").read_bytes())
            if stored["sources"] == self._digest(name):
                return replace(Standing(**stored["standing"]), was_cached=True)
        return None

    def put(self, standing: Standing, sources: str | None) -> None:
        """`sources` is `sources_of` from before the work, so that an edit during it is noticed."""
        name = standing.name
        with suppress(OSError, GraderError):
            if not standing.error and sources == self.sources_of(name):
                stored = {"sources": self._digest(name), "standing": asdict(standing)}
                replace_file(self._folder / f"{name}.json", json.dumps(stored).encode())
                replace_file(self._folder.parent / ".gitignore", b"*\n")

    def sources_of(self, name: str) -> str | None:
        """A digest of what the instructor wrote for the exercise; None if it cannot be read."""
        course, spec_path = self._course, self._course.spec_path(name)
        paths = [course.settings_path(), spec_path, spec_path.with_suffix(".py")]
        paths += sorted((course.root / REFERENCES / name).rglob("*"))
        try:
            programs = [course.reference_path(name)]
            if spec_path.is_file():
                spec = load_spec(spec_path)
                paths += filter(None, [spec.kept_path(course.root)])
                programs += [course.root / spec.checker] if spec.checker else []
            files = [dict(read_program(path).files) for path in programs if path]
            return _hash(repr((files, course.files(name))).encode(), paths)
        except (OSError, GraderError):
            return None

    def _digest(self, name: str) -> str:
        suite = [self._course.cases_path(name), self._course.stamp_path(name)]
        return _hash(self._salt + str(self.sources_of(name)).encode(), suite)


def _hash(start: bytes, paths: Sequence[Path]) -> str:
    digest = hashlib.sha256(start)
    for path in filter(Path.is_file, paths):
        digest.update(f"{path.parent.name}/{path.name}".encode(errors="replace"))
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def survey(
    names: Sequence[str], work: Work, *, jobs: int, cache: Cache | None = None
) -> Iterator[Standing]:
    """Each exercise's standing, as it is ready. One that fails does not stop the others."""
    sources: dict[str, str | None] = {}
    for name in names:
        if cache and (known := cache.get(name)):
            yield known
        else:
            sources[name] = cache.sources_of(name) if cache else None
    for standing in _worked(list(sources), work, jobs):
        if cache and sources[standing.name]:
            cache.put(standing, sources[standing.name])
        yield standing


def _worked(names: Sequence[str], work: Work, jobs: int) -> Iterator[Standing]:
    """The search is Python code, so it takes processes to fill the cores."""
    processes = min(jobs, len(names))
    if processes < 2:
        yield from (_guarded(work, name, jobs) for name in names)
        return
    import multiprocessing  # Slow to import, and one exercise does without.
    from concurrent.futures import as_completed
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _end_with_parent)
    try:
        futures = {pool.submit(_guarded, work, name, jobs // processes): name for name in names}
        for future in as_completed(futures):
            try:
                yield future.result()
            except BrokenProcessPool:
                yield Standing(futures[future], error="A worker was killed. Run this again.")
    except BaseException:  # After Ctrl-C, the workers would still do the exercises that wait.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """Have a worker end when the command does, even if that is killed."""
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def _guarded(work: Work, name: str, jobs: int) -> Standing:
    try:
        return work(name, jobs)
    except (GraderError, OSError) as error:
        return Standing(name, error=str(error))
    except Exception as error:  # One exercise must not cost the other hundreds.
        return Standing(
            name, error=f"A fault of the grader: {error!r}. Name it alone to see where."
        )
