right:
  bounds.py: |
    r, c = map(int, input().split())
    g = [input() for _ in range(r)]
    def mines(i, j):
        near = [(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
        return sum(g[y][x] == "*" for y, x in near if 0 <= y < r and 0 <= x < c)
    for i in range(r):
        print("".join("*" if g[i][j] == "*" else str(mines(i, j)) for j in range(c)))
wrong:
  bounds.py:
    wraps at the top: ["0 <= y < r", "y < r"]
    wraps at the left: ["0 <= x < c", "x < c"]
    columns are bounded by rows: ["x < c)", "x < min(r, c))"]
    no diagonals: ["for b in (-1, 0, 1)]", "for b in (-1, 0, 1) if a * b == 0]"]
    zero stays a dot: ["str(mines(i, j))", "str(mines(i, j) or \".\")"]
    at most seven: ["str(mines(i, j))", "str(mines(i, j) % 8)"]
