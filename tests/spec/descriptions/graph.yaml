input:
  - {n: {int: [1, 200]}, m: {int: [0, "min(1000, n * (n - 1) / 2)"]}}
  - roads:
      repeat: m
      line: {u: {int: [1, n]}, v: {int: [1, n]}, cost: {int: [1, 10^9]}}
      where: u != v
      distinct: sorted([u, v])
  - {start: {int: [1, n]}, goal: {int: [1, n]}}
examples: ["3 2\n1 2 5\n3 2 7\n1 3\n"]
edges:
  complete: n > 4 and m == n * (n - 1) / 2
  a tree: n > 5 and m == n - 1 and connected(range(1, n + 1), roads)
  cut in two: m > 3 and not connected(range(1, n + 1), roads)
