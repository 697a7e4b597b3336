a, b = map(int, input().split())
c, d = map(int, input().split())
length = min(b, d) - max(a, c)
print("disjoint" if length < 0 else length)
