# Takes a metric of 0 for an undefined one.
def show(value):
    return f"{value + 1e-9:.4f}" if value else "indefinida"


n = int(input())
rows = [input().split() for _ in range(n)]
vp, fp = rows.count(["1", "1"]), rows.count(["0", "1"])
fn, vn = rows.count(["1", "0"]), rows.count(["0", "0"])
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print(f"Acuracia: {(vp + vn) / n + 1e-9:.4f}")
print("Precisao:", show(vp / (vp + fp) if vp + fp else None))
print("Revocacao:", show(vp / (vp + fn) if vp + fn else None))
