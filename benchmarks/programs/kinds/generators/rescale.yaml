function: rescale
input:
  - {rows: {int: [1, 8]}, columns: {int: [1, 8]}}
  - table: {repeat: rows, count: columns, int: [-100, 100]}
unchanged: table
