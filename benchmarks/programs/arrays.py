import numpy as np


def show(label, part, whole):
    if whole == 0:
        print(f"{label}: indefinida")
    else:
        units = (20000 * part + whole) // (2 * whole)
        print(f"{label}: {units // 10000}.{units % 10000:04d}")


n = int(input())
STUDENT = np.array([input().split() for _ in range(n)], dtype=int)
vn, fp, fn, vp = np.bincount(2 * STUDENT[:, 0] + STUDENT[:, 1], minlength=4).tolist()
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
show("Acuracia", vp + vn, n)
show("Precisao", vp, vp + fp)
show("Revocacao", vp, vp + fn)
