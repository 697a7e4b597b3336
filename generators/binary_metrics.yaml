input:
  - TP: {int: [0, 1000000], label: true positives}
    FP: {int: [0, 1000000], label: false positives}
    FN: {int: [0, 1000000], label: false negatives}
    TN: {int: [0, 1000000], label: true negatives}

examples:
  - 40 10 20 30

edges:
  no samples: TP + FP + FN + TN == 0
  no positives: TP + FN == 0 and FP > 0
  no predicted positives: TP + FP == 0 and FN > 0
  no negatives: TN + FP == 0 and TP > 0
  only true negatives: TP + FP + FN == 0 and TN > 0
  all correct: FP + FN == 0 and TP > 0 and TN > 0
  all wrong: TP + TN == 0 and FP > 0 and FN > 0
  one sample: TP + FP + FN + TN == 1
  the largest input: min(TP, FP, FN, TN) == 1000000
  a rounding tie: tie(100 * TP / (TP + FP), 2)

mistakes:
  swaps FP and FN:
    replace: ["tp, fp, fn, tn =", "tp, fn, fp, tn ="]
    hint: The counts come in the order TP FP FN TN.
  prints fractions:
    replace: [100 * part, part]
    hint: Print percentages, so multiply each ratio by 100.
  calls F1 undefined without true positives:
    replace: [2 * tp + fp + fn, 2 * tp + fp + fn if tp else 0]
    hint: F1 is 2TP/(2TP+FP+FN). It is 0.00% when TP is 0 and FP+FN is not.
  divides specificity by TN+FN:
    replace: ["tn, tn + fp", "tn, tn + fn"]
    hint: Specificity is the share of the real negatives, TN+FP, that were called negative.

playground:
  scenarios:
    a rare disease: 9 90 1 900
    always says no: 0 0 10 990
  pictures:
    Metrics: {bars: [Accuracy, Precision, Recall, Specificity, F1], max: 100}
