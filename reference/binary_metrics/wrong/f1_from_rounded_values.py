# Computes F1 from the rounded precision and recall.
def report(name, part, whole, formula):
    value = round(100 * part / whole, 2) if whole else 0
    print(f"{name}: {value:.2f}%" if whole else f"{name}: undefined ({formula}=0)")
    return value


tp, fp, fn, tn = map(int, input().split())
report("Accuracy", tp + tn, tp + fp + fn + tn, "TP+FP+FN+TN")
p = report("Precision", tp, tp + fp, "TP+FP")
r = report("Recall", tp, tp + fn, "TP+FN")
report("Specificity", tn, tn + fp, "TN+FP")
print(f"F1: {2 * p * r / (p + r or 1):.2f}%" if tp + fp + fn else "F1: undefined (2TP+FP+FN=0)")
