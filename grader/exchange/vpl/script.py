"""Building `vpl_evaluate.sh`: a few lines of shell, then the grader and the exercise as text."""

import base64
import marshal
import shlex
import sys
import zlib
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

from grader.hook import loader
from grader.judge.exercise import Exercise
from grader.judge.stored import exercise_to_json
from grader.run.worker.wire import MARSHAL_VERSION

FORMAT = 1
_PACKAGE = Path(__file__).parents[2]
# The layers that need only the standard library.
_EMBEDDED = (
    "__init__.py errors.py files.py languages cases run submission judge report hook".split()
)
_SHELL = """\
#!/bin/bash
# An evaluate hook for Moodle VPL, written by `grader vpl` (format {format}). Do not edit it.
# It holds the test cases: keep it from students.
command -p rm -rf vpl_execution vpl_wexecution vpl_webexecution
loader={loader}
for python in python3 python3.14 python3.13 python3.12 python3.11 python3.10; do
    # -I keeps the submitted files off the import path; exec leaves no shell to tamper with.
    if "$python" -I -S -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        exec "$python" -I -S -X utf8 -c "$loader" "$0"
    fi
done
message='Not graded: the jail needs Python 3.10 or later (python3). Tell the instructor.'
echo "$message"
: > vpl_environment.sh
printf '#!/bin/sh\\necho "Comment :=>>%s"\\n' "$message" > vpl_execution
command -p chmod 700 vpl_execution
exit 0
"""


def hook_script(exercise: Exercise, *, is_compact: bool = False) -> bytes:
    """An exercise without cases gives a hook that needs the activity's `vpl_evaluate.cases`.

    A compact one has no bytecode: it is a quarter of the size, and slower to start.
    """
    sources = _sources()
    shell = _SHELL.format(format=FORMAT, loader=shlex.quote(sources.pop("grader/hook/loader.py")))
    compiled = () if is_compact else sources
    bytecode = {path: marshal.dumps(_renamed(_code_of(path), f"<{path}>")) for path in compiled}
    bundle = {
        "sources": sources,
        "bytecode": {sys.implementation.cache_tag: bytecode},
        "exercise": exercise_to_json(exercise),
    }
    packed = base64.encodebytes(zlib.compress(marshal.dumps(bundle, MARSHAL_VERSION)))
    return shell.encode() + loader.BEGIN + packed.rstrip() + loader.END


def is_hook(script: bytes) -> bool:
    """Whether `hook_script` wrote it, in this release or another."""
    return loader.BEGIN in script


def _code_of(path: str) -> CodeType:
    """A module's code, from Python's own cache if that is current."""
    code = SourceFileLoader(path, str(_PACKAGE.parent / path)).get_code(path)
    assert code is not None
    return code


def _renamed(code: CodeType, file_name: str) -> CodeType:
    """The code without the path at which the instructor has installed it."""
    parts = [_renamed(one, file_name) if type(one) is CodeType else one for one in code.co_consts]
    return code.replace(co_filename=file_name, co_consts=tuple(parts))


def _sources() -> dict[str, str]:
    parts = [_PACKAGE / name for name in _EMBEDDED]
    paths = [path for part in parts for path in (part.rglob("*.py") if part.is_dir() else [part])]
    return {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(paths)
    }
