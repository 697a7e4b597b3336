"""Which installed libraries to load before forking a Python program's cases."""

import re
import sys
from collections.abc import Iterator

from grader.languages.imports import imported_modules
from grader.languages.known import PYTHON
from grader.run.program import Program

# A student chooses from these lists, so they hold only modules that are harmless to import.
HEAVY = frozenset(
    "cv2 matplotlib networkx numpy pandas PIL scipy seaborn skimage sklearn sympy".split()
)
STANDARD = frozenset(
    """argparse array ast base64 bisect calendar cmath collections concurrent contextlib copy csv
    ctypes dataclasses datetime decimal difflib enum fileinput fractions functools gc graphlib
    hashlib heapq inspect itertools json locale logging math multiprocessing numbers operator
    pathlib pickle pprint queue random re shutil signal statistics string struct subprocess tempfile
    textwrap threading traceback types typing unicodedata warnings __future__""".split()
)
USES_MULTIPROCESSING = {"concurrent", "joblib", "sklearn", "multiprocessing"}
NOT_LIBRARIES = re.compile(r"\.(?:_|test|conftest|setup|f2py|distutils)")
MOST_LIBRARIES = 64


def imported_names(source: bytes) -> Iterator[str]:
    """Modules that the source may import. For `from a import b`, both `a` and `a.b`."""
    return imported_modules(source.decode(errors="replace"), PYTHON)


def libraries_for(program: Program) -> frozenset[str]:
    sources = {name: source for name, source in program.files.items() if name.endswith(".py")}
    names = set(imported_names(program.source))
    while reached := [name for name in sources if name[:-3].replace("/", ".") in names]:
        names.update(*(imported_names(sources.pop(name)) for name in reached))
    chosen = set(map(_module_part, filter(_is_library, names)))
    if not USES_MULTIPROCESSING.isdisjoint(map(_top, names)):
        chosen.add("multiprocessing")
    return frozenset(sorted(chosen)[:MOST_LIBRARIES])


def in_stages(libraries: frozenset[str]) -> list[list[str]]:
    """Large packages, then their parts, then all: other programs may share the first stages."""
    # Multiprocessing is adapted before the rest.
    heavy = {name for name in libraries if _top(name) in HEAVY or name == "multiprocessing"}
    packages = frozenset(map(_top, heavy))
    stages = dict.fromkeys([packages, packages | heavy, packages | libraries])
    return [sorted(stage) for stage in stages if stage]


def shadowed_by(program: Program) -> list[str]:
    """The libraries whose names the program's own modules have."""
    own_modules = {_top(name.removesuffix(".py"), "/") for name in program.files}
    own_modules |= {name.rpartition("/")[2].removesuffix(".py") for name in program.files}
    return sorted(name for name in own_modules if name in sys.stdlib_module_names or name in HEAVY)


def _top(name: str, separator: str = ".") -> str:
    return name.partition(separator)[0]


def _is_library(name: str) -> bool:
    return _top(name) in HEAVY | STANDARD and not NOT_LIBRARIES.search(name)


def _module_part(name: str) -> str:
    """Deeper names are mostly functions, and each different set of names costs a process."""
    has_slow_parts = _top(name) in HEAVY - {"numpy", "cv2"} or name.startswith("concurrent.")
    return ".".join(name.split(".")[:2]) if has_slow_parts else _top(name)
