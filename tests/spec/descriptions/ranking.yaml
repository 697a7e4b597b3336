input:
  - n: {int: [1, 100]}
  - students:
      repeat: n
      line: {name: {text: [1, 20], chars: letters accents}, mark: {decimal: [0, 10], places: [0, 2]}}
      distinct: name
examples: ["2\nAna  Maria 7.5\nJoão 10\n"]
edges:
  a tie for first: n > 2 and students.mark.count(max(students.mark)) == 2
  a mean of seven: n > 3 and mean(students.mark) == 7 and distinct(students.mark)
