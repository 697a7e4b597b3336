def remove_all(values: list[int], target: int) -> int:
    count = values.count(target)
    for _ in range(count):
        values.remove(target)
    return count
