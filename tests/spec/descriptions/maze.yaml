input:
  - {rows: {int: [1, 50]}, columns: {int: [1, 50]}}
  - grid: {repeat: rows, word: columns, chars: ".#"}
  - moves: {count: [0, 30], until: stop, choice: [N, S, E, W]}
examples: ["2 3\n.#.\n...\nS E stop\n"]
edges:
  walled in: rows > 2 and columns > 2 and grid[0] == grid[-1] == "#" * columns and "." in grid[1]
