input:  # One item for each line, or run of lines, as in the statement.
  - n: {int: [1, 100]}
  - numbers: {int: [-1000, 1000], count: n}
  # More that you can write here:
  # - {name: {word: [1, 10]}, price: {decimal: [0, 99.99], places: 2}}
  # - points: {repeat: n, line: {x: {int: [0, 9]}, side: {choice: [left, right]}}}
  # - phrases: {repeat: [0, 20], until: END, text: [1, 60], chars: letters accents}

examples:  # Always in the suite, and visible to students.
  - |
    3
    4 -1 2

edges:  # Conditions; each gets a small visible case.
  one number: n == 1
  all negative: max(numbers) < 0 and n > 1

# mistakes:  # Small edits of the reference, each with what to tell the student.
#   starts the largest at zero:
#     replace: [max(numbers), "max(0, *numbers)"]
#     hint: All the numbers may be negative.
