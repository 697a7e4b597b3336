input:
  - n: {int: [1, 30]}
  - orders:
      repeat: n
      line:
        code: {choice: [A01, A02, B10, B11, C07, D99, Z00, A10]}
        quantity: {int: [1, 99]}
examples:
  - "2\nA01 2\nZ00 1\n"
