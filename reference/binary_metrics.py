def report(name, part, whole, denominator):
    if whole == 0:
        print(f"{name}: undefined ({denominator}=0)")
    else:
        print(f"{name}: {100 * part / whole:.2f}%")


tp, fp, fn, tn = map(int, input().split())
report("Accuracy", tp + tn, tp + fp + fn + tn, "TP+FP+FN+TN")
report("Precision", tp, tp + fp, "TP+FP")
report("Recall", tp, tp + fn, "TP+FN")
report("Specificity", tn, tn + fp, "TN+FP")
report("F1", 2 * tp, 2 * tp + fp + fn, "2TP+FP+FN")
