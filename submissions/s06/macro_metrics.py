total = int(input())
sheet = [input().upper().split() for question in range(total)]
sums = [0, 0, 0]
for option in ["A", "B", "C", "D"]:
    tp = len([1 for key, mark in sheet if key == option == mark])
    fp = len([1 for key, mark in sheet if key != option == mark])
    fn = len([1 for key, mark in sheet if key == option != mark])
    if tp > 0:
        sums[0] += tp / (tp + fp)
        sums[1] += tp / (tp + fn)
        sums[2] += 2 * tp / (2 * tp + fp + fn)
print("Acuracia:", "%.4f" % (len([1 for key, mark in sheet if key == mark]) / total))
print("Precision: %.4f\nRecall: %.4f\nF1: %.4f" % tuple(value / 4 for value in sums))
