right:
  table.py: |
    d, m, y = map(int, input().split())
    leap = y % 4 == 0 and y % 100 != 0 or y % 400 == 0
    days = [31, 29 if leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][m - 1]
    if d > days:
        print("invalid")
    elif d < days:
        print(d + 1, m, y)
    elif m < 12:
        print(1, m + 1, y)
    else:
        print(1, 1, y + 1)
wrong:
  table.py:
    every century is leap: [" and y % 100 != 0", ""]
    no century is leap: [" or y % 400 == 0", ""]
    no leap years: ["29 if leap else 28", "28"]
    the year never turns: ["y + 1", "y"]
    november turns the year: ["m < 12", "m < 11"]
    august has thirty days: ["31, 31, 30", "31, 30, 30"]
