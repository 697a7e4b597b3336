n, t = map(int, input().split())
v = list(map(int, input().split()))
at = {x: i for i, x in enumerate(v)}
r = [(i + 1, at[t - x] + 1) for i, x in enumerate(v) if t - x in at and at[t - x] != i]
for p in [p for p in r if p[0] < p[1]] or [["none"]]: print(*p)
