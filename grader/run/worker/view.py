"""Which of the machine's files a program may read."""

import os
import site
import sys

DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def python_paths() -> list[str]:
    """This interpreter and its libraries. Not `sys.path`, which may name the course itself."""
    paths = [os.path.dirname(os.__file__), *site.getsitepackages(), sys.executable]
    for prefix in (sys.prefix, sys.base_prefix):
        paths += [f"{prefix}/{part}" for part in ("bin", "lib", "lib64", "pyvenv.cfg")]
    if site.ENABLE_USER_SITE:
        paths.append(site.getusersitepackages())
    return paths


class View:
    """Of the readable and hidden paths that hold a file, the deepest decides."""

    def __init__(self, readable: list[str], hidden: list[str]) -> None:
        real = {path: os.path.realpath(path) for path in readable if os.path.exists(path)}
        self.links = {path: target for path, target in real.items() if path != target}
        marks = {os.path.realpath(path): False for path in hidden if os.path.exists(path)}
        marks |= dict.fromkeys(real.values(), True)
        # Each place where the answer changes, parents first, and whether it becomes readable.
        self.changes: list[tuple[str, bool]] = []
        for path in sorted(marks):
            if marks[path] != self._is_readable(path):
                self.changes.append((path, marks[path]))

    def _is_readable(self, path: str) -> bool:
        answers = (shown for place, shown in reversed(self.changes) if is_within(path, place))
        return next(answers, False)
