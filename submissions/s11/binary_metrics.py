def rate(good, bad):
    return None if good == bad == 0 else good / (good + bad) * 100


def report(title, value, zero):
    print(title, f"undefined ({zero})" if value is None else f"{value:.2f}%", sep=": ")


tp, fp, fn, tn = map(int, input().split())
report("Accuracy", rate(tp + tn, fp + fn), "TP+FP+FN+TN=0")
report("Precision", rate(tp, fn), "TP+FP=0")
report("Recall", rate(tp, fp), "TP+FN=0")
report("Specificity", rate(tn, fp), "TN+FP=0")
report("F1", rate(tp * 2, fp + fn), "2TP+FP+FN=0")
