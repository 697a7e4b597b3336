data = [input().split() for _ in range(int(input()))]
good = [float(c) for t, c in data if t == "1"]
bad = [float(c) for t, c in data if t == "0"]


def at(limit):
    vp, fp = sum(c > limit for c in good), sum(c > limit for c in bad)
    return vp, fp, vp / max(vp + fp, 1), vp / max(len(good), 1)


vp, fp, p, s = at(0.85)
points = [at(limit / 100) for limit in (100, 89, 81, 71, 60, 52, 39, 31, 21, 9, 0)]
_, _, ps, ss = zip(*points)
mono = list(ps)
for i in range(9, -1, -1):
    mono[i] = max(mono[i], mono[i + 1])
ap = 0
for i in range(1, 11):
    ap += (mono[i - 1] + mono[i]) / 2 * (ss[i] - ss[i - 1])
print(f"""# MÉTRICAS PARA O LIMIAR 0.85 #
Matriz de Confusão:
VP = {vp}, FN = {len(good) - vp}
FP = {fp}, VN = {len(bad) - fp}

Métricas de Avaliação:
Acurácia: {(vp + len(bad) - fp) / len(data):.2f}
Precisão: {p:.2f}
Sensibilidade: {s:.2f}
F1-Score: {2 * vp / max(vp + fp + len(good), 1):.2f}

# MÉTRICAS PARA TODOS OS LIMIARES #""")
for label, values in ("Precisões", ps), ("Precisões mon.", mono), ("Sensibilidades", ss):
    print(label + ":", ", ".join("%.2f" % v for v in values))
print("mAP: %.2f" % ap)
