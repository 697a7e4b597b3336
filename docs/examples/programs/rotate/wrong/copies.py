def rotate(items, steps):
    if len(items) == 0:
        return
    for _ in range(steps):
        items = items[-1:] + items[:-1]


numbers = input("Numbers: ").split()
rotate(numbers, 2)
print(numbers)
