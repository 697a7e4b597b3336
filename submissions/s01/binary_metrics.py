tp, fp, fn, tn = map(int, input().split())
for name, part, whole, formula in [
    ("Accuracy", tp + tn, tp + fp + fn + tn, "TP+FP+FN+TN"),
    ("Precision", tp, tp + fp, "TP+FP"),
    ("Recall", tp, tp + fn, "TP+FN"),
    ("Specificity", tn, tn + fp, "TN+FP"),
    ("F1", 2 * tp, 2 * tp + fp + fn, "2TP+FP+FN"),
]:
    print(f"{name}: {100 * part / whole:.2f}%" if whole else f"{name}: undefined ({formula}=0)")
