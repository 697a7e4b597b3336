right:
  halving.py: |
    n = int(input())
    v = list(map(int, input().split()))
    x = int(input())
    low, high, found = 0, n - 1, -1
    while low <= high:
        middle = (low + high) // 2
        if v[middle] == x:
            found = middle
        if v[middle] < x:
            low = middle + 1
        else:
            high = middle - 1
    print(found)
wrong:
  halving.py:
    any position: ["found = middle\n", "found = middle\n        break\n"]
    the last position: ["v[middle] < x", "v[middle] <= x"]
    stops at one candidate: ["low <= high", "low < high"]
    past the end: ["n - 1, -1", "n, -1"]
    skips the first: ["= 0, n - 1", "= 1, n - 1"]
    position zero is not found: ["print(found)", "print(found or -1)"]
    the place to insert: ["print(found)", "print(low if low < n else -1)"]
