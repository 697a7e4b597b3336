n, t = map(int, input().split())
v = sorted((int(x), i + 1) for i, x in enumerate(input().split()))
a, b = 0, n - 1
while a < b and v[a][0] + v[b][0] != t:
    if v[a][0] + v[b][0] < t: a += 1
    else: b -= 1
print(f"{v[b][1]} {v[a][1]}" if a < b else "none")
