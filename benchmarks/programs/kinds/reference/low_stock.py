import sys

limit = int(sys.argv[1])
with open("stock.csv") as stock:
    rows = [line.rstrip("\n").split(",") for line in stock]
short = sorted((int(quantity), name) for name, quantity in rows if int(quantity) < limit)
with open("order.txt", "w") as order:
    for quantity, name in short:
        print(f"{name}: {limit - quantity}", file=order)
print(len(short))
