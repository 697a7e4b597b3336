"""Does in a forked interpreter what `python3 FILE` does, from `sys.argv` to the last flush."""

import _frozen_importlib_external
import atexit
import builtins
import gc
import marshal
import os
import sys

from grader.run.worker import wire
from grader.run.worker.kernel import libc

FLUSH_FAILED = 120
Module = type(sys)


def run(arguments: list[str], bytecode: bytes) -> int:
    if bytecode == wire.COMPILE:
        return _print_bytecode(f"{os.getcwd()}/{arguments[-1]}")
    path = f"{os.getcwd()}/{arguments[0]}"
    preloaded = len(sys.modules)
    sys.argv = arguments
    sys.orig_argv = [sys.executable, *arguments]
    sys.path.insert(0, path.rpartition("/")[0])
    if legacy_generator := sys.modules.get("numpy.random"):
        legacy_generator.seed()  # `random` reseeds itself after a fork.
    code = _execute(path, bytecode)
    return _finalize(code, preloaded)


def hide_frames(count: int) -> None:
    """Give programs their full depth of recursion, above the worker's own frames."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + count)

    def getrecursionlimit() -> int:
        return get_limit() - count

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(limit + count if 0 < limit < 2**31 - count else limit)

    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def _execute(path: str, bytecode: bytes) -> int:
    main = sys.modules["__main__"] = Module("__main__")
    vars(main).update(
        __loader__=_frozen_importlib_external.SourceFileLoader("__main__", path),
        __annotations__={},
        __builtins__=builtins,
        __file__=path,
        __cached__=None,
    )
    try:
        exec(marshal.loads(bytecode), vars(main))
    except SystemExit as request:
        return _exit_code(request)
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        uncaught = error.with_traceback(frames)
    else:
        return 0
    try:
        sys.excepthook(type(uncaught), uncaught, frames)
    except SystemExit as request:
        return _exit_code(request)
    return 1


def _exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def _finalize(code: int, preloaded: int) -> int:
    """The visible part of the interpreter's shutdown. The whole takes longer than a case."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    if not _flush():
        code = FLUSH_FAILED
    # Dropping the program's modules runs its finalizers, and flushes the files it left open.
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    gc.collect()  # Orders objects so that a file is finalized before the buffer beneath it.
    sys.modules.pop("__main__", None)
    uses_c_streams = "ctypes" in sys.modules
    while len(sys.modules) >= preloaded:
        sys.modules.popitem()
    gc.collect()
    _flush()
    if uses_c_streams:
        libc.fflush(None)
    return code


def _flush() -> bool:
    flushed = True
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:
            flushed = False
    return flushed


def _print_bytecode(path: str) -> int:
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        # Unlike `compile`, the interpreter refuses an undeclared encoding in comments too.
        if not source.isascii() and b"coding" not in b"".join(source.splitlines()[:2]):
            source.decode()
    except UnicodeDecodeError:
        print("SyntaxError: the file is not in UTF-8. Save it as UTF-8.", file=sys.stderr)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
    else:
        sys.stdout.buffer.write(marshal.dumps(code))
        return 0 if _flush() else 1
    _flush()
    return 1
