LETTERS = ["A", "B", "C", "D"]


def ratio(part, whole):
    return part / whole if whole else 0.0


n = int(input())
keys = []
answers = []
for _ in range(n):
    key, answer = input().split()
    keys.append(key)
    answers.append(answer if answer in LETTERS else "other")

hits = [key for key, answer in zip(keys, answers, strict=True) if key == answer]
classes = LETTERS
precisions = []
recalls = []
scores = []
for label in classes:
    precision = ratio(hits.count(label), answers.count(label))
    recall = ratio(hits.count(label), keys.count(label))
    precisions.append(precision)
    recalls.append(recall)
    scores.append(ratio(2 * precision * recall, precision + recall))

macro_precision = sum(precisions) / len(classes)
macro_recall = sum(recalls) / len(classes)
macro_f1 = sum(scores) / len(classes)
print(f"Acuracia: {len(hits) / n:.4f}")
print(f"Precision: {macro_precision:.4f}")
print(f"Recall: {macro_recall:.4f}")
print(f"F1: {macro_f1:.4f}")
