statement: |
  # Above the first

  ## Input

  The first line holds $n$, from 1 to 100. The second holds $n$ integers from -1,000 to 1,000.

  ## Output

  How many of the integers are greater than the first.
description: |
  input:
    - n: {int: [1, 100]}
    - numbers: {int: [-1000, 1000], count: n}

  examples:  # Always in the suite, and visible to students.
    - |
      4
      2 7 2 5

  edges:  # Conditions; each gets a small visible case.
    one number: n == 1
reference:
  main.py: |
    input()
    numbers = [int(token) for token in input().split()]
    print(sum(number > numbers[0] for number in numbers))
