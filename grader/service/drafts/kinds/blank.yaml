statement: |
  # Title

  ## Input

  ## Output
description: |
  input: []  # One item for each line, such as: - n: {int: [1, 100]}
reference:
  main.py: |
    # Read the input, and print the answer.
