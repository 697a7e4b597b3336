from datetime import date, timedelta

day, month, year = map(int, input().split())
try:
    after = date(year, month, day) + timedelta(1)
    print(after.day, after.month, after.year)
except ValueError:
    print("invalid")
