right:
  modulo.py: |
    def to_minutes(hour, minute, half):
        if not 1 <= hour <= 12 or not 0 <= minute <= 59:
            raise ValueError("no such time")
        return (hour % 12 + (12 if half == "pm" else 0)) * 60 + minute

    print(to_minutes(12, 0, "am"))
    print(to_minutes(13, 0, "am"))  # should raise
  branches.py: |
    def to_minutes(h, m, half):
        if h < 1 or h > 12:
            raise ValueError
        if m < 0 or m > 59:
            raise ValueError
        if half == "am" and h == 12:
            h = 0
        elif half == "pm" and h != 12:
            h += 12
        return h * 60 + m

    while True:
        try:
            print(to_minutes(int(input("hour? ")), int(input("minute? ")), input("am/pm? ")))
            break
        except ValueError:
            print("try again")
  parses.py: |
    from datetime import datetime

    def to_minutes(hour, minute, half):
        moment = datetime.strptime(f"{hour}:{minute} {half}", "%I:%M %p")
        return moment.hour * 60 + moment.minute

    def main():
        print(to_minutes(*eval(input())))

    main()
  table.py: |
    class BadTime(ValueError):
        pass

    START = {}
    for h in range(1, 13):
        START[h, "am"] = h % 12 * 60
        START[h, "pm"] = h % 12 * 60 + 720
    print(START)

    def to_minutes(hour, minute, half):
        if (hour, half) not in START or minute not in range(60):
            raise BadTime(hour, minute)
        return START[hour, half] + minute
wrong:
  modulo.py:
    twelve is not zero: ["hour % 12", "hour"]
    allows hour zero: ["1 <= hour", "0 <= hour"]
    returns the error: ["raise ValueError", "return ValueError"]
    needs both to be bad: ["12 or not", "12 and not"]
  branches.py:
    allows minute sixty: ["m > 59", "m > 60"]
    adds twelve at noon: [" and h != 12", ""]
    allows negative minutes: ["m < 0 or ", ""]
    raises the general error: ["raise ValueError", "raise Exception('invalid')"]
  parses.py:
    reads a 24-hour clock: ["%I", "%H"]
  table.py:
    refuses minute 59: ["range(60)", "range(59)"]
