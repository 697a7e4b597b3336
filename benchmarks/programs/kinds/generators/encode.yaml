driver: main.ts
input:
  - letters: {word: [0, 80], chars: letters}
examples: [aaabCC]
