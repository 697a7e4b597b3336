"""Does in a forked interpreter what `python3 FILE` does, from `sys.argv` to the last flush."""

import _frozen_importlib_external
import atexit
import builtins
import gc
import marshal
import os
import sys

from grader.run.worker.kernel import libc

FLUSH_FAILED = 120
Module = type(sys)
# None of these has a finalizer.
PLAIN_TYPES = frozenset(
    [list, tuple, dict, set, map, Module, type(lambda: 0), type(len), type(iter([]))]
)


class Script:
    """A program made ready once, in a server of its own, for each child to run."""

    def __init__(self, entry: str, bytecode: bytes) -> None:
        path = f"{os.getcwd()}/{entry}"
        self._code = marshal.loads(bytecode)
        self._search_path = [os.path.dirname(path), *sys.path]
        sys.argv = [entry]
        sys.orig_argv = [sys.executable, entry]
        self._globals: dict[str, object] = dict(
            vars(Module("__main__")),
            __loader__=_frozen_importlib_external.SourceFileLoader("__main__", path),
            __annotations__={},
            __builtins__=builtins,
            __file__=path,
            __cached__=None,
        )
        self._preloaded = len(sys.modules)
        # `random` reseeds itself after a fork, but numpy does not.
        self._numpy_random = sys.modules.get("numpy.random")

    def run(self, arguments: list[bytes]) -> int:
        sys.path = self._search_path  # Never in the server, which must not import these files.
        if arguments:
            sys.argv += map(os.fsdecode, arguments)
        if self._numpy_random:
            self._numpy_random.seed()
        main = sys.modules["__main__"] = Module("__main__")
        main.__dict__.update(self._globals)
        try:
            exec(self._code, main.__dict__)
            code = 0
        except BaseException as error:
            uncaught = [error]
        else:
            uncaught = []
        if uncaught:  # Outside the handler, so that the hook sees no exception in progress.
            code = _exit_code(uncaught.pop())
        del main
        return self._finalize(code)

    def _finalize(self, code: int) -> int:
        """The visible part of the interpreter's shutdown. The whole takes longer than a case."""
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["_shutdown"]()
        atexit._run_exitfuncs()
        if not _flush():
            code = FLUSH_FAILED
        if "ctypes" in sys.modules:
            libc.fflush(None)
        if not PLAIN_TYPES.issuperset(map(type, gc.get_objects())):  # What the program made.
            self._drop_modules()
        return code

    def _drop_modules(self) -> None:
        """Runs the program's finalizers, and flushes the files that it left open."""
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
        gc.collect()  # Orders objects so that a file is finalized before the buffer beneath it.
        while len(sys.modules) > self._preloaded:
            sys.modules.popitem()
        sys.modules.pop("__main__", None)
        gc.collect()
        _flush()


def hide_frames(count: int) -> None:
    """Give programs their full depth of recursion, above the worker's own frames."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + count)

    def getrecursionlimit() -> int:
        return get_limit() - count

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(limit + count if 0 < limit < 2**31 - count else limit)

    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def _exit_code(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        frames = error.__traceback__ and error.__traceback__.tb_next
        try:
            sys.excepthook(type(error), error.with_traceback(frames), frames)
        except SystemExit as request:
            return _exit_code(request)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def _flush() -> bool:
    flushed = True
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:
            flushed = False
    return flushed


def print_bytecode(arguments: list[bytes]) -> int:
    path = f"{os.getcwd()}/{os.fsdecode(arguments[-1])}"
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
    else:
        sys.stdout.buffer.write(marshal.dumps(code))
        return 0 if _flush() else 1
    _flush()
    return 1
