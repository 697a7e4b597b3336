function: by_grade
input:
  - marks:
      repeat: [0, 20]
      line: {name: {word: [1, 8], chars: letters}, mark: {int: [0, 100]}}
      distinct: name
unchanged: marks
