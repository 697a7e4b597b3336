def text(a, b):
    return "%d.%04d" % divmod((a * 100000 // b + 5) // 10, 10000) if b else "0.0000"


n = int(input())
seen = "".join("vnfpfnvp"[4 * int(s[0]) + 2 * int(s[2]) :][:2] + " " for s in (input() for _ in range(n)))
vp, fp, fn, vn = map(seen.split().count, ("vp", "fp", "fn", "vn"))
print(f"VP={vp} FP={fp} FN={fn} VN={vn}")
print(f"Acuracia: {text(vp + vn, n)}\nPrecisao: {text(vp, vp + fp)}\nRevocacao: {text(vp, vp + fn)}")
