import math

n = int(input())
values = sorted(float(word) for word in input().split())
mean = sum(values) / n
squares = sum((value - mean) ** 2 for value in values)
print(f"{mean:.6f}")
print(f"{math.sqrt(squares / (n - 1)) if n > 1 else 0:.6f}")
print(f"{(values[(n - 1) // 2] + values[n // 2]) / 2:.6f}")
