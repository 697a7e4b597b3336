def percentage(part, whole):
    hundredths, rest = 0, 10000 * part + whole // 2
    while rest >= whole:
        rest -= whole
        hundredths += 1
    return f"{hundredths / 100:.2f}%"


tp, fp, fn, tn = map(int, input().split())
print("Accuracy:", percentage(tp + tn, tp + fp + fn + tn))
print("Precision:", percentage(tp, tp + fp) if tp or fp else "undefined (TP+FP=0)")
print("Recall:", percentage(tp, tp + fn) if tp or fn else "undefined (TP+FN=0)")
print("Specificity:", percentage(tn, tn + fp) if tn or fp else "undefined (TN+FP=0)")
print("F1:", percentage(2 * tp, 2 * tp + fp + fn) if tp or fp or fn else "undefined (2TP+FP+FN=0)")
