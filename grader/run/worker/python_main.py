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
LONGEST_PATH = 4096
Module = type(sys)
# Common kinds with no finalizer. Looking one up would copy pages.
PLAIN_TYPES = {list, tuple, dict, set, Module, *map(type, (len, lambda: 0, iter([])))}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import TextIO


class Script:
    """A program made ready once, in its launcher, for each case to run."""

    def __init__(self, command: list[bytes], bytecode: bytes) -> None:
        sys.argv = [os.fsdecode(word) for word in command]
        sys.orig_argv = [sys.executable, *sys.argv]
        path = f"{os.getcwd()}/{sys.argv[0]}"
        self._code = marshal.loads(bytecode)
        if isinstance(self._code, bytes):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # Nobody reads its warnings here.
            self._code = _compiled(self._code, path)
        self._first_streams = sys.stdout, sys.stderr
        self._folder = os.path.dirname(path)
        # `random` reseeds itself after a fork, but numpy does not.
        self._numpy_random = sys.modules.get("numpy.random")
        self._preloaded = len(sys.modules)
        self._loader = _frozen_importlib_external.SourceFileLoader("__main__", path)

    def take_over_main(self) -> None:
        """The last step before any fork. Older objects are frozen: no case collects them."""
        gc.freeze()
        sys.modules["__main__"] = Module("__main__")
        vars(sys.modules["__main__"]).update(
            __loader__=self._loader,
            __annotations__={},
            __builtins__=builtins,
            __file__=self._loader.path,
            __cached__=None,
        )

    def run(self) -> int:
        sys.path.insert(0, self._folder)  # Never in the launcher, which must not import from it.
        if self._numpy_random:
            self._numpy_random.seed()
        try:
            exec(self._code, sys.modules["__main__"].__dict__)
            code = 0
        except BaseException as error:
            uncaught = [error]
        else:
            uncaught = []
        if uncaught:  # Outside the handler, so that the hook sees no exception in progress.
            code = _exit_code(uncaught.pop())
        return self._finalize(code)

    def _finalize(self, code: int) -> int:
        """The visible part of the interpreter's shutdown. The whole takes longer than a case."""
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["_shutdown"]()
        atexit._run_exitfuncs()
        if not flush(sys.stdout, sys.stderr):
            code = FLUSH_FAILED
        if "ctypes" in sys.modules:
            libc.fflush(None)
        if _made_finalizers():
            self._drop_modules()
        flush(*self._first_streams)  # The program may have put others in their place.
        return code

    def _drop_modules(self) -> None:
        """Runs the program's finalizers, and flushes the files that it left open."""
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
        gc.collect()  # Orders objects so that a file is finalized before the buffer beneath it.
        while len(sys.modules) > self._preloaded:
            sys.modules.popitem()
        sys.modules.pop("__main__", None)
        gc.collect()
        # A library's cache or a signal handler may keep a module's variables alive.
        for variables in [thing for thing in gc.get_objects() if type(thing) is dict]:
            if "__builtins__" in variables:
                while variables:  # The newest first, which may need the older ones.
                    variables.popitem()
        gc.collect()


def _made_finalizers() -> bool:
    kinds = set(map(type, gc.get_objects())) - PLAIN_TYPES
    if not kinds:
        return False
    # A weak reference may have a callback.
    return "weakref" in sys.modules or any(hasattr(kind, "__del__") for kind in kinds)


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


def flush(*streams: "TextIO | None") -> bool:
    flushed = True
    for stream in streams:
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:
            flushed = False
    return flushed


def print_bytecode() -> int:
    """Compile the file that is named on stdin. Gives an exit code."""
    path = f"{os.getcwd()}/{os.fsdecode(os.read(0, LONGEST_PATH))}"
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = _compiled(source, path)
        # Marshal would reorder a set's elements, which a program can print: send the source.
        packed = marshal.dumps(source if _has_set_constant(code) else code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
    else:
        sys.stdout.buffer.write(packed)
        return 0 if flush(sys.stdout, sys.stderr) else 1
    flush(sys.stderr)
    return 1


def _compiled(source: bytes, path: str) -> "CodeType":
    return compile(source, path, "exec", dont_inherit=True)


def _has_set_constant(code: "CodeType") -> bool:
    return any(
        _has_set_constant(constant) if type(constant) is type(code) else type(constant) is frozenset
        for constant in code.co_consts
    )
