class: History
input:
  - home: {word: [1, 6]}
  - calls:
      repeat: [1, 15]
      either:
        - line: {method: visit, page: {word: [1, 6]}}
        - line: {method: back}
        - line: {method: forward}
raises: IndexError
