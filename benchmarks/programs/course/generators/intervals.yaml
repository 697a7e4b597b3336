# Two closed intervals. Print the length of their overlap, or "disjoint".
input:
  - {a: {int: [-1000, 1000]}, b: {int: [a, 1000]}}
  - {c: {int: [-1000, 1000]}, d: {int: [c, 1000]}}
