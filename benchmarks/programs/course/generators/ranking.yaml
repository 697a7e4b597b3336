# Names and scores. Print them by falling score, then by name, with shared places (1, 1, 3).
input:
  - n: {int: [1, 50]}
  - players: {repeat: n, line: {name: {word: [1, 10]}, score: {int: [0, 1000]}}, distinct: name}
