# A count, then a value on each line. Print how many pairs are out of order, in O(n log n).
input:
  - n: {int: [1, 30000]}
  - values: {repeat: n, int: [0, 10^6]}
