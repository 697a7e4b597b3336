def rotate(items, steps):
    if len(items) == 0:
        return
    for _ in range(min(steps, len(items))):
        items.insert(0, items.pop())


numbers = input("Numbers: ").split()
rotate(numbers, 2)
print(numbers)
