def four_decimals(part, whole):
    if whole == 0:
        return "indefinida"
    scaled = (20000 * part + whole) // (2 * whole)
    return f"{scaled // 10000}.{scaled % 10000:04d}"


pairs = [tuple(input().split()) for _ in range(int(input()))]
vp, fp = pairs.count(("1", "1")), pairs.count(("0", "1"))
fn, vn = pairs.count(("1", "0")), pairs.count(("0", "0"))
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print("Acuracia:", four_decimals(vp + vn, len(pairs)))
print("Precisao:", four_decimals(vp, vp + fp))
print("Revocacao:", four_decimals(vp, vp + fn))
