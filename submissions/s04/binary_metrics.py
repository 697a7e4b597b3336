def percent(top, bottom, why):
    if bottom == 0:
        return "undefined (" + why + "=0)"
    return format(top / bottom, ".2%")


a, b, c, d = (int(word) for word in input().split())
print("Accuracy:", percent(a + d, a + b + c + d, "TP+FP+FN+TN"))
print("Precision:", percent(a, a + b, "TP+FP"))
print("Recall:", percent(a, a + c, "TP+FN"))
print("Specificity:", percent(d, d + b, "TN+FP"))
print("F1:", percent(2 * a, 2 * a + b + c, "2TP+FP+FN"))
