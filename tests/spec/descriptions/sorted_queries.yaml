input:
  - t: {int: [1, 10]}
  - tests:
      repeat: t
      lines:
        - n: {int: [0, 1000]}
        - values: {count: n, int: [-10^9, 10^9], sorted: true, distinct: true}
        - wanted: {either: [{choice: values}, {int: [-10^9, 10^9]}]}
examples: ["2\n0\n\n4\n3\n-1 4 9\n9\n"]
edges:
  the last one: any(each.n > 2 and each.wanted == each.values[-1] for each in tests)
