import sys
from collections import Counter


def ratio(part, whole):
    if not whole:
        return "indefinida"
    units = (20000 * part + whole) // (2 * whole)
    return f"{units // 10000}.{units % 10000:04d}"


n, *labels = sys.stdin.read().split()
pairs = Counter(y + p for y, p in zip(labels[::2], labels[1::2], strict=True))
vp, fp, fn, vn = pairs["11"], pairs["01"], pairs["10"], pairs["00"]
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print("Acuracia:", ratio(vp + vn, int(n)))
print("Precisao:", ratio(vp, vp + fp))
print("Revocacao:", ratio(vp, vp + fn))
