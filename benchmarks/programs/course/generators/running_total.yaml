# A count, then values. After each, print the total so far. Prompts are the student's own.
input:
  - n: {int: [1, 20]}
  - values: {repeat: n, int: [-100, 100]}
match: ending
