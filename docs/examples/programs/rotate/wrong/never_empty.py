def rotate(items, steps):
    for _ in range(steps):
        items.insert(0, items.pop())


numbers = input("Numbers: ").split()
rotate(numbers, 2)
print(numbers)
