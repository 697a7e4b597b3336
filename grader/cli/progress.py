"""Progress on stderr."""

import sys

QUARTERS = 4


class ProgressLine:
    """A `Progress` that redraws a terminal's line, and is brief in a log."""

    def __init__(self) -> None:
        self._shown: tuple[str, int] | None = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        live = sys.stderr.isatty()
        step = (stage, done * (100 if live else QUARTERS) // max(total, 1))
        if step != self._shown:
            self._shown = step
            line = f"{stage}: {done}/{total}"
            end = "\r" if live and done < total else "\n"
            print(f"{line}\x1b[K" if live else line, end=end, file=sys.stderr, flush=True)
