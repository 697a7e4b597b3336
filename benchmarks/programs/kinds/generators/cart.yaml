class: Cart
input:
  - calls:
      repeat: [1, 20]
      either:
        - line: {method: add, name: {word: [1, 8]}, price: {decimal: [0.01, 99.99], places: 2}, quantity: {int: [1, 9]}}
        - line: {method: remove, name: {word: [1, 8]}}
        - line: {method: {choice: [total, names, str]}}
