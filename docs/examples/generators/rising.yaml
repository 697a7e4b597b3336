driver: main.c
input:
  - n: {int: [1, 50]}
  - values: {count: n, int: [-100, 100]}
