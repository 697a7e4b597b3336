input:
  - numbers: {repeat: [0, 200], until: 0, int: [-1000, 1000]}
examples: ["5\n-3\n0\n"]
edges:
  nothing before the sentinel: len(numbers) == 0
  they cancel out: sum(numbers) == 0 and len(numbers) > 2 and distinct(abs(x) for x in numbers)
  a large exact sum: sum(numbers) == 4321
  the longest: len(numbers) == 200
