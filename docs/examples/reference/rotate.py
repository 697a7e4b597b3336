def rotate(items: list[int], steps: int) -> None:
    if items:
        cut = len(items) - steps % len(items)
        items[:] = items[cut:] + items[:cut]
