def f():
    n, t = map(int, input().split())
    v = list(map(int, input().split()))
    for i in range(n):
        for j in range(i, n):
            if v[i] + v[j] == t:
                return print(i + 1, j + 1)
    print("none")
f()
