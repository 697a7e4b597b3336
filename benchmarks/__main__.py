"""`python -m benchmarks [NAME...]` runs the benchmarks named, or all of them."""

import sys
from importlib import import_module
from pathlib import Path

ALL = sorted(
    path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef main(" in path.read_text()
)

for name in sys.argv[1:] or ALL:
    print(f"\n== {name}", flush=True)
    import_module(f"benchmarks.{name}").main()
