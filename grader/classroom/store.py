"""Results on disk, by a digest of all that they depend on.

This is what lets a run resume, regrade only what changed, and use the same memory for any class.
"""

import json
import os
import threading
from collections.abc import Collection, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import grader
from grader.judge.exercise import Exercise
from grader.judge.result import Result
from grader.judge.stored import exercise_to_json, program_from_json, program_to_json
from grader.report.json import result_from_json, result_to_json
from grader.run.program import Program

FORMAT = 1
STORE_FOLDER = ".grader"
RESULT = "result"  # The part that has the result and the program.
_JUDGING_PACKAGES = ("cases", "judge", "run")


def key_of(*facts: object) -> str:
    return sha256(json.dumps([FORMAT, *facts]).encode()).hexdigest()[:32]


def exercise_digest(exercise: Exercise) -> str:
    """Of all that bears on a result. The weight bears only on the total."""
    return key_of(exercise_to_json(replace(exercise, rules=replace(exercise.rules, weight=1.0))))


def grader_version() -> str:
    """Changes with the code that judges, even between releases."""
    folders = (Path(grader.__file__).with_name(package) for package in _JUDGING_PACKAGES)
    return key_of(
        sorted(
            (name, os.stat(os.path.join(folder, name)).st_mtime_ns)
            for package in folders
            for folder, _, names in os.walk(package)
            for name in names
            if not name.endswith(".pyc")
        )
    )


class Store:
    def __init__(self, out: Path) -> None:
        self._folder = os.path.join(out, STORE_FOLDER, "results")
        self._names = set(os.listdir(self._folder) if os.path.isdir(self._folder) else ())
        self._writing = threading.Lock()

    def save(self, key: str, result: Result, program: Program) -> None:
        self.write(
            key, RESULT, result_to_json(result, fingerprints=True) | program_to_json(program)
        )

    def has(self, key: str) -> bool:
        return _file_name(key, RESULT) in self._names

    def result(self, key: str) -> Result | None:
        data = self.read(key, RESULT)
        return result_from_json(data) if data else None

    def program(self, key: str) -> Program | None:
        data = self.read(key, RESULT)
        return program_from_json(data) if data else None

    def write(self, key: str, part: str, data: Mapping[str, Any]) -> None:
        name, content = _file_name(key, part), json.dumps({"format": FORMAT, **data}).encode()
        with self._writing:  # Two students may have the same program.
            if not self._names:
                os.makedirs(self._folder, exist_ok=True)
            with open(self._path(name), "wb") as file:
                file.write(content)
            self._names.add(name)

    def read(self, key: str, part: str) -> dict[str, Any] | None:
        """What a crash left half written counts as absent."""
        if (name := _file_name(key, part)) not in self._names:
            return None
        try:
            with open(self._path(name), "rb", buffering=0) as file:
                data: dict[str, Any] = json.loads(file.read())
        except (FileNotFoundError, ValueError):
            return None
        return data

    def keep_only(self, keys: Collection[str]) -> None:
        for name in [name for name in self._names if name.partition(".")[0] not in keys]:
            Path(self._path(name)).unlink(missing_ok=True)
            self._names.remove(name)

    def _path(self, name: str) -> str:
        return f"{self._folder}{os.sep}{name}"


def _file_name(key: str, part: str) -> str:
    return f"{key}.{part}.json"
