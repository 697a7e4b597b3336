n = int(input())
stats = {letter: {"tp": 0, "fp": 0, "fn": 0} for letter in "ABCD"}
for _ in range(n):
    correct, answer = input().split()
    if correct == answer:
        stats[correct]["tp"] += 1
    else:
        stats[correct]["fn"] += 1
        stats[answer]["fp"] += 1
found = [s for s in stats.values() if s["tp"]]
print("Acuracia: %.4f" % (sum(s["tp"] for s in found) / n))
print("Precision: %.4f" % (sum(s["tp"] / (s["tp"] + s["fp"]) for s in found) / 4))
print("Recall: %.4f" % (sum(s["tp"] / (s["tp"] + s["fn"]) for s in found) / 4))
print("F1: %.4f" % (sum(s["tp"] / (s["tp"] + (s["fp"] + s["fn"]) / 2) for s in found) / 4))
