from fractions import Fraction
from itertools import accumulate

samples = [input().split() for _ in range(int(input()))]
positives = [Fraction(confidence) for truth, confidence in samples if truth == "1"]
negatives = [Fraction(confidence) for truth, confidence in samples if truth == "0"]


def ratio(part, whole):
    return Fraction(part, whole or 1)


def called_positive(hundredths):
    return [sum(100 * c >= hundredths for c in group) for group in (positives, negatives)]


def show(*values):
    hundredths = [(200 * value + 1) // 2 for value in values]
    return ", ".join(f"{each // 100}.{each % 100:02d}" for each in hundredths)


vp, fp = called_positive(85)
fn, vn = len(positives) - vp, len(negatives) - fp
points = [called_positive(t) for t in (100, 89, 81, 71, 60, 52, 39, 31, 21, 9, 0)]
p = [ratio(hits, hits + alarms) for hits, alarms in points]
s = [ratio(hits, len(positives)) for hits, _ in points]
m = list(accumulate(p[::-1], max))[::-1]
print(f"""# MÉTRICAS PARA O LIMIAR 0.85 #
Matriz de Confusão:
VP = {vp}, FN = {fn}
FP = {fp}, VN = {vn}

Métricas de Avaliação:
Acurácia: {show(ratio(vp + vn, len(samples)))}
Precisão: {show(ratio(vp, vp + fp))}
Sensibilidade: {show(ratio(vp, vp + fn))}
F1-Score: {show(ratio(2 * vp, 2 * vp + fp + fn))}

# MÉTRICAS PARA TODOS OS LIMIARES #
Precisões: {show(*p)}
Precisões mon.: {show(*m)}
Sensibilidades: {show(*s)}
mAP: {show(sum((s[i + 1] - s[i]) * (m[i + 1] + m[i]) / 2 for i in range(10)))}""")
