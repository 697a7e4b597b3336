# Prints a list of numbers.
def mostra(titulo, numeros):
    print(titulo, end=" ")
    print(*[format(x, ".2f") for x in numeros], sep=", ")


def entrada():
    lista = []
    quantos = int(input())
    while len(lista) < quantos:
        partes = input().split()
        lista.append({"y": int(partes[0]), "c": float(partes[1])})
    return lista


class Tabela:
    def __init__(self, lista, limiar):
        self.vp = self.fp = self.fn = self.vn = 0
        for item in lista:
            if item["c"] >= limiar:
                self.fp += 1 - item["y"]
                self.vp += item["y"]
            else:
                self.vn += 1 - item["y"]
                self.fn += item["y"]
        self.s = self.vp / (self.vp + self.fn) if self.vp else 0
        self.p = self.vp / (self.vp + self.fp) if self.vp else 0
        self.f = 2 / (1 / self.p + 1 / self.s) if self.vp else 0


lista = entrada()
t = Tabela(lista, 0.85)
pontos = [Tabela(lista, k) for k in (1, 0.89, 0.81, 0.71, 0.6, 0.52, 0.39, 0.31, 0.21, 0.09, 0)]
mono = [max(q.p for q in pontos[i:]) for i in range(len(pontos))]
ap = 0
for j in range(1, len(pontos)):
    ap += mono[j] * (pontos[j].s - pontos[j - 1].s)
print("# MÉTRICAS PARA O LIMIAR 0.85 #", "Matriz de Confusão:", sep="\n")
print("VP = {}, FN = {}\nFP = {}, VN = {}".format(t.vp, t.fn, t.fp, t.vn))
print("\nMétricas de Avaliação:")
mostra("Acurácia:", [(t.vp + t.vn) / len(lista)])
mostra("Precisão:", [t.p])
mostra("Sensibilidade:", [t.s])
mostra("F1-Score:", [t.f])
print("\n# MÉTRICAS PARA TODOS OS LIMIARES #")
mostra("Precisões:", [z.p for z in pontos])
mostra("Precisões mon.:", mono)
mostra("Sensibilidades:", [z.s for z in pontos])
mostra("mAP:", [ap])
