"""Starts the grader from the text at the end of the hook's script.

This module's source is the argument of `python3 -c`. The rest is imported from memory, so none of
it lies on a disk that the student's program can write to.
"""

import binascii
import marshal
import os
import sys
import time
import zlib
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

# Built from parts, or the script's copy of this source would hold the markers too.
BEGIN, END = (f"\n# {word} OF THE GRADER\n".encode() for word in ("START", "END"))


class MemoryImporter:
    """Finds and loads modules, given their sources, and perhaps bytecode, by relative path."""

    def __init__(self, sources: dict[str, str], bytecode: dict[str, bytes]) -> None:
        self._sources = sources
        self._bytecode = bytecode

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = self._path(name)
        if path is None:
            return None
        is_package = path.endswith("/__init__.py")
        spec = ModuleSpec(name, self, origin=f"/vpl_evaluate.sh/{path}", is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_source(self, name: str) -> str:
        return self._sources[self._path(name) or name]

    def get_code(self, name: str) -> CodeType:
        path = self._path(name) or name
        if path not in self._bytecode:
            return compile(self._sources[path], f"<{path}>", "exec", dont_inherit=True)
        code: CodeType = marshal.loads(self._bytecode[path])
        return code

    def _path(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        paths = (f"{stem}.py", f"{stem}/__init__.py")
        return next((path for path in paths if path in self._sources), None)


def start(script_path: str) -> None:
    started = time.monotonic()
    with open(script_path, "rb") as script:
        packed, _, own_hook = script.read().partition(BEGIN)[2].partition(END)
    if own_hook.strip():  # Under "Based on", VPL puts the base's script before the activity's own.
        with open(script_path, "wb") as rewritten:
            rewritten.write(own_hook.lstrip())
        os.execv("/bin/bash", ["bash", script_path])
    try:
        bundle = marshal.loads(zlib.decompress(binascii.a2b_base64(packed)))
    except (ValueError, zlib.error):
        sys.exit("vpl_evaluate.sh is damaged. The instructor must upload it again, whole.")
    # Compiling is a third of the hook's time, but only the Python that exported it can skip that.
    bytecode = bundle["bytecode"].get(sys.implementation.cache_tag, {})
    sys.meta_path.insert(0, MemoryImporter(bundle["sources"], bytecode))

    from grader.hook.main import main

    main(bundle["exercise"], started)
    os._exit(0)  # Nothing is left to do, and a student is waiting.


if __name__ == "__main__":
    start(sys.argv[1])
