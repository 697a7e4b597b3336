driver: main.c
input:
  - n: {int: [0, 100]}
  - a: {count: n, int: [-2^31, 2^31 - 1]}
