input:
  - {n: {int: [0, 10^9]}, base: {int: [2, 16]}}
forbid: [loops, bin, oct, hex, toString]
require: [recursion]
languages: [Python, C, JavaScript]
