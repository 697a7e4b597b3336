def show(label, numerator, denominator, terms):
    if denominator > 0:
        print(label, "{:.2f}%".format(numerator * 100 / denominator))
    else:
        print(label, "undefined ({}=0)".format(terms))


v = list(map(int, input("Enter TP FP FN TN: ").split()))
show("Accuracy:", v[0] + v[3], sum(v), "TP+FP+FN+TN")
show("Precision:", v[0], v[0] + v[1], "TP+FP")
show("Recall:", v[0], v[0] + v[2], "TP+FN")
show("Specificity:", v[3], v[3] + v[1], "TN+FP")
show("F1:", 2 * v[0], 2 * v[0] + v[1] + v[2], "2TP+FP+FN")
