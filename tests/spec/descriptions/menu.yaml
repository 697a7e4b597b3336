input:
  - commands:
      repeat: [0, 50]
      until: quit
      either:
        - {line: {op: add, name: {word: [1, 8]}, amount: {int: [1, 500]}}, weight: 3}
        - line: {op: remove, name: {choice: commands.name}}
        - line: {op: note, body: {text: [1, 30]}}
        - {line: {op: undo}, when: len(commands) > 0}
        - line: {op: list}
examples: ["add pen 3\nnote buy  more\nremove pen\nundo\nlist\nquit\n"]
edges:
  removed twice: not distinct(c.name for c in commands if c.op == "remove")
  a large amount: any(c.amount > 499 for c in commands)
