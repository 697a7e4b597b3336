# A word. Print each run as its letter, followed by its length if that is over 1.
input:
  - word: {word: [1, 120]}
