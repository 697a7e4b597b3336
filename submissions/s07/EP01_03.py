class Matrix:
    def __init__(self, samples, threshold):
        self.vp = self.fp = self.fn = self.vn = 0
        for sample in samples:
            if sample["score"] >= threshold:
                self.vp += sample["label"]
                self.fp += 1 - sample["label"]
            else:
                self.fn += sample["label"]
                self.vn += 1 - sample["label"]
        self.precision = self.vp / (self.vp + self.fp) if self.vp else 0
        self.recall = self.vp / (self.vp + self.fn) if self.vp else 0
        self.f1 = 2 / (1 / self.precision + 1 / self.recall) if self.vp else 0


def read_samples():
    size = int(input())
    samples = []
    while len(samples) < size:
        fields = input().split()
        samples.append({"label": int(fields[0]), "score": float(fields[1])})
    return samples


def print_values(title, values):
    print(title, end=" ")
    print(*[format(value, ".2f") for value in values], sep=", ")


samples = read_samples()
m = Matrix(samples, 0.85)
print("# MÉTRICAS PARA O LIMIAR 0.85 #", "Matriz de Confusão:", sep="\n")
print("VP = {}, FN = {}\nFP = {}, VN = {}".format(m.vp, m.fn, m.fp, m.vn))
print("\nMétricas de Avaliação:")
print_values("Acurácia:", [(m.vp + m.vn) / len(samples)])
print_values("Precisão:", [m.precision])
print_values("Sensibilidade:", [m.recall])
print_values("F1-Score:", [m.f1])
curve = [Matrix(samples, t) for t in (1, 0.89, 0.81, 0.71, 0.6, 0.52, 0.39, 0.31, 0.21, 0.09, 0)]
best = [max(later.precision for later in curve[start:]) for start in range(len(curve))]
area = 0
for step in range(1, len(curve)):
    area += best[step] * (curve[step].recall - curve[step - 1].recall)
print("\n# MÉTRICAS PARA TODOS OS LIMIARES #")
print_values("Precisões:", [point.precision for point in curve])
print_values("Precisões mon.:", best)
print_values("Sensibilidades:", [point.recall for point in curve])
print_values("mAP:", [area])
