from decimal import ROUND_HALF_UP, Decimal


def show(label, part, whole):
    if whole == 0:
        print(f"{label}: indefinida")
    else:
        print(f"{label}: {(Decimal(part) / whole).quantize(Decimal('0.0001'), ROUND_HALF_UP)}")


n = int(input())
STUDENT = [0, 0, 0, 0]
for _ in range(n):
    truth, guess = map(int, input().split())
    STUDENT[2 * truth + guess] += 1
vn, fp, fn, vp = STUDENT
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
show("Acuracia", vp + vn, n)
show("Precisao", vp, vp + fp)
show("Revocacao", vp, vp + fn)
