tp, fp, fn, tn = map(float, input().split())
names = "Accuracy Precision Recall Specificity F1".split()
sums = "TP+FP+FN+TN TP+FP TP+FN TN+FP 2TP+FP+FN".split()
hits = [tp + tn, tp, tp, tn, 2 * tp]
misses = [fp + fn, fp, fn, fp, fp + fn]
for i in range(5):
    try:
        print(f"{names[i]}: {100 * hits[i] / (hits[i] + misses[i]):.2f}%")
    except ZeroDivisionError:
        print(f"{names[i]}: undefined ({sums[i]}=0)")
