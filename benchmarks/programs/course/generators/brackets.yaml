# A word of brackets. Is it balanced?
input:
  - brackets: {word: [1, 100], chars: "()[]"}
examples: ["([])\n"]
