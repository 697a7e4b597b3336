input:
  - n: {int: [0, 10^9]}
forbid: [loops, sum]
require: recursion
