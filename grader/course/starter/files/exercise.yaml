input:
  # `to` sends a part to the command line, or to a file of that name.
  - least: {int: [0, 100], to: arguments}
  - marks:
      repeat: [1, 30]
      line: {name: {word: [1, 8]}, mark: {int: [0, 100]}}
      to: marks.txt

# This file is compared, as well as what the program prints.
writes: passed.txt
