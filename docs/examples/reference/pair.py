n, target = map(int, input().split())
seen = {}
for position, value in enumerate(map(int, input().split()), 1):
    if target - value in seen:
        print(seen[target - value], position)
        break
    seen[value] = position
else:
    print("none")
