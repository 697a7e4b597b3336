import csv

with open("prices.csv", encoding="utf-8") as f:
    products = {r["code"]: r for r in csv.DictReader(f)}
total = 0
for _ in range(int(input())):
    code, quantity = input().split()
    if code not in products:
        print(code, "not found")
        continue
    cost = int(products[code]["cents"]) * int(quantity)
    if int(quantity) >= 10:
        cost = cost * 9 // 10
    total += cost
    print(f"{products[code]['name']}: {cost // 100}.{cost % 100:02}")
print(f"total: {total // 100}.{total % 100:02}")
