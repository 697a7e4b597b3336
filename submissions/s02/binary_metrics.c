#include <stdio.h>

static void metric(const char *name, long part, long whole, const char *formula) {
    if (whole) printf("%s: %.2f%%\n", name, 100.0 * part / whole);
    else printf("%s: undefined (%s=0)\n", name, formula);
}

int main(void) {
    long tp, fp, fn, tn;
    scanf("%ld %ld %ld %ld", &tp, &fp, &fn, &tn);
    metric("Accuracy", tp + tn, tp + fp + fn + tn, "TP+FP+FN+TN");
    metric("Precision", tp, tp + fp, "TP+FP");
    metric("Recall", tp, tp + fn, "TP+FN");
    metric("Specificity", tn, tn + fp, "TN+FP");
    metric("F1", 2 * tp, 2 * tp + fp + fn, "2TP+FP+FN");
    return 0;
}
