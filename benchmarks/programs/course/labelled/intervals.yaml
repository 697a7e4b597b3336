right:
  by_cases.py: |
    a, b = map(int, input().split())
    c, d = map(int, input().split())
    if b < c or d < a:
        print("disjoint")
    elif a <= c and d <= b:
        print(d - c)
    elif c <= a and b <= d:
        print(b - a)
    elif a < c:
        print(b - c)
    else:
        print(d - a)
wrong:
  by_cases.py:
    touching on the right is disjoint: ["b < c or", "b <= c or"]
    touching on the left is disjoint: ["d < a:", "d <= a:"]
    the second is never before the first: [" or d < a", ""]
    the first is never inside the second: ["c <= a and b <= d", "False"]
    the second is never inside the first: ["a <= c and d <= b", "False"]
    a shared start is not nested: ["c <= a and b <= d", "c < a and b <= d"]
    lengths from absolute values: ["print(b - a)", "print(abs(abs(b) - abs(a)))"]
