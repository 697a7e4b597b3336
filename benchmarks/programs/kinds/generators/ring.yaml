class: Ring
input:
  - capacity: {int: [1, 6]}
  - calls:
      repeat: [1, 25]
      either:
        - line: {method: push, item: {int: [-99, 99]}}
        - line: {method: {choice: [pop, peek, is_full, len]}}
raises: IndexError
