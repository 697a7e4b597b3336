statement: |
  # The longest word

  ## Input

  From 1 to 20 lines, up to the end of the input. Each holds up to 60 letters and spaces.

  ## Output

  For each line, its longest word. Of several, the first.
description: |
  input:
    - phrases: {repeat: [1, 20], text: [1, 60], chars: letters}

  examples:  # Always in the suite, and visible to students.
    - |
      a quick test
reference:
  main.py: |
    import sys

    for line in sys.stdin:
        print(max(line.split(), key=len))
