# An undirected graph. Print the number of its components and the size of the largest.
input:
  - {n: {int: [1, 1500]}, m: {int: [0, "min(1500, n * (n - 1) / 2)"]}}
  - roads: {repeat: m, line: {u: {int: [1, n]}, v: {int: [1, n]}}, where: u != v}
