import csv
rows = list(csv.reader(open("prices.csv", encoding="utf-8")))[1:]
p = {r[0]: (r[1], int(r[-1])) for r in rows}
t = 0
for _ in range(int(input())):
    c, q = input().split()
    q = int(q)
    if c in p:
        v = p[c][1] * q
        if q > 10: v = v * 90 // 100
        t += v
        print(f"{p[c][0]}: {v / 100:.2f}")
    else:
        print(c, "not found")
print(f"total: {t / 100:.2f}")
