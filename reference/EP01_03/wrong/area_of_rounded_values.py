# Rounds the curve to two decimals before it sums the area.
samples = [tuple(map(float, input().split())) for _ in range(int(input()))]
positives = sum(truth == 1 for truth, _ in samples)


def measure(threshold):
    called = [truth for truth, confidence in samples if confidence >= threshold]
    vp = called.count(1)
    return vp, len(called) - vp, vp / (len(called) or 1), vp / (positives or 1)


vp, fp, p, s = measure(0.85)
vn = len(samples) - positives - fp
print("# MÉTRICAS PARA O LIMIAR 0.85 #\nMatriz de Confusão:")
print(f"VP = {vp}, FN = {positives - vp}\nFP = {fp}, VN = {vn}\n")
print(f"Métricas de Avaliação:\nAcurácia: {(vp + vn) / len(samples):.2f}")
print(f"Precisão: {p:.2f}\nSensibilidade: {s:.2f}\nF1-Score: {2 * p * s / (p + s or 1):.2f}\n")
points = [measure(t) for t in (1, 0.89, 0.81, 0.71, 0.6, 0.52, 0.39, 0.31, 0.21, 0.09, 0)]
ps = [round(point[2], 2) for point in points]
ss = [round(point[3], 2) for point in points]
ms = [max(ps[i:]) for i in range(11)]
print("# MÉTRICAS PARA TODOS OS LIMIARES #")
for label, values in ("Precisões:", ps), ("Precisões mon.:", ms), ("Sensibilidades:", ss):
    print(label, ", ".join(f"{value:.2f}" for value in values))
print(f"mAP: {sum((ss[i + 1] - ss[i]) * (ms[i + 1] + ms[i]) / 2 for i in range(10)):.2f}")
