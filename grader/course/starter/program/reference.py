input()
numbers = [int(token) for token in input().split()]
print("Sum:", sum(numbers))
print("Largest:", max(numbers))
