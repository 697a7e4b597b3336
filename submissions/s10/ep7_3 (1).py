from decimal import ROUND_HALF_UP, Decimal

total = int(input())
welds = [[int(value) for value in input().split()] for _ in range(total)]
vp = sum(y * p for y, p in welds)
fp = sum(p for y, p in welds) - vp
fn = sum(y for y, p in welds) - vp
vn = total - vp - fp - fn
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
metrics = {"Acuracia": (vp + vn, total), "Precisao": (vp, vp + fp), "Revocacao": (vp, vp + fn)}
for label, (top, bottom) in metrics.items():
    if bottom:
        print(f"{label}:", (Decimal(top) / bottom).quantize(Decimal("1e-4"), ROUND_HALF_UP))
    else:
        print(f"{label}: indefinida")
