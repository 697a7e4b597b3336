import sys, collections
d = collections.defaultdict(int)
for line in sys.stdin:
    op, *a = line.split()
    if op == "add": d[a[0]] += int(a[1])
    if op == "take":
        if a[0] not in d: print("unknown")
        elif d[a[0]] < int(a[1]): print(f"only {d[a[0]]}")
        else:
            d[a[0]] -= int(a[1]); print("ok")
    if op == "list":
        rows = [f"{k} {d[k]}" for k in sorted(d) if d[k] > 0]
        print("\n".join(rows) if rows else "empty")
print("total", sum(d.values()))
