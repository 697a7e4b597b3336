# Grades up to -1. Print how many reach 6, and the highest. Prompts are the student's own.
input:
  - grades: {repeat: [1, 30], until: -1, int: [0, 10]}
match: ending
