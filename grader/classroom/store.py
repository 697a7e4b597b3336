"""Results on disk, by a digest of all that they depend on.

This is what lets a run resume, regrade only what changed, and use the same memory for any class.
"""

import json
import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import grader
from grader.files import replace_file
from grader.judge.exercise import Exercise
from grader.judge.result import Result
from grader.judge.stored import exercise_to_json, files_from_json, files_to_json
from grader.report.json import result_from_json, result_to_json
from grader.run.program import Program

FORMAT = 1
STORE_FOLDER = ".grader"
_JUDGING_PACKAGES = ("cases", "judge", "run")


def key_of(*facts: object) -> str:
    return sha256(json.dumps([FORMAT, *facts]).encode()).hexdigest()[:32]


def exercise_digest(exercise: Exercise) -> str:
    """Of all that bears on a result. The weight bears only on the total."""
    return key_of(exercise_to_json(replace(exercise, rules=replace(exercise.rules, weight=1.0))))


def program_to_json(program: Program) -> dict[str, Any]:
    return {"entry": program.entry, "files": files_to_json(program.files)}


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
        self._folder = out / STORE_FOLDER / "results"

    def save(self, key: str, result: Result, program: Program) -> None:
        self.write(
            key, "result", result_to_json(result, fingerprints=True) | program_to_json(program)
        )

    def has(self, key: str) -> bool:
        return self._path(key, "result").exists()

    def result(self, key: str) -> Result | None:
        data = self.read(key, "result")
        return result_from_json(data) if data else None

    def program(self, key: str) -> Program | None:
        data = self.read(key, "result")
        return Program(data["entry"], files_from_json(data["files"])) if data else None

    def write(self, key: str, part: str, data: Mapping[str, Any]) -> None:
        content = json.dumps({"format": FORMAT, **data}).encode()
        replace_file(self._path(key, part), content)

    def read(self, key: str, part: str) -> dict[str, Any] | None:
        """What a crash of the machine left half written counts as absent."""
        try:
            data: dict[str, Any] = json.loads(self._path(key, part).read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        return data

    def keep_only(self, keys: Collection[str]) -> None:
        for name in os.listdir(self._folder) if self._folder.is_dir() else ():
            if name.partition(".")[0] not in keys:
                (self._folder / name).unlink(missing_ok=True)

    def _path(self, key: str, part: str) -> Path:
        return self._folder / f"{key}.{part}.json"
