d = {}
while True:
    p = input().split()
    if p[0] == "quit":
        break
    if p[0] == "add":
        d[p[1]] = d.get(p[1], 0) + int(p[2])
    elif p[0] == "take":
        k = int(p[2])
        if p[1] not in d:
            print("unknown")
        elif k > d[p[1]]:
            print("only", d[p[1]])
        else:
            d[p[1]] -= k
            if d[p[1]] == 0:
                d.pop(p[1])
            print("ok")
    else:
        if len(d) == 0:
            print("empty")
        for n, q in sorted(d.items()):
            print(n, q)
print("total", sum(d.values()))
