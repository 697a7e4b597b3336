from collections import Counter

n = int(input())
asked, chosen, hits = Counter(), Counter(), Counter()
for _ in range(n):
    correct, answer = input().split()
    asked[correct] += 1
    chosen[answer] += 1
    hits[correct] += correct == answer
p = sum(hits[c] / chosen[c] for c in "ABCD" if chosen[c]) / 4
r = sum(hits[c] / asked[c] for c in "ABCD" if asked[c]) / 4
print("Acuracia: %.4f" % (sum(hits.values()) / n))
print("Precision: %.4f" % p)
print("Recall: %.4f" % r)
print("F1: %.4f" % (2 * p * r / (p + r) if p + r else 0))
