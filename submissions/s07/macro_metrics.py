def divide(a, b):
    return 0 if b == 0 else a / b


n = int(input())
keys, marks = zip(*(input().split() for _ in range(n)))
both = [key for key, mark in zip(keys, marks) if key == mark]
precisions = [divide(both.count(c), marks.count(c)) for c in "ABCD"]
recalls = [divide(both.count(c), keys.count(c)) for c in "ABCD"]
f1s = [divide(2 * p * r, p + r) for p, r in zip(precisions, recalls)]
print(f"Acuracia: {len(both) / n:.4f}")
print(f"Precision: {sum(precisions) / 4:.4f}")
print(f"Recall: {sum(recalls) / 4:.4f}")
print(f"F1: {sum(f1s) / 4:.4f}")
