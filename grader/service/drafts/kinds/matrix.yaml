statement: |
  # Column sums

  ## Input

  The first line holds the numbers of rows and of columns, each from 1 to 20. The rows follow, with
  integers from -99 to 99.

  ## Output

  The sum of each column, on one line.
description: |
  input:
    - {rows: {int: [1, 20]}, columns: {int: [1, 20]}}
    - matrix: {repeat: rows, count: columns, int: [-99, 99]}

  examples:  # Always in the suite, and visible to students.
    - |
      2 3
      1 2 3
      4 5 6
reference:
  main.py: |
    rows, columns = map(int, input().split())
    matrix = [list(map(int, input().split())) for _ in range(rows)]
    print(*map(sum, zip(*matrix)))
