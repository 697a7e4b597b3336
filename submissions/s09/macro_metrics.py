answers = []
for _ in range(int(input())):
    answers.append(input().split())


def mean_over_classes(column):
    total = 0
    for letter in "ABCD":
        mine = [pair for pair in answers if pair[column] == letter]
        total += mine.count([letter] * 2) / len(mine) if mine else 0
    return total / 4


p, r = mean_over_classes(1), mean_over_classes(0)
accuracy = sum(len(set(pair)) == 1 for pair in answers) / len(answers)
f1 = 2 * p * r / (p + r) if p else 0
print(f"Acuracia: {accuracy:.4f}", f"Precision: {p:.4f}", f"Recall: {r:.4f}", f"F1: {f1:.4f}", sep="\n")
