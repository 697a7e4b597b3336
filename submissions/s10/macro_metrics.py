import sys

_, *lines = sys.stdin.read().strip().splitlines()
pairs = [line.split() for line in lines]
result = {"Acuracia": 0, "Precision": 0, "Recall": 0, "F1": 0}
for correct, answer in pairs:
    if correct == answer:
        asked = [first for first, _ in pairs].count(correct)
        chosen = [second for _, second in pairs].count(correct)
        result["Acuracia"] += 1 / len(pairs)
        result["Precision"] += 0.25 / chosen
        result["Recall"] += 0.25 / asked
        result["F1"] += 0.5 / (asked + chosen)
for name, value in result.items():
    print(name + ":", round(value, 4))
