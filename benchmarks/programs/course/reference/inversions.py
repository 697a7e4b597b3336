def sort(values):
    if len(values) < 2:
        return values, 0
    left, a = sort(values[: len(values) // 2])
    right, b = sort(values[len(values) // 2 :])
    count, i = a + b, 0
    for x in right:
        while i < len(left) and left[i] <= x:
            i += 1
        count += len(left) - i
    return sorted(left + right), count


print(sort([int(input()) for _ in range(int(input()))])[1])
