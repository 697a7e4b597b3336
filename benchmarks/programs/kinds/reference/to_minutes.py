def to_minutes(hour: int, minute: int, half: str) -> int:
    if hour < 1 or hour > 12 or minute < 0 or minute > 59:
        raise ValueError("not a time")
    minutes = hour % 12 * 60 + minute
    return minutes + 720 if half == "pm" else minutes
