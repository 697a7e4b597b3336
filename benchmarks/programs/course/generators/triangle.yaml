# Three sides. Print invalid, equilateral, isosceles, right or scalene.
input:
  - sides: {count: 3, int: [1, 1000]}
