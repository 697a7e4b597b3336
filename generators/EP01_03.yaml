input:
  - n: {int: [1, 1000]}
  - samples:
      repeat: n
      line: {truth: {choice: [0, 1]}, confidence: {decimal: [0, 1], places: [1, 3]}}

examples:
  - "7\n0 0.94\n1 0.80\n1 0.69\n0 0.67\n1 0.30\n1 0.15\n1 0.15\n"

edges:
  no positives: all(s.truth == 0 for s in samples)
  no predicted positives: all(s.confidence < 0.85 for s in samples) and 1 in samples.truth
  all correct: all(s.truth == (s.confidence >= 0.85) for s in samples) and len(set(samples.truth)) == 2
  all wrong: all(s.truth != (s.confidence >= 0.85) for s in samples) and len(set(samples.truth)) == 2
  one sample: n == 1
  the largest input: n == 1000
  a tie at each threshold: >
    all(t in samples.confidence
        for t in [0, 0.09, 0.21, 0.31, 0.39, 0.52, 0.6, 0.71, 0.81, 0.85, 0.89, 1])
  a rounding tie: tie(sum(s.truth == (s.confidence >= 0.85) for s in samples) / n, 2)

mistakes:
  leaves out the threshold itself:
    replace: [confidence >= threshold, confidence > threshold]
    hint: A confidence equal to the threshold is a positive prediction.
  uses 0.89 for the first block:
    replace: ["samples, 0.85", "samples, 0.89"]
    hint: The first block uses the threshold 0.85, which is not in the curve's list.
  walks the thresholds upwards:
    replace: [reversed(THRESHOLDS), THRESHOLDS]
    hint: The curve runs from the threshold 1.00 down to 0.00.
  takes the maximum from the left:
    replace: ["precisions[i:]", "precisions[: i + 1]"]
    hint: The monotone precision is the largest one at this point or after it.
  adds a point at sensitivity 0:
    replace: [area = 0.0, "area = sensitivities[0] * monotone[0]"]
    hint: The area starts at the curve's first point; add none at sensitivity 0.
  sums rectangles:
    replace: ["(monotone[i] + monotone[i - 1]) / 2", "monotone[i]"]
    hint: Sum trapezoids, whose height is the mean of two neighbouring precisions.

playground:
  scenarios:
    a good classifier: [8, 1 0.97, 1 0.9, 1 0.83, 0 0.75, 1 0.64, 0 0.45, 1 0.35, 0 0.1]
    a poor classifier: [8, 0 0.95, 1 0.86, 0 0.74, 0 0.62, 1 0.55, 0 0.4, 1 0.25, 1 0.12]
  constants:
    threshold:
      replace: ["0.85", "{value}"]
      values: [0.00, 0.09, 0.21, 0.31, 0.39, 0.52, 0.60, 0.71, 0.81, 0.85, 0.89, 1.00]
  pictures:
    Counts: {matrix: [[VP, FN], [FP, VN]], rows: [truth 1, truth 0], columns: [predicted 1, predicted 0]}
    Metrics: {bars: [Acurácia, Precisão, Sensibilidade, F1-Score], max: 1}
    Precision against sensitivity:
      curve: [Precisões, Precisões mon.]
      x: Sensibilidades
      area: mAP
      point: [Sensibilidade, Precisão]
      max: 1
