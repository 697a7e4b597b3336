size = int(input())
hit, row, column = [0] * 4, [0] * 4, [0] * 4
for _ in range(size):
    left, right = input().split()
    k = ord(left) - ord("A")
    row[k] += 1
    hit[k] += left == right
    if right in ("A", "B", "C", "D"):
        column[ord(right) - ord("A")] += 1
print(f"Acuracia: {sum(hit) / size:.4f}")
print(f"Precision: {sum(h / c for h, c in zip(hit, column) if h) / 4:.4f}")
print(f"Recall: {sum(h / r for h, r in zip(hit, row) if h) / 4:.4f}")
print(f"F1: {sum(h / (r + c) for h, r, c in zip(hit, row, column) if h) / 2:.4f}")
