input:
  - commands:
      repeat: [0, 100]
      until: quit
      either:
        - line: {op: add, name: {word: [1, 8]}, amount: {int: [1, 500]}}
        - line: {op: take, name: {word: [1, 8]}, amount: {int: [1, 500]}}
        - line: {op: list}
examples:
  - "add bolt 10\ntake bolt 4\nlist\nquit\n"
mistakes:
  keeps what ran out:
    replace: ["del stock[name]", pass]
    hint: An item that reaches 0 is no longer in stock.
