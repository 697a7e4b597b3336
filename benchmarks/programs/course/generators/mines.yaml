# A grid of "." and "*". Replace each "." by the number of mines around it.
input:
  - {rows: {int: [1, 12]}, columns: {int: [1, 12]}}
  - grid: {repeat: rows, word: columns, chars: ".*"}
