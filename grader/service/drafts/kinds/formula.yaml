statement: |
  # Price with a discount

  ## Input

  One line holds a price, from 0.01 to 999.99, and a whole quantity, from 1 to 50.

  ## Output

  The total, with two decimals. From 10 items on, it is 5% less.
description: |
  input:
    - {price: {decimal: [0.01, 999.99], places: 2}, quantity: {int: [1, 50]}}

  examples:  # Always in the suite, and visible to students.
    - 2.50 4

  edges:  # Conditions; each gets a small visible case.
    the first discount: quantity == 10
reference:
  main.py: |
    price, quantity = input().split()
    total = float(price) * int(quantity)
    if int(quantity) >= 10:
        total *= 0.95
    print(f"{total:.2f}")
