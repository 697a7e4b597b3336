# The side of a square, then its rows. Is every row, column and diagonal's sum the same?
input:
  - n: {int: [1, 6]}
  - square: {repeat: n, count: n, int: [1, 40]}
examples: ["3\n2 7 6\n9 5 1\n4 3 8\n"]
