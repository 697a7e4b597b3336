TP, FP, FN, TN = [int(x) for x in input().split()]
print("Accuracy: %.2f%%" % (100 * (TP + TN) / (TP + FP + FN + TN)))
print("Precision: %.2f%%" % (100 * TP / (TP + FP)))
print("Recall: %.2f%%" % (100 * TP / (TP + FN)))
print("Specificity: %.2f%%" % (100 * TN / (TN + FP)))
print("F1: %.2f%%" % (200 * TP / (2 * TP + FP + FN)))
