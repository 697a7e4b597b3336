input:
  - {n: {int: [2, 1000]}, target: {int: [-2000, 2000]}}
  - values: {count: n, int: [-1000, 1000]}
examples:
  - "4 9\n2 7 4 5\n"
match: checker
checker: reference/pair/checker.py
