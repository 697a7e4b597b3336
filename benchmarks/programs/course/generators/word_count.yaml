# A line of text. Print how many words it has, and the first longest.
input:
  - sentence: {text: [1, 200], chars: letters}
