THRESHOLDS = [1.00, 0.89, 0.81, 0.71, 0.60, 0.52, 0.39, 0.31, 0.21, 0.09, 0.00]


def share(part, whole):
    return part / whole if whole else 0.0


def confusion(samples, threshold):
    hits = [truth for truth, confidence in samples if confidence >= threshold]
    rest = [truth for truth, confidence in samples if confidence < threshold]
    return sum(hits), len(hits) - sum(hits), sum(rest), len(rest) - sum(rest)


def listed(values):
    return ", ".join(f"{value:.2f}" for value in values)


samples = []
for _ in range(int(input())):
    truth, confidence = input().split()
    samples.append((int(truth), float(confidence)))

vp, fp, fn, vn = confusion(samples, 0.85)
p, s = share(vp, vp + fp), share(vp, vp + fn)
print("# MÉTRICAS PARA O LIMIAR 0.85 #\nMatriz de Confusão:")
print(f"VP = {vp}, FN = {fn}\nFP = {fp}, VN = {vn}\n\nMétricas de Avaliação:")
print(f"Acurácia: {(vp + vn) / len(samples):.2f}\nPrecisão: {p:.2f}")
print(f"Sensibilidade: {s:.2f}\nF1-Score: {share(2 * p * s, p + s):.2f}\n")

counts = [confusion(samples, threshold) for threshold in THRESHOLDS]
precisions = [share(c[0], c[0] + c[1]) for c in counts]
recalls = [share(c[0], c[0] + c[2]) for c in counts]
monotone = [max(precisions[i:]) for i in range(11)]
area = sum((recalls[i + 1] - recalls[i]) * (monotone[i] + monotone[i + 1]) / 2 for i in range(10))
print("# MÉTRICAS PARA TODOS OS LIMIARES #")
print("Precisões:", listed(precisions))
print("Precisões mon.:", listed(monotone))
print("Sensibilidades:", listed(recalls))
print(f"mAP: {area:.2f}")
