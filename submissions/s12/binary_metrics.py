import sys


def main():
    tp, fp, fn, tn = (int(token) for token in sys.stdin.read().split())
    real, called, errors = tp + fn, tp + fp, fp + fn
    write("Accuracy", tp + tn, tp + tn + errors, ["TP", "FP", "FN", "TN"])
    write("Precision", tp, called, ["TP", "FP"])
    write("Recall", tp, real, ["TP", "FN"])
    write("Specificity", tn, tn + fp, ["TN", "FP"])
    write("F1", 2 * tp, real + called, ["2TP", "FP", "FN"])


def write(metric, count, total, terms):
    shown = "%.2f%%" % (count * 100 / total) if total else "undefined (%s=0)" % "+".join(terms)
    sys.stdout.write(metric + ": " + shown + "\n")


main()
