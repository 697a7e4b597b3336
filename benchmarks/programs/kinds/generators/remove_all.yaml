function: remove_all
input:
  - values: {count: [0, 40], int: [-20, 20]}
  - target: {int: [-20, 20]}
changes: values
