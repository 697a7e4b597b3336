"""A batch of jobs in the form that a warm worker takes."""

import marshal
import os
from collections.abc import Sequence
from typing import Any

from grader.run.backend.job import Job, Script
from grader.run.limits import Limits
from grader.run.worker import wire

NO_SCRIPT = Script(b"", [], [])


class Batch:
    """`content` is for the request file, and holds each piece once. Tasks point into it."""

    def __init__(self) -> None:
        self.content = bytearray()
        self._spans: dict[bytes, wire.Span] = {}
        self._last: tuple[object, wire.Task] | None = None

    def task(self, job: Job, script: Script | None) -> "wire.Task":
        # Most cases differ only in their input, and share the rest of their task.
        shared = job._replace(stdin=b"")
        if self._last is None or self._last[0] != shared:
            self._last = shared, self._task(job, script)
        stdin = os.fsencode(job.command[-1]) if job.compiles_python else job.stdin
        return {**self._last[1], "stdin": self._add(stdin)}

    def _task(self, job: Job, script: Script | None) -> "wire.Task":
        files = {name: self._add(content) for name, content in job.files.items()}
        if job.builds:
            files.pop(wire.OUTPUT_FOLDER, None)  # A file of the program's may have that name.
            files[f"{wire.OUTPUT_FOLDER}/"] = (0, 0)
        return {
            "launch": self._launch(job, script),
            "limits": _values(job.limits, job.reserves_memory),
            "stdin": (0, 0),
            "files": files,
            "builds": job.builds,
            "written": list(job.written),
            "feed": job.feed.value,
            "feed_ends": 0,
            "is_paced": job.is_paced,
        }

    def _launch(self, job: Job, script: Script | None) -> "wire.Launch":
        words: Sequence[str]
        if job.compiles_python:
            kind, words, script = wire.COMPILE, [], NO_SCRIPT
        elif job.runs_script and script is not None:
            kind, words = wire.SCRIPT, job.command[1:]  # After the interpreter.
        else:
            kind, words, script = wire.EXECUTE, job.command, NO_SCRIPT
        command = b"".join(os.fsencode(word) + b"\0" for word in words)
        limits = job.limits
        fixed: tuple[Any, ...] = (
            kind,
            command,
            *script,
            limits.cpu_seconds,
            limits.memory_bytes,
            limits.disk_bytes,
        )
        fixed += (job.reserves_memory,)
        return {
            "identity": hash(marshal.dumps(fixed, 0)),
            "kind": kind,
            "command": self._add(command),
            "bytecode": self._add(script.bytecode),
            "libraries": script.libraries,
            "shadowed": script.shadowed,
        }

    def _add(self, piece: bytes) -> wire.Span:
        if piece not in self._spans:
            self._spans[piece] = len(self.content), len(piece)
            self.content += piece
        return self._spans[piece]


def _values(limits: Limits, reserves_memory: bool) -> "wire.Limits":
    return {
        "cpu_seconds": limits.cpu_seconds,
        "wall_seconds": limits.wall_seconds,
        "backstop_seconds": limits.backstop_seconds,
        "memory_bytes": limits.memory_bytes,
        "output_bytes": limits.output_bytes,
        "disk_bytes": limits.disk_bytes,
        "processes": limits.processes,
        "reserves_memory": reserves_memory,
    }
