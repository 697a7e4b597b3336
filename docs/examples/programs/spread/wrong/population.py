n = int(input())
v = list(map(float, input().split()))
m = sum(v) / n
s = (sum((x - m) ** 2 for x in v) / n) ** 0.5 if n > 1 else 0
v = sorted(v)
md = v[n // 2] if n % 2 else (v[n // 2 - 1] + v[n // 2]) / 2
print(m)
print(s)
print(md)
