"""Finding the library functions that round in a way of their own, as OpenCV's `resize` does."""

import contextlib
import functools
import importlib
from collections.abc import Callable, Iterable
from typing import Any

_MOST_OFF = 1.5  # Further from the float result, a function does something other than round.


class LibraryRounding:
    """Calls each function that maps whole numbers to whole numbers a second time, with floats.

    With a `shift`, the float result is rounded after adding it, and takes the other's place.
    """

    def __init__(self, module_names: Iterable[str]) -> None:
        self.is_watching = False
        self.shift: float | None = None
        self.found: set[str] = set()
        for module_name in module_names:
            with contextlib.suppress(Exception):
                module = importlib.import_module(module_name)
                for name, value in list(vars(module).items()):
                    if callable(value) and not isinstance(value, type) and name[0] != "_":
                        setattr(module, name, self._watched(f"{module_name}.{name}", value))

    def _watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            if not (self.is_watching and arguments and _is_whole_array(arguments[0])):
                return result
            with contextlib.suppress(Exception):  # It takes no floats, so it has none to round.
                exact = function(arguments[0].astype("float32"), *arguments[1:], **options)
                error = abs(exact - result)
                is_rounded = (error > 1e-3) & (error < _MOST_OFF) & (exact % 1 != 0)
                if _is_whole_array(result) and is_rounded.any():
                    self.found.add(name)
                    if self.shift is not None:
                        result[is_rounded] = ((exact + 0.5 + self.shift) // 1)[is_rounded].clip(
                            result.min(initial=0), None
                        )
            return result

        return watched


def _is_whole_array(value: Any) -> bool:
    return getattr(value, "ndim", 0) > 0 and value.dtype.kind in "iu"
