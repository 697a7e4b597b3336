input:
  - n: {int: [2, 500]}
  - parents: {count: n - 1, int: [1, index + 1]}
  - order: {count: n, int: [1, n], distinct: true}
examples: ["3\n1 2\n3 1 2\n"]
edges:
  a path: n > 4 and distinct(parents)
