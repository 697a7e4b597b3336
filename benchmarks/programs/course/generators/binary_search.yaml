# A sorted list and a value. Print the first position of the value, from 0, or -1.
input:
  - n: {int: [1, 300]}
  - values: {count: n, int: [-10^6, 10^6], sorted: true}
  - wanted: {int: [-10^6, 10^6]}
