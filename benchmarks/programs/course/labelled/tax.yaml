right:
  bands.py: |
    c = int(input())
    if c <= 200000:
        print("exempt")
    elif c <= 300000:
        print((c - 200000) * 8 // 100)
    elif c <= 450000:
        print(8000 + (c - 300000) * 18 // 100)
    else:
        print(35000 + (c - 450000) * 28 // 100)
wrong:
  bands.py:
    the limit itself is taxed: ["c <= 200000", "c < 200000"]
    a gap between bands: ["elif c <= 300000", "elif 200100 <= c <= 300000"]
    the middle band forgets the first: ["8000 + ", ""]
    a mistyped limit: ["elif c <= 450000", "elif c <= 400000"]
    rounds to the nearest: ["(c - 450000) * 28 // 100", "round((c - 450000) * 28 / 100)"]
    the first rate on everything: ["(c - 200000) * 8", "c * 8"]
