statement: |
  # A balance

  ## Input

  Up to 50 commands, one a line, and then `quit`. A command is `add X`, `take X` or `show`, where $X$ is
  from 1 to 500. The balance starts at 0.

  ## Output

  The balance for each `show`, and `refused` for each `take` of more than the balance.
description: |
  input:
    - commands:
        repeat: [0, 50]
        until: quit
        either:
          - line: {op: add, amount: {int: [1, 500]}}
          - line: {op: take, amount: {int: [1, 500]}}
          - line: {op: show}

  examples:  # Always in the suite, and visible to students.
    - |
      add 10
      take 25
      show
      quit
reference:
  main.py: |
    balance = 0
    while (words := input().split())[0] != "quit":
        if words[0] == "show":
            print(balance)
        elif words[0] == "add":
            balance += int(words[1])
        elif int(words[1]) > balance:
            print("refused")
        else:
            balance -= int(words[1])
