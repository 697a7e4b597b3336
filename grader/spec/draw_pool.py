"""Run in a fresh interpreter, with a strategy's file and a JSON file to write as arguments."""

import json
import runpy
import sys
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, seed, settings

POOL_SIZE = 1000


def draw_pool(script: str) -> list[str]:
    pool = []

    @seed(0)
    @settings(
        max_examples=POOL_SIZE,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(runpy.run_path(script)["inputs"])
    def collect(text: object) -> None:
        if not isinstance(text, str):
            raise TypeError(f"'inputs' must give text, not {type(text).__name__}")
        pool.append(text if text[-1:] in ("", "\n") else text + "\n")

    collect()
    return pool


if __name__ == "__main__":
    try:
        Path(sys.argv[2]).write_text(json.dumps(draw_pool(sys.argv[1])))
    except Exception as error:
        sys.exit(f"{type(error).__name__}: {error}")
