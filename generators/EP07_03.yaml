input:
  - n: {int: [1, 1000]}
  - parts:
      repeat: n
      line: {y: {choice: [0, 1], label: true class}, p: {choice: [0, 1], label: predicted class}}

examples:
  - "4\n1 1\n0 1\n1 0\n0 0\n"

rounding: half away from zero
exact: true  # 57/800 is a tie too, although a float falls just short of it.

edges:
  no positives: all(r.y == 0 for r in parts)
  no predicted positives: all(r.p == 0 for r in parts) and any(r.y == 1 for r in parts)
  only false alarms: all(r.y == 0 and r.p == 1 for r in parts)
  all correct: all(r.y == r.p for r in parts) and len(set(parts.y)) == 2
  all wrong: all(r.y != r.p for r in parts) and len(set(parts.y)) == 2
  one sample: n == 1
  the largest input: n == 1000
  a rounding tie: sum(r.y == r.p for r in parts) / n == 1 / 32

mistakes:
  rounds ties to even:
    replace:
      - (Decimal(part) / whole).quantize(Decimal("0.0001"), ROUND_HALF_UP)
      - f"{part / whole:.4f}"
    hint: Round half away from zero, so that 1/32 prints 0.0313. round() and format() do not.
  swaps the columns:
    replace: ["truth, predicted =", "predicted, truth ="]
    hint: Each line holds the true class first, then the predicted one.
  prints zero for undefined:
    replace: ['"indefinida"', '"0.0000"']
    hint: When a denominator is 0, print "indefinida" in place of a number.

playground:
  scenarios:  # "1 1: 45" is the line "1 1", 45 times.
    balanced: [100, 1 1: 45, 1 0: 5, 0 1: 5, 0 0: 45]
    rare defects: [100, 1 1: 2, 1 0: 3, 0 1: 2, 0 0: 93]
    a cautious inspector: [100, 1 1: 19, 1 0: 1, 0 1: 25, 0 0: 55]
    a lax inspector: [100, 1 1: 8, 1 0: 12, 0 1: 1, 0 0: 79]
  pictures:
    Confusion matrix:
      matrix: [[VP, FN], [FP, VN]]
      rows: [defective, sound]
      columns: [called defective, called sound]
    Metrics: {bars: [Acuracia, Precisao, Revocacao], max: 1}
