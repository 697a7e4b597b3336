stock = {}
while (words := input().split()) != ["quit"]:
    if words[0] == "list":
        for name in sorted(stock):
            print(name, stock[name])
        if not stock:
            print("empty")
        continue
    name, amount = words[1], int(words[2])
    if words[0] == "add":
        stock[name] = stock.get(name, 0) + amount
    elif name not in stock:
        print("unknown")
    elif stock[name] < amount:
        print("only", stock[name])
    else:
        print("ok")
        stock[name] -= amount
        if stock[name] == 0:
            del stock[name]
print("total", sum(stock.values()))
