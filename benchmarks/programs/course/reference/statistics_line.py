n = int(input())
readings = list(map(float, input().split()))
mean = sum(readings) / n
deviation = (sum((x - mean) ** 2 for x in readings) / n) ** 0.5
print(f"{mean:.2f} {deviation:.2f}")
