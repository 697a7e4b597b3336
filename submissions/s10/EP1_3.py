import sys

tokens = sys.stdin.read().split()
items = list(zip(tokens[1::2], map(float, tokens[2::2])))


def metrics(level):
    kinds = [label + "NP"[value >= level] for label, value in items]
    vp, fn, fp, vn = (kinds.count(kind) for kind in ("1P", "1N", "0P", "0N"))
    return {"vp": vp, "fn": fn, "fp": fp, "vn": vn, "a": (vp + vn) / len(items),
            "p": vp / (vp + fp or 1), "s": vp / (vp + fn or 1), "f": 2 * vp / (2 * vp + fp + fn or 1)}


print("""# METRICAS PARA O LIMIAR 0.85 #
Matriz de Confusao:
VP = {vp}, FN = {fn}
FP = {fp}, VN = {vn}

Metricas de Avaliacao:
Acuracia: {a:.2f}
Precisao: {p:.2f}
Sensibilidade: {s:.2f}
F1-Score: {f:.2f}

# METRICAS PARA TODOS OS LIMIARES #""".format(**metrics(0.85)))
table = [metrics(float(level)) for level in "1 .89 .81 .71 .6 .52 .39 .31 .21 .09 0".split()]
for index, entry in enumerate(table):
    entry["m"] = max(other["p"] for other in table[index:])
for heading, key in [("Precisoes:", "p"), ("Precisoes mon.:", "m"), ("Sensibilidades:", "s")]:
    print(heading, ", ".join(f"{entry[key]:.2f}" for entry in table))
print(f"mAP: {sum((b['s'] - a['s']) * (a['m'] + b['m']) / 2 for a, b in zip(table, table[1:])):.2f}")
