def f():
    n, t = map(int, input().split())
    v = list(map(int, input().split()))
    for i in range(n):
        for j in range(i + 1, n):
            if v[i] + v[j] == t:
                return print(v.index(v[i]) + 1, v.index(v[j]) + 1)
    print("none")
f()
