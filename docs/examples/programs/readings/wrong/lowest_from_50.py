n = 0
lo = 50
hi = -100
best = 0
run = 0
prev = None
x = int(input())
while x != 999:
    n += 1
    if x < lo:
        lo = x
    if x > hi:
        hi = x
    if prev is not None and x > prev:
        run += 1
    else:
        run = 1
    best = max(best, run)
    prev = x
    x = int(input())
if n == 0:
    print("no readings")
else:
    print(f"count: {n}\nlowest: {lo}\nhighest: {hi}\nlongest rise: {best}")
