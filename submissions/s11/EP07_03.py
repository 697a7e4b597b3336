N = int(input())
VP = FP = FN = VN = 0
while N > VP + FP + FN + VN:
    weld = input().split()
    if weld[0] == weld[1]:
        VP, VN = (VP + 1, VN) if weld[0] == "1" else (VP, VN + 1)
    else:
        FN, FP = (FN + 1, FP) if weld[0] == "1" else (FN, FP + 1)
precision = "{:.4f}".format(VP / (VP + FP)) if VP + FP > 0 else "indefinida"
recall = "{:.4f}".format(VP / (VP + FN)) if VP + FN > 0 else "indefinida"
print("VP={} FP={} FN={} VN={}".format(VP, FP, FN, VN))
print("Acuracia: {:.4f}".format((VP + VN) / N))
print("Precisao: " + precision)
print("Revocacao: " + recall)
