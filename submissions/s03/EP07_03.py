n = int(input())
vp = fp = fn = vn = 0
for i in range(n):
    y, p = input().split()
    vp += y == "1" and p == "1"
    fp += y == "0" and p == "1"
    fn += y == "1" and p == "0"
    vn += y == "0" and p == "0"
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print(f"Acuracia: {(vp + vn) / n:.4f}")
print(f"Precisao: {vp / (vp + fp):.4f}" if vp + fp else "Precisao: indefinida")
print(f"Revocacao: {vp / (vp + fn):.4f}" if vp + fn else "Revocacao: indefinida")
