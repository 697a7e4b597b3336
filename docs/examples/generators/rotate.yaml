function: rotate
input:
  - items: {count: [0, 20], int: [0, 9]}
  - steps: {int: [0, 50]}
changes: items
examples:
  - rotate([1, 2, 3, 4], 1)
