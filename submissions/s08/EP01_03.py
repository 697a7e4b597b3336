from itertools import accumulate

n = int(input())
rows = [tuple(map(float, input().split())) for _ in range(n)]
positives = int(sum(y for y, _ in rows))
P, S = [], []
for cut in [0.85, 0, 0.09, 0.21, 0.31, 0.39, 0.52, 0.6, 0.71, 0.81, 0.89, 1]:
    above = [y for y, c in rows if c >= cut]
    P.append(above.count(1) / len(above) if above else 0)
    S.append(above.count(1) / positives if positives else 0)
    if cut == 0.85:
        VP, FP = above.count(1), above.count(0)
p, s = P.pop(0), S.pop(0)
M = list(accumulate(P, max))
AP = sum((a + b) * (x - y) for a, b, x, y in zip(M, M[1:], S, S[1:])) / 2
out = ["# MÉTRICAS PARA O LIMIAR 0.85 #", "Matriz de Confusão:"]
out += [f"VP = {VP}, FN = {positives - VP}", f"FP = {FP}, VN = {n - positives - FP}", ""]
out += ["Métricas de Avaliação:", f"Acurácia: {(VP + n - positives - FP) / n:.2f}"]
out += [f"Precisão: {p:.2f}", f"Sensibilidade: {s:.2f}"]
out += [f"F1-Score: {2 * p * s / (p + s or 1):.2f}", "", "# MÉTRICAS PARA TODOS OS LIMIARES #"]
for title, curve in {"Precisões": P, "Precisões mon.": M, "Sensibilidades": S}.items():
    out.append(f"{title}: " + ", ".join(map("{:.2f}".format, reversed(curve))))
print("\n".join(out + [f"mAP: {AP:.2f}"]))
