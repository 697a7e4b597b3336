def show(label, part, whole):
    if whole == 0:
        print(f"{label}: indefinida")
    else:
        units = (20000 * part + whole) // (2 * whole)
        print(f"{label}: {units // 10000}.{units % 10000:04d}")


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
