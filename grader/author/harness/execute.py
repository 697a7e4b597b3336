"""Running compiled code on one input, in this process, under a counted budget of steps."""

import builtins
import decimal
import functools
import io
import itertools
import operator
import re
import signal
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any, NamedTuple, NoReturn

from grader.run.sections import join_sections, split_sections

WRITTEN = ">"  # Before the name of a file that the program writes.
RECURSION_LIMIT = 1000
# Steps do not see inside one operation, such as the product of two enormous integers. A timer
# stops those, far later than any program that keeps to its steps could take.
BACKSTOP_SECONDS = 2.0
BACKSTOP_SECONDS_PER_STEP = 2e-5


class OutOfSteps(BaseException):
    """Not an `Exception`, so that the program's own handlers let it through."""


class Run(NamedTuple):
    output: str | None  # None if the program crashed or ran out of steps.
    steps: int


def install_backstop() -> None:
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, _stop)


def execute(
    code: CodeType,
    text: str,
    budget: int,
    hooks: Mapping[str, object],
    seconds: float = BACKSTOP_SECONDS,
) -> Run:
    allowance = itertools.repeat(True, budget)
    steps = itertools.chain(allowance, iter(_stop, None))
    namespace = {
        "__name__": "__main__",
        "__file__": code.co_filename,
        "_step": steps.__next__,
        "_steps": functools.partial(itertools.compress, selectors=steps),
        "input": _input,
        "open": _open,
        "sum": plain_sum,
        **hooks,
    }
    _set_backstop(seconds + budget * BACKSTOP_SECONDS_PER_STEP)
    output = (_output_with_files if "==> " in text else _output_of)(code, namespace, text)
    _set_backstop(0)
    return Run(output, budget - operator.length_hint(allowance))


def plain_sum(items: Iterable[Any], /, start: Any = 0) -> Any:
    """`sum`, without the compensation of floats that only newer Pythons have."""
    return functools.reduce(operator.add, items, start)


class _Stream(io.StringIO):
    """Standard input or output. It is several times as quick to make as a real one."""

    encoding = "utf-8"

    def reconfigure(self, **_: object) -> None:
        pass


class _Stdin(_Stream):
    @functools.cached_property
    def buffer(self) -> Any:
        return io.BytesIO(self.read().encode())


class _Stdout(_Stream):
    @property
    def buffer(self) -> Any:
        return SimpleNamespace(write=lambda data: self.write(data.decode()), flush=self.flush)


def _output_with_files(code: CodeType, namespace: dict[str, object], text: str) -> str | None:
    """The text's sections are files to lay out, or to read afterwards."""
    stdin, files = split_sections(text.encode(), re.findall(r"(?m)^==> (.+) <==$", text))
    written = [Path(name.removeprefix(WRITTEN)) for name in files if name.startswith(WRITTEN)]
    for path in written:
        path.unlink(missing_ok=True)
    for name, content in files.items():
        if not name.startswith(WRITTEN):
            Path(name).write_bytes(content)
    output = _output_of(code, namespace, stdin.decode())
    namespace.clear()  # This closes the files that it left open.
    contents = {path.name: path.read_bytes() if path.exists() else None for path in written}
    return None if output is None else _tidy(join_sections(output.encode(), contents).decode())


def _output_of(code: CodeType, namespace: dict[str, object], text: str) -> str | None:
    streams, stdout = (sys.stdin, sys.stdout, sys.stderr), _Stdout()
    sys.stdin, sys.stdout, sys.stderr = _Stdin(text), stdout, io.StringIO()
    decimal.setcontext(decimal.DefaultContext.copy())
    try:
        try:
            exec(code, namespace)
        except SystemExit as leaving:
            if leaving.code:
                return None
        return _tidy(stdout.getvalue())
    except (Exception, OutOfSteps):
        return None
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(RECURSION_LIMIT)


def _tidy(output: str) -> str:
    output = output.replace("\r", "")
    if " \n" in output:
        output = "\n".join([line.rstrip(" ") for line in output.split("\n")])
    return output.rstrip(" \t\n\v\f")


def _set_backstop(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _stop(*_: object) -> NoReturn:
    raise OutOfSteps


def _input(prompt: object = "") -> str:
    if prompt:
        sys.stdout.write(str(prompt))
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError


def _open(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
    if file in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return builtins.open(file, mode, *arguments, **options)
