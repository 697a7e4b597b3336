input:
  - n: {int: [1, 1000]}
  - questions:
      repeat: n
      line:
        correct: {choice: [A, B, C, D]}
        answer:
          either:
            - {choice: [A, B, C, D], weight: 4}
            - {word: [1, 10], chars: printable}

examples:
  - "5\nA A\nB B\nC D\nD D\nA C\n"

readings:
  scikit-learn's mean, over the labels that occur:
    replace: [classes = LETTERS, classes = sorted(set(keys + answers))]

edges:
  all correct: all(q.correct == q.answer for q in questions) and len(set(questions.correct)) == 4
  all wrong: all(q.correct != q.answer for q in questions) and n > 1
  one sample: n == 1
  the largest input: n == 1000
  a missing class: len(set(questions.correct)) == 3 and set(questions.answer) == set(questions.correct)
  a class that is never answered: len(set(questions.correct) - set(questions.answer)) == 1 and n > 2
  a class that is never correct: set(questions.answer) & set("ABCD") > set(questions.correct)
  an answer that is not A to D: any(q.answer not in ["A", "B", "C", "D"] for q in questions) and n > 2
  a rounding tie: tie(sum(q.correct == q.answer for q in questions) / n, 4)

mistakes:
  takes F1 of the means:
    replace:
      - sum(scores) / len(classes)
      - ratio(2 * macro_precision * macro_recall, macro_precision + macro_recall)
    hint: Macro F1 is the mean of the classes' F1 values, not the F1 of the two means.
  swaps precision and recall:
    replace: [["Precision: {macro_precision", "Precision: {macro_recall"], ["Recall: {macro_recall", "Recall: {macro_precision"]]
    hint: Precision divides by how often a letter was answered, recall by how often it was correct.
  accepts lower case:
    replace: [input().split(), input().upper().split()]
    hint: Only the capital letters A to D are answers; "a" is simply wrong.
