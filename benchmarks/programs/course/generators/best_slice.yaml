# A count and that many values. Print the largest sum of a slice that is not empty.
input:
  - n: {int: [1, 300]}
  - values: {count: n, int: [-10^9, 10^9]}
