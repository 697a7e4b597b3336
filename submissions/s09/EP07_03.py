from fractions import Fraction
from math import floor


def line(label, hits, misses):
    if hits + misses == 0:
        return label + ": indefinida"
    return "%s: %.4f" % (label, floor(Fraction(hits, hits + misses) * 10000 + Fraction(1, 2)) / 10000)


matrix = [[0, 0], [0, 0]]
for _ in range(int(input())):
    real, predicted = map(int, input().split())
    matrix[real][predicted] += 1
(vn, fp), (fn, vp) = matrix
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print(line("Acuracia", vp + vn, fp + fn), line("Precisao", vp, fp), line("Revocacao", vp, fn), sep="\n")
