input:
  - {a: {int: [-10^100, 10^100]}, op: {choice: [+, "-", "*", /]}, b: {int: [-10^100, 10^100]}}
  - where: op != "/" or b != 0
examples: [123456789012345678901234567890 * -2]
edges:
  past 64 bits: op == "+" and a < 2^63 and b < 2^63 <= a + b
