right:
  prefixes.py: |
    input()
    total, lowest, best = 0, 0, None
    for x in map(int, input().split()):
        total += x
        if best is None or total - lowest > best:
            best = total - lowest
        lowest = min(lowest, total)
    print(best)
wrong:
  prefixes.py:
    an empty slice: ["0, 0, None", "0, 0, 0"]
    a best of zero is taken for none: ["best is None", "not best"]
    only prefixes: ["min(lowest, total)", "0"]
    a small minus infinity: ["0, 0, None", "0, 0, -999999"]
    thirty-two bits: ["print(best)", "print((best + 2**31) % 2**32 - 2**31)"]
    only suffixes: ["if best is None or total - lowest > best", "if True"]
