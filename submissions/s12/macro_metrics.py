from statistics import mean

exam = [tuple(input().split()) for _ in range(int(input()))]


def scores(option):
    truly = {i for i, (key, _) in enumerate(exam) if key == option}
    marked = {i for i, (_, mark) in enumerate(exam) if mark == option}
    both = len(truly & marked)
    return (both / len(marked), both / len(truly), 2 * both / (len(truly) + len(marked))) if both else (0, 0, 0)


p, r, f = map(mean, zip(*map(scores, "ABCD")))
accuracy = mean(int(key == mark) for key, mark in exam)
print("Acuracia: %.4f\nPrecision: %.4f\nRecall: %.4f\nF1: %.4f" % (accuracy, p, r, f))
