# Commands up to "end". A withdrawal past the balance prints "refused"; "balance" prints it.
input:
  - commands:
      repeat: [0, 40]
      until: end
      either:
        - line: {op: deposit, amount: {int: [1, 500]}}
        - line: {op: withdraw, amount: {int: [1, 500]}}
        - line: {op: balance}
