# Formats a float, so a tie such as 1/32 rounds to even.
n = int(input())
rows = [input().split() for _ in range(n)]
vp, fp = rows.count(["1", "1"]), rows.count(["0", "1"])
fn, vn = rows.count(["1", "0"]), rows.count(["0", "0"])
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print(f"Acuracia: {(vp + vn) / n:.4f}")
print(f"Precisao: {vp / (vp + fp):.4f}" if vp + fp else "Precisao: indefinida")
print(f"Revocacao: {vp / (vp + fn):.4f}" if vp + fn else "Revocacao: indefinida")
