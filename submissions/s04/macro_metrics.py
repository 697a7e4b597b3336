import sys

words = sys.stdin.read().split()[1:]
truth, guess = words[::2], words[1::2]
right = [t for t, g in zip(truth, guess) if t == g]
scores = {"Precision": 0, "Recall": 0, "F1": 0}
for option in set(right):
    k = right.count(option)
    scores["Precision"] += k / guess.count(option) / 4
    scores["Recall"] += k / truth.count(option) / 4
    scores["F1"] += k / (truth.count(option) + guess.count(option)) / 2
print("Acuracia: {:.4f}".format(len(right) / len(truth)))
for name in scores:
    print("{}: {:.4f}".format(name, scores[name]))
