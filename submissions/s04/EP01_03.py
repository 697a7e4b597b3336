from bisect import bisect_left

scores = {"0": [], "1": []}
for _ in range(int(input())):
    label, score = input().split()
    scores[label].append(float(score))
negatives, positives = sorted(scores["0"]), sorted(scores["1"])


def evaluate(cut):
    vn, fn = bisect_left(negatives, cut), bisect_left(positives, cut)
    vp, fp = len(positives) - fn, len(negatives) - vn
    return vp, fn, fp, vn, vp and vp / (vp + fp), vp and vp / (vp + fn)


vp, fn, fp, vn, p, s = evaluate(0.85)
print("# MÉTRICAS PARA O LIMIAR 0.85 #\nMatriz de Confusão:")
print("VP = %d, FN = %d\nFP = %d, VN = %d\n\nMétricas de Avaliação:" % (vp, fn, fp, vn))
print("Acurácia: %.2f\nPrecisão: %.2f" % ((vp + vn) / (vp + fn + fp + vn), p))
print("Sensibilidade: %.2f\nF1-Score: %.2f\n" % (s, vp and 2 * p * s / (p + s)))
raw, top, sens, area = [], [], [], 0
for cut in 0, 0.09, 0.21, 0.31, 0.39, 0.52, 0.6, 0.71, 0.81, 0.89, 1:
    *_, p, s = evaluate(cut)
    raw.insert(0, p)
    top.insert(0, max(raw))
    sens.insert(0, s)
    if cut:
        area += (sens[1] - s) * (top[0] + top[1]) / 2
eleven = ", ".join(["%.2f"] * 11)
print("# MÉTRICAS PARA TODOS OS LIMIARES #\nPrecisões:", eleven % tuple(raw))
print("Precisões mon.:", eleven % tuple(top))
print("Sensibilidades:", eleven % tuple(sens))
print("mAP: %.2f" % area)
