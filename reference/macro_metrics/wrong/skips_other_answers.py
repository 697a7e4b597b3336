# Leaves answers that are not A to D out of the recall.
rows = [input().split() for _ in range(int(input()))]
kept = [row for row in rows if row[1] in ("A", "B", "C", "D")]
precision = recall = f1 = 0
for letter in "ABCD":
    hits = kept.count([letter, letter])
    p = hits / (sum(answer == letter for _, answer in kept) or 1)
    r = hits / (sum(key == letter for key, _ in kept) or 1)
    precision += p / 4
    recall += r / 4
    f1 += 2 * p * r / (p + r or 1) / 4
print(f"Acuracia: {sum(key == answer for key, answer in rows) / len(rows):.4f}")
print(f"Precision: {precision:.4f}\nRecall: {recall:.4f}\nF1: {f1:.4f}")
