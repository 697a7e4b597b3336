from decimal import ROUND_HALF_UP, Decimal


def ratio(part, whole):
    if whole == 0:
        return "indefinida"
    return (Decimal(part) / whole).quantize(Decimal("0.0001"), ROUND_HALF_UP)


n = int(input())
vp = fp = fn = vn = 0
for _ in range(n):
    truth, predicted = map(int, input().split())
    if truth == 1 and predicted == 1:
        vp += 1
    elif truth == 0 and predicted == 1:
        fp += 1
    elif truth == 1 and predicted == 0:
        fn += 1
    else:
        vn += 1

print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print("Acuracia:", ratio(vp + vn, n))
print("Precisao:", ratio(vp, vp + fp))
print("Revocacao:", ratio(vp, vp + fn))
