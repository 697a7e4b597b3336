import sys
from pathlib import Path

given, reference, printed = (Path(name).read_text().split() for name in sys.argv[1:])
n, target, *values = map(int, given)
positions = [str(position) for position in range(1, n + 1)]

if reference == ["none"]:
    complaint = "" if printed == reference else "No pair has that sum."
elif len(printed) != 2 or printed[0] == printed[1] or not set(printed) <= set(positions):
    complaint = f"Print two different positions from 1 to {n}."
elif sum(values[int(position) - 1] for position in printed) != target:
    complaint = f"Those values do not add up to {target}."
else:
    complaint = ""
print(complaint)
sys.exit(1 if complaint else 0)
