rows = [input().split() for _ in range(int(input()))]
precision = recall = f1 = 0
for letter in "ABCD":
    hits = rows.count([letter, letter])
    asked = sum(correct == letter for correct, _ in rows)
    chosen = sum(answer == letter for _, answer in rows)
    if hits:
        precision += hits / chosen
        recall += hits / asked
        f1 += 2 * hits / (asked + chosen)
print(f"Acuracia: {sum(a == b for a, b in rows) / len(rows):.4f}")
print(f"Precision: {precision / 4:.4f}\nRecall: {recall / 4:.4f}\nF1: {f1 / 4:.4f}")
