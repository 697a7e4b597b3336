input:
  - least: {int: [1, 10], to: arguments}
  - words: {repeat: [0, 20], word: [1, 10], to: words.txt}
writes: long.txt
