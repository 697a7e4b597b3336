input:
  - n: {int: [1, 1000]}
  - values: {count: n, decimal: [-1000, 1000], places: [0, 3]}
examples:
  - "4\n1.5 2 4 10\n"
match: numbers
tolerance: 0.0001
