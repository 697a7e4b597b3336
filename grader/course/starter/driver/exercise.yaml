# This file, among the exercise's files, reads the input and calls the student's function.
driver: main.c

# What the driver reads.
input:
  - n: {int: [1, 100]}
  - values: {count: n, int: [-1000, 1000]}

examples:
  - "3\n5 9 9\n"
