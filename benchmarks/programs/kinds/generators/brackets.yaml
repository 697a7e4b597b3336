driver: Main.java
input:
  - phrase: {word: [0, 60], chars: "a-z ()[]{}"}
examples: ["a(b[c]{d})", "(]"]
