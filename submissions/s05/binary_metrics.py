counts = dict(zip(["TP", "FP", "FN", "TN"], map(int, input().split())))
counts["2TP"] = 2 * counts["TP"]
formulas = {
    "Accuracy": "TP+TN/TP+FP+FN+TN",
    "Precision": "TP/TP+FP",
    "Recall": "TP/TP+FN",
    "Specificity": "TN/TN+FP",
    "F1": "2TP/2TP+FP+FN",
}
for name, formula in formulas.items():
    top, bottom = (sum(counts[term] for term in side.split("+")) for side in formula.split("/"))
    value = f"{top / bottom:.2%}" if bottom else f"undefined ({formula.split('/')[1]}=0)"
    print(f"{name}: {value}")
