# A count and that many values. Print the length and the value of the first longest run.
input:
  - n: {int: [1, 500]}
  - values: {count: n, int: [-100, 100]}
