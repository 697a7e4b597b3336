from fractions import Fraction

CODES = {"A": 1, "B": 2, "C": 3, "D": 4}

rows = [[CODES.get(token, 0) for token in input().split()] for _ in range(int(input()))]
truths, answers = zip(*rows, strict=True)
hits = {label: rows.count([label, label]) for label in {*truths, *answers}}


def mean(share):
    return sum(Fraction(hits[label], share(label) or 1) for label in hits) / len(hits)


for name, value in [
    ("Acuracia", Fraction(sum(hits.values()), len(rows))),
    ("Precision", mean(answers.count)),
    ("Recall", mean(truths.count)),
    ("F1", 2 * mean((truths + answers).count)),
]:
    units = (20000 * value + 1) // 2
    print(f"{name}: {units // 10000}.{units % 10000:04d}")
