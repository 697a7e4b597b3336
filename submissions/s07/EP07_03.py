import sys

cells = [0, 0, 0, 0]
for line in sys.stdin.readlines()[1:]:
    cells[int(line.replace(" ", ""), 2)] += 1
vn, fp, fn, vp = cells
print("VP=%d FP=%d FN=%d VN=%d" % (vp, fp, fn, vn))
for name, a, b in ("Acuracia", vp + vn, sum(cells)), ("Precisao", vp, vp + fp), ("Revocacao", vp, vp + fn):
    print(name + ":", "%.4f" % round(a / b, 4) if b else "indefinida")
