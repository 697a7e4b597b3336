"""Makes the calls that stand on standard input, and prints the value of each.

A case is Python code, one statement a line; a line that starts with a space goes on with the one
before. As in IPython, a statement that ends in `;` shows nothing. What a call prints counts only if
its line ends in `# prints`. Sets and dictionaries are shown in order, and arrays as lists.

This file is sent to the course's interpreter, and to stock VPL. It starts with every case, so it
imports next to nothing.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType
    from typing import Any

PRINTS = "# prints"
AGAIN = "# again\n"  # Between a case's code and its repetition.
RAISES = "raises "
ARRAY = "np.array("
_NUMPY = "numpy"  # Named in an import, it would be loaded ahead of every program.
PLAIN_DIGITS = 8
_ITERATORS = ("range", "dict_keys", "dict_values", "dict_items")


class Sink:
    """Takes what is printed and does not count."""

    def write(self, text: str) -> int:
        return len(text)

    def flush(self) -> None:
        pass


def show(value: "Any", *, plain: bool = False) -> str:
    """The value as Python code. If `plain`, nearly equal numbers read the same, too."""
    kind = type(value)
    if kind in (int, str, bool) or value is None:
        return repr(value)
    if isinstance(value, float):
        return _number(float(value), plain)
    if hasattr(value, "tolist") and not isinstance(value, type):
        return show(value.tolist(), plain=plain)
    if isinstance(value, dict):
        pairs = (
            f"{show(key, plain=plain)}: {show(value[key], plain=plain)}" for key in _ordered(value)
        )
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, set | frozenset):
        return "{" + _items(_ordered(value), plain) + "}" if value else "set()"
    if isinstance(value, tuple):
        return f"({_items(value, plain)}{',' * (len(value) == 1)})"
    if isinstance(value, list) or kind.__name__ == "deque":
        return f"[{_items(value, plain)}]"
    if hasattr(value, "__next__") or kind.__name__ in _ITERATORS:
        return f"[{_items(value, plain)}]" if plain else f"iter([{_items(value, plain)}])"
    if kind.__name__ in ("Fraction", "Decimal"):
        return repr(int(value)) if value == int(value) else _number(float(value), plain)
    if "__repr__" in dir(kind) and kind.__repr__ is not object.__repr__:  # type: ignore[comparison-overlap]
        return repr(value).replace("\n", " ").partition(" at 0x")[0]
    return f"<{kind.__name__}>"


def _number(value: float, plain: bool) -> str:
    if plain and abs(value) < 1e15:
        fixed = float(f"{value:.{PLAIN_DIGITS + 1}f}")
        value = float(f"{fixed:.{PLAIN_DIGITS}g}") if value % 1 else value
        return repr(int(value) if value.is_integer() else value)
    return repr(value)


def _items(values: "Iterable[Any]", plain: bool) -> str:
    return ", ".join([show(value, plain=plain) for value in values])


def _ordered(values: "Iterable[Any]") -> "list[Any]":
    by_text = sorted(values, key=show)
    try:
        return sorted(by_text)
    except TypeError:
        return by_text


def load(code: "CodeType") -> "dict[str, Any]":
    """Run a student's file as a module, with no input to read and nowhere to print."""
    name = code.co_filename.rpartition(".")[0]
    module = type(sys)(name)
    sys.modules.setdefault(name, module)
    module.__file__ = code.co_filename
    streams = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = sys.modules["io"].StringIO(), Sink()
    try:
        exec(code, vars(module))
    finally:
        sys.stdin, sys.stdout = streams
    return vars(module)


def answer(
    calls: str, names: "dict[str, Any]", raises: "tuple[str, ...]" = (), *, plain: bool = False
) -> None:
    """Make the calls. An exception of a kind in `raises` is an answer, and any other a crash."""
    scope, out = dict(names), sys.stdout
    if ARRAY in calls:
        scope["np"] = __import__(_NUMPY)
    getattr(sys, "set_int_max_str_digits", int)(0)
    for statement in filter(str.strip, calls.replace("\n ", " ").split("\n")):
        if statement.startswith("#"):
            continue
        # The rest is kept apart, so that a student can be told that they print and do not return.
        sys.stdout = out if statement.endswith(PRINTS) else Sink() if plain else sys.stderr
        try:
            shown = _value_of(statement.removesuffix(PRINTS).strip(), scope, plain)
        except Exception as error:
            kinds = [kind.__name__ for kind in type(error).__mro__ if kind.__name__ in raises]
            if not kinds:
                raise
            shown = RAISES + kinds[0]
        finally:
            sys.stdout = out
        if shown:
            out.write(shown + "\n")
        if shown.startswith(RAISES) and _is_assignment(statement):
            return  # There is no object to go on with.


def _is_assignment(statement: str) -> bool:
    return " = " in statement and statement.partition(" = ")[0].isidentifier()


def _value_of(statement: str, scope: "dict[str, Any]", plain: bool) -> str:
    if statement.endswith(";") or _is_assignment(statement):
        exec(statement, scope)
        return ""
    return show(eval(statement, scope), plain=plain)


def drive(driver: str, module_name: str, names: "dict[str, Any]") -> None:
    """Run a driver, which finds these names in the module that it imports."""
    module = sys.modules[module_name] = type(sys)(module_name)
    vars(module).update(names, __name__=module_name)
    with open(driver, "rb") as file:
        exec(compile(file.read(), driver, "exec"), {"__name__": "__main__", "__file__": driver})


def main(code: "CodeType", raises: "tuple[str, ...]", *, plain: bool = False) -> None:
    calls, errors = sys.stdin.read(), sys.stderr
    if plain:  # Stock VPL takes a warning for a part of the answer.
        sys.stderr = Sink()
    try:
        answer(calls, load(code), raises, plain=plain)
    except Exception as error:
        sys.stderr, frames = errors, error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename in (__file__, "<string>"):
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
