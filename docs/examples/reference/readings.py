from itertools import pairwise

readings = []
while (value := int(input())) != 999:
    readings.append(value)

if not readings:
    print("no readings")
else:
    longest = run = 1
    for before, after in pairwise(readings):
        run = run + 1 if after > before else 1
        longest = max(longest, run)
    print("count:", len(readings))
    print("lowest:", min(readings))
    print("highest:", max(readings))
    print("longest rise:", longest)
