n, m = map(int, input().split())
near = {v: [] for v in range(1, n + 1)}
for _ in range(m):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
seen, sizes = set(), []
for start in near:
    if start not in seen:
        seen.add(start)
        queue = [start]
        for u in queue:
            for v in near[u]:
                if v not in seen:
                    seen.add(v)
                    queue.append(v)
        sizes.append(len(queue))
print(len(sizes), max(sizes))
