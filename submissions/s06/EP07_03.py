n = int(input())
counts = {"1 1": 0, "0 1": 0, "1 0": 0, "0 0": 0}
for _ in range(n)
    counts[input().strip()] += 1
print("VP={} FP={} FN={} VN={}".format(*counts.values()))
