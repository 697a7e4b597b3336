# A count and that many readings. Print their mean and population deviation, to two decimals.
input:
  - n: {int: [1, 100]}
  - readings: {count: n, decimal: [-50, 50], places: 1}
