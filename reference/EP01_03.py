THRESHOLDS = [0.00, 0.09, 0.21, 0.31, 0.39, 0.52, 0.60, 0.71, 0.81, 0.89, 1.00]


def ratio(part, whole):
    return part / whole if whole else 0.0


def confusion(samples, threshold):
    vp = fn = fp = vn = 0
    for truth, confidence in samples:
        if confidence >= threshold:
            if truth == 1:
                vp += 1
            else:
                fp += 1
        elif truth == 1:
            fn += 1
        else:
            vn += 1
    return vp, fn, fp, vn


def show(values):
    return ", ".join(f"{value:.2f}" for value in values)


n = int(input())
samples = []
for _ in range(n):
    truth, confidence = input().split()
    samples.append((int(truth), float(confidence)))

vp, fn, fp, vn = confusion(samples, 0.85)
precision = ratio(vp, vp + fp)
sensitivity = ratio(vp, vp + fn)
f1 = ratio(2 * precision * sensitivity, precision + sensitivity)
print("# MÉTRICAS PARA O LIMIAR 0.85 #")
print("Matriz de Confusão:")
print(f"VP = {vp}, FN = {fn}")
print(f"FP = {fp}, VN = {vn}")
print()
print("Métricas de Avaliação:")
print(f"Acurácia: {(vp + vn) / n:.2f}")
print(f"Precisão: {precision:.2f}")
print(f"Sensibilidade: {sensitivity:.2f}")
print(f"F1-Score: {f1:.2f}")

precisions = []
sensitivities = []
for threshold in reversed(THRESHOLDS):
    vp, fn, fp, vn = confusion(samples, threshold)
    precisions.append(ratio(vp, vp + fp))
    sensitivities.append(ratio(vp, vp + fn))
monotone = [max(precisions[i:]) for i in range(len(precisions))]
area = 0.0
for i in range(1, len(monotone)):
    area += (sensitivities[i] - sensitivities[i - 1]) * (monotone[i] + monotone[i - 1]) / 2

print()
print("# MÉTRICAS PARA TODOS OS LIMIARES #")
print("Precisões:", show(precisions))
print("Precisões mon.:", show(monotone))
print("Sensibilidades:", show(sensitivities))
print(f"mAP: {area:.2f}")
