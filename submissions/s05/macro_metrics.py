n = int(input())
table = [[0] * 5 for _ in range(5)]
for _ in range(n):
    row, column = ({"A": 1, "B": 2, "C": 3, "D": 4}.get(word, 0) for word in input().split())
    table[row][column] += 1
labels = []
for k in range(5):
    real, said = sum(table[k]), sum(line[k] for line in table)
    if real or said:
        hit = table[k][k]
        labels.append((hit / (said or 1), hit / (real or 1), 2 * hit / (real + said)))
print(f"Acuracia: {sum(table[k][k] for k in range(5)) / n:.4f}")
for name, values in zip(("Precision", "Recall", "F1"), zip(*labels)):
    print(f"{name}: {sum(values) / len(values):.4f}")
